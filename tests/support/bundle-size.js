import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";

/** Gzipped bytes that importing everything adds to a minified bundle that has Vue already. */
export async function bundleSize(packageFolder) {
  const input = join(packageFolder, "pkg/dist/vue.js");
  const rolldownOptions = { input, external: ["vue"], preserveEntrySignatures: "strict" };
  const { output } = await build({ configFile: false, logLevel: "error", build: { write: false, rolldownOptions } });
  return output.reduce((bytes, { code }) => bytes + gzipSync(code).length, 0);
}
