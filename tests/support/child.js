import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const useVue = new URL("vue-hooks.js", import.meta.url).href;

/** Runs a script that prints JSON, with `gc()`, a heap of `megabytes`, and the same Vue as the test. */
export async function runWithHeap(megabytes, script, ...args) {
  const flags = ["--expose-gc", `--max-old-space-size=${megabytes}`, "--import", useVue];
  // A test's own time limit doesn't end a child that loops.
  const options = { env: { ...process.env, NODE_ENV: "production" }, timeout: 600_000 };
  const words = [...flags, fileURLToPath(script), ...args.map(String)];
  return JSON.parse((await promisify(execFile)(process.execPath, words, options)).stdout);
}
