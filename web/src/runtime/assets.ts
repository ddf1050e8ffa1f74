export declare function load(name: string): Promise<Uint8Array<ArrayBuffer>>;
