// That package points at its sources for its types, and those don't pass this project's checks.
export declare function decompress(data: Uint8Array): Uint8Array;
