// Builds the package into pkg/dist: Rust to wasm, wasm into a JavaScript module, TypeScript around it.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { output, root, run, say } from "./shell.mjs";
import { ensureBuildTools, ensurePackages } from "./toolchain.mjs";

const generated = join(root, "pkg/src/generated");
const dist = join(root, "pkg/dist");

function compileWasm() {
  // Panic messages would otherwise carry this machine's paths.
  const remaps = [process.env.CARGO_HOME ?? join(homedir(), ".cargo"), root].map(
    (path) => `--remap-path-prefix=${path}=`,
  );
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: remaps.join("\x1f") };
  run("cargo", ["build", "--locked", "--release", "-p", "tickfold-wasm", "--target", "wasm32-unknown-unknown"], {
    env,
  });

  const target = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"])).target_directory;
  const built = join(target, "wasm32-unknown-unknown/release/tickfold_wasm.wasm");
  const flags = ["--target=web", "--omit-default-module-path", "--out-name=bindings"];
  run("wasm-bindgen", [built, ...flags, "--out-dir", generated]);
  const wasm = join(generated, "bindings_bg.wasm");
  run("wasm-opt", [wasm, "-O3", "--strip-debug", "--strip-producers", "-o", wasm]);
  const bytes = readFileSync(wasm);
  rmSync(wasm);
  rmSync(`${wasm}.d.ts`);
  return bytes;
}

/** Drops the raw exports, which are untyped and need the DOM's types, and the id parameter, which is always string. */
function tidyDeclarations() {
  const file = join(generated, "bindings.d.ts");
  const [declarations] = readFileSync(file, "utf8").split("export type InitInput");
  const loaders = [
    "export interface Exports { memory: { buffer: ArrayBuffer } }",
    "export function initSync(options: { module: object }): Exports;",
    "export default function init(options: { module_or_path: object }): Promise<Exports>;",
  ];
  writeFileSync(file, `${declarations.replaceAll("<I>", "")}${loaders.join("\n")}\n`);
}

ensurePackages();
ensureBuildTools();
say("building the package");
for (const folder of [generated, dist]) rmSync(folder, { recursive: true, force: true });
mkdirSync(generated, { recursive: true });
// Deflated first, because base64 hides from gzip what it could have saved: a third of the size.
const base64 = deflateRawSync(compileWasm(), { level: 9 }).toString("base64");
writeFileSync(join(generated, "wasm.js"), `export const base64 = "${base64}";\n`);
writeFileSync(join(generated, "wasm.d.ts"), "export declare const base64: string;\n");
tidyDeclarations();
run("tsc", ["-p", "pkg"]);
cpSync(generated, join(dist, "generated"), { recursive: true });
