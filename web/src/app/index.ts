export type { Pair, Relation, Span, Terms } from "./comparison";
export type { Settings, ViewProps } from "./view";
