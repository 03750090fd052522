// The names of the module's imports and exports. The module and wasm-bindgen's JavaScript both have each of them.
import { fail, output } from "../shell.mjs";

const IMPORT = /^ {8}(__wb\w+)(: function[^]*?^ {8}\}.*\n)/gm;
const EXPORT = /\bwasm\.(\w+)/g;

/** Shortens them in the module's file. Returns the JavaScript to match, without the imports that are left unused. */
export function shortenNames(file, glue) {
  const renamed = output("wasm-opt", [file, "--minify-imports-and-exports-and-modules", "-o", file]);
  const { imports, exports } = JSON.parse(renamed ?? fail("wasm-opt could not shorten the module's names"));
  const [imported, exported] = [new Map(imports.map((names) => names.slice(1))), new Map(exports)];
  return glue
    .replaceAll(IMPORT, (_, name, definition) => (imported.has(name) ? imported.get(name) + definition : ""))
    .replaceAll(EXPORT, (_, name) => `wasm.${exported.get(name) ?? fail(`the module doesn't export ${name}`)}`)
    .replace(JSON.stringify(imports[0][0]), '"a"');
}
