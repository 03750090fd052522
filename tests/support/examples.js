import { readFileSync } from "node:fs";

/** The `js` code blocks of a page, as one module. A line `value; // => answer` becomes an assertion. */
export function examplesOf(page) {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```js\n([^]*?)^```/gm)].map(([, code]) => code);
  const code = blocks.join("\n").replaceAll(/^( *)(.+); \/\/ => (.+)$/gm, "$1assertEqual($2, $3);");
  return blocks.length > 0 ? `import { deepStrictEqual as assertEqual } from "node:assert";\n${code}` : undefined;
}
