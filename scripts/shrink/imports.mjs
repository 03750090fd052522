// What the module imports from wasm-bindgen's JavaScript. Both have each name, and each name ends in a hash.

const NAME = /(__wb\w+_)([\da-f]{16})/g;
const DEFINITION = /^ {8}(__wb\w+): function[^]*?^ {8}\},\n/gm;

/** Drops the imports that trimming has left unused, and numbers the others, since a hash doesn't compress. */
export function tidyImports(bytes, glue) {
  const used = WebAssembly.Module.imports(new WebAssembly.Module(bytes)).map(({ name }) => name);
  // Of the same length, so that nothing in the module moves.
  const numbered = (text) =>
    text.replaceAll(NAME, (name, stem, hash) => {
      const namesakes = used.filter((other) => other.startsWith(stem));
      return used.includes(name) ? stem + String(namesakes.indexOf(name)).padStart(hash.length, "0") : name;
    });
  return {
    bytes: Buffer.from(numbered(bytes.toString("latin1")), "latin1"),
    glue: numbered(glue.replaceAll(DEFINITION, (definition, name) => (used.includes(name) ? definition : ""))),
  };
}
