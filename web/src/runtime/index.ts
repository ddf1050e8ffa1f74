// What the rest of the page may use of the runtime. Importing it starts nothing and touches no
// browser API, so it is safe while a page is rendered at build time.

export { loadText } from "./assets";
export { cacheEvents } from "./cache";
export {
  type ArgsOf,
  bytesToFetch,
  type CallName,
  type CallOptions,
  call,
  type Need,
  type ReplyTo,
} from "./call";
export { savesData } from "./download";
export { standalone } from "./edition";
export { Failure } from "./failure";
export { keyOf } from "./files";
export { interpreter } from "./interpreter";
export { kept, type Lifetime } from "./kept";
export { offlineStanding, type Standing, saveForOffline } from "./offline";
export { openPage } from "./open-page";
export { isFramed, usePresence } from "./presence";
export type { Progress } from "./protocol";
export { retry } from "./redeploy";
export { assembleSingleFile, type SingleFile } from "./single-file";
export { type CallState, useCall } from "./use-call";
export { loadView, type ViewInfo, views } from "./views";
