import { unpack, unpackerBytes } from "../generated/wasm.js";

/** The WebAssembly module, for a build step that must write it to a file of its own. */
export function wasmBytes(): Uint8Array {
  return unpack(new WebAssembly.Instance(new WebAssembly.Module(unpackerBytes())));
}

/** For where nothing can be compiled synchronously. */
export async function compileLater(): Promise<object> {
  const { instance } = await WebAssembly.instantiate(unpackerBytes());
  return WebAssembly.compile(unpack(instance));
}
