import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";

/** Gzipped bytes that importing everything, the runtime too, adds to a minified bundle that has Vue already. */
export async function bundleSize(packageFolder) {
  const file = (name) => JSON.stringify(resolve(packageFolder, "pkg/dist", name));
  const source = `export * from ${file("vue.js")}; export * from ${file("runtime/vue.js")};
    export { createGame as createPlainGame } from ${file("runtime/index.js")};`;
  const input = "\0everything";
  const plugin = {
    name: "everything",
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? source : null),
  };
  const rolldownOptions = { input, external: ["vue"], preserveEntrySignatures: "strict" };
  const config = { configFile: false, logLevel: "error", plugins: [plugin], build: { write: false, rolldownOptions } };
  const { output } = await build(config);
  return output.reduce((bytes, { code }) => bytes + gzipSync(code).length, 0);
}
