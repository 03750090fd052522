// Turns the WebAssembly module into a JavaScript one, which every bundler and runtime can load with no set-up.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { compress } from "lzma1";
import { splitStreams } from "./shrink/streams.mjs";

const textOf = (file) => readFileSync(new URL(file, import.meta.url), "utf8");
const base64 = (bytes) => `fromBase64("${bytes.toBase64()}")`;

/**
 * A module that exports the bytes of `unpacker`, and the way to get the engine's from an instance of that. They are
 * compressed because base64 hides from gzip what it could have saved, and with LZMA because that saves a quarter more.
 */
export async function embed(bytes, unpacker) {
  const { split, starts } = splitStreams(bytes);
  const source = `${textOf("shrink/streams.mjs").replaceAll(/^export /gm, "")}
// Many players' browsers lack Uint8Array.fromBase64.
function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export const unpackerBytes = () => ${base64(unpacker)};

export function unpack({ exports }) {
  const [packed, length, PAGE] = [${base64(compress(split, 9))}, ${bytes.length}, 65536];
  const at = PAGE * exports.memory.grow(Math.ceil((packed.length + length) / PAGE));
  const memory = new Uint8Array(exports.memory.buffer, at, packed.length + length);
  memory.set(packed);
  exports.unpack(at, packed.length, length);
  return joinStreams(memory.subarray(packed.length), [${starts}]);
}
`;
  const { unpack } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const { instance } = await WebAssembly.instantiate(unpacker);
  assert(bytes.equals(unpack(instance)), "The module must unpack as it was");
  return source;
}
