export type { ViewProps } from "./view";
