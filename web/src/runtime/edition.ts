// Filled in by the build.
declare const OFFLINE_FILE: string | null;

/** Where the hosted site keeps its single file; null in that file itself. */
export const offlineFile = () => OFFLINE_FILE;

/** Whether this is the single file, which has no other page beside it and no address to share. */
export const standalone = OFFLINE_FILE === null;
