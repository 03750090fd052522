// Builds the package into pkg/dist: Rust to wasm, wasm into a JavaScript module, TypeScript around it.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

import { contentSchema } from "./schema.mjs";
import { output, root, run, say } from "./shell.mjs";
import { shortenNames } from "./shrink/names.mjs";
import { nameByLikeness } from "./shrink/order.mjs";
import { trim } from "./shrink/trim.mjs";
import { ensureBuildTools, ensurePackages } from "./toolchain.mjs";

const generated = join(root, "pkg/src/generated");
const dist = join(root, "pkg/dist");
const write = (file, text) => writeFileSync(join(generated, file), text);

function shrink(wasm, map) {
  const optimize = (prepare, ...flags) => {
    writeFileSync(wasm, prepare(readFileSync(wasm)));
    run("wasm-opt", [wasm, ...flags, "--strip-debug", "--strip-producers", "-o", wasm]);
  };
  // More inlining would scatter the repeats that compression lives on, and runs of zeros cost less than segments do.
  const settings = ["--one-caller-inline-max-function-size=30", "--skip-pass=memory-packing"];
  // The lowest kilobyte is the far end of the stack, so small offsets may be folded into loads and stores.
  const trimmed = (bytes) => trim(bytes, map);
  optimize(trimmed, ...settings, "--low-memory-unused", "-Os", "--gufa", "--flatten", "--rereloop", "-Os", "-Os");
  optimize(nameByLikeness, "--reorder-functions-by-name");
}

/** Returns the path of a crate's module. The linker's map stands beside it. */
function compile(crate) {
  const target = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"])).target_directory;
  const built = join(target, `wasm32-unknown-unknown/release/${crate.replace("-", "_")}.wasm`);
  // Panic messages would otherwise carry this machine's paths.
  const remaps = [process.env.CARGO_HOME ?? join(homedir(), ".cargo"), root].map(
    (path) => `--remap-path-prefix=${path}=`,
  );
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: [...remaps, `-Clink-arg=--Map=${built}.map`].join("\x1f") };
  run("cargo", ["build", "--locked", "--release", "-p", crate, "--target", "wasm32-unknown-unknown"], { env });
  return built;
}

function compileUnpacker() {
  const built = compile("tickfold-unpack");
  run("wasm-opt", [built, "-Os", "--strip-debug", "--strip-producers", "-o", `${built}.small`]);
  return readFileSync(`${built}.small`);
}

function compileEngine() {
  const built = compile("tickfold-wasm");
  const flags = ["--target=web", "--omit-default-module-path", "--out-name=bindings"];
  run("wasm-bindgen", [built, ...flags, "--out-dir", generated]);
  const wasm = join(generated, "bindings_bg.wasm");
  shrink(wasm, readFileSync(`${built}.map`, "utf8"));
  const glue = shortenNames(wasm, asFunction(readFileSync(join(generated, "bindings.js"), "utf8")));
  const bytes = readFileSync(wasm);
  for (const file of [wasm, `${wasm}.d.ts`, join(generated, "bindings.js")]) rmSync(file);
  return { bytes, glue };
}

/**
 * wasm-bindgen's module holds one instance for good, and needs a `TextDecoder`, which jsdom lacks. As the body of a
 * function it can start a new instance after a crash, and be handed its text codec.
 */
function asFunction(whole) {
  // Its ways to load a module go too: the package has one of its own.
  const glue = whole.slice(0, whole.indexOf("async function __wbg_load"));
  const exported = [...glue.matchAll(/^export \w+ (\w+)/gm)].map(([, name]) => name);
  const start = "(instance) => (__wbg_finalize_init(instance), { memory: wasm.memory })";
  const body = `${glue.replaceAll(/^export /gm, "")}return { ${exported.join(", ")}, imports: __wbg_get_imports, start: ${start} };`;
  return `export function bind(TextDecoder, TextEncoder) {\n${body}\n}\n`;
}

function writeBindings(glue) {
  write("bind.js", glue);
  write(
    "bind.d.ts",
    `import type * as bindings from "./bindings.js";
export interface Exports { memory: { buffer: ArrayBuffer } }
export type Bindings = typeof bindings & {
  imports(): Record<string, Record<string, () => unknown>>;
  start(instance: object): Exports;
};
export declare function bind(decoder: new () => object, encoder: new () => object): Bindings;
`,
  );
}

async function writeTypesAndShapes() {
  // Imported late, because TypeScript may only just have been installed.
  const [{ Declarations }, { shapeModule }] = [await import("./declarations.mjs"), await import("./shapes.mjs")];
  const declarations = new Declarations(readFileSync(join(generated, "bindings.d.ts"), "utf8"));
  const { code, types } = shapeModule(declarations);
  write("bindings.d.ts", declarations.types());
  write("shapes.js", code);
  write("shapes.d.ts", types);
  write("content.schema.json", contentSchema(declarations));
}

ensurePackages();
ensureBuildTools();
say("building the package");
for (const folder of [generated, dist]) rmSync(folder, { recursive: true, force: true });
mkdirSync(generated, { recursive: true });
// Imported late, as what these need may only just have been installed.
const { embed } = await import("./embed.mjs");
const { bytes, glue } = compileEngine();
write("wasm.js", await embed(bytes, compileUnpacker()));
write(
  "wasm.d.ts",
  `export declare function unpackerBytes(): Uint8Array<ArrayBuffer>;
export declare function unpack(unpacker: object): Uint8Array<ArrayBuffer>;
`,
);
writeBindings(glue);
await writeTypesAndShapes();
run("tsc", ["-p", "pkg"]);
cpSync(generated, join(dist, "generated"), { recursive: true });
run("tsc", ["-p", "pkg/command"]);
