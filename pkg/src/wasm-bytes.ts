import { base64 } from "./generated/wasm.js";

/** The WebAssembly module, for a build step that must write it to a file of its own. */
export function wasmBytes(): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
