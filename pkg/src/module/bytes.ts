import { unpack } from "../generated/wasm.js";

/** The WebAssembly module, for a build step that must write it to a file of its own. */
export function wasmBytes(): Uint8Array {
  return unpack();
}
