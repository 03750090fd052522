import { strToU8 } from "fflate";
import { decompress } from "lzma1";
import { base64 } from "../generated/wasm.js";

/** The WebAssembly module, for a build step that must write it to a file of its own. */
export function wasmBytes(): Uint8Array {
  return decompress(strToU8(atob(base64), true));
}
