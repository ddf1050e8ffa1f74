// What the rest of the page may use of the runtime. Importing it starts nothing and touches no
// browser API, so it is safe while a page is rendered at build time.
export { type CallOptions, call, type Need } from "./call";
export { offlineFile, standalone } from "./edition";
export { Failure, retry } from "./failure";
export { keyOf } from "./files";
export type { Progress } from "./protocol";
export { storage } from "./storage";
export { type CallState, useCall } from "./use-call";
export { loadView, type ViewInfo, views } from "./views";
