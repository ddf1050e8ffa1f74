// What the rest of the page may use of the runtime. Importing it starts nothing and touches no
// browser API, so it is safe while a page is rendered at build time.
export { type CallOptions, call, type Need, type Progress } from "./call";
export { Failure, retry } from "./failure";
export { storage } from "./storage";
export { type CallState, useCall } from "./use-call";
export { loadView, type ViewInfo, views } from "./views";
