// Turns the WebAssembly module into a JavaScript one, which every bundler and runtime can load with no set-up.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { compress } from "lzma1";
import { build } from "vite";
import { root } from "./shell.mjs";
import { moveLocals } from "./shrink/locals.mjs";

const lzma = dirname(createRequire(import.meta.url).resolve("lzma1/package.json"));

/**
 * A module that exports `unpack()`. The bytes are compressed because base64 hides from gzip what it could have saved,
 * and with LZMA because that saves a quarter more. lzma1's own entry would bring its encoder along, so its decoder is
 * bundled in here.
 */
export async function embed(bytes) {
  const from = (file) => JSON.stringify(join(lzma, "lib", file));
  const { moved, start } = moveLocals(bytes);
  const packed = Buffer.from(compress(moved, 9));
  // The header asks for a window of 32 MB, which the decoder would allocate.
  packed.writeUInt32LE(moved.length, 1);
  const source = `
    import { Decoder } from ${from("decoder.js")};
    import { InputBuffer, OutputBuffer } from ${from("streams.js")};
    import { restoreLocals } from ${JSON.stringify(join(root, "scripts/shrink/locals.mjs"))};
    export function unpack() {
      const text = atob("${packed.toString("base64")}");
      const packed = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
      const output = new OutputBuffer(${bytes.length});
      new Decoder().decompress(new InputBuffer(packed), output);
      return restoreLocals(output.toArray(), ${start});
    }`;
  const entry = {
    name: "entry",
    resolveId: (id) => (id === "entry" ? id : null),
    load: (id) => (id === "entry" ? source : null),
  };
  const rolldownOptions = { input: "entry", preserveEntrySignatures: "strict" };
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    plugins: [entry],
    build: { write: false, rolldownOptions },
  });
  return `/*! The decoder is lzma1's.\n${readFileSync(join(lzma, "LICENSE"), "utf8")}*/\n${output[0].code}`;
}
