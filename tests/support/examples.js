import { readFileSync } from "node:fs";

/** The `js` code blocks of a page, as one module. A line `value; // => answer` becomes an assertion. */
export function examplesOf(page) {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```js\n([^]*?)^```/gm)].map(([, code]) => code);
  const code = blocks.join("\n").replaceAll(/^( *)(.+); \/\/ => (.+)$/gm, "$1assertEqual($2, $3);");
  return blocks.length > 0 ? `import { deepStrictEqual as assertEqual } from "node:assert";\n${code}` : undefined;
}

/** The blocks of a page that name a file after their language, as `[name, code]`. They run in a browser. */
export function filesOf(page) {
  return [...readFileSync(page, "utf8").matchAll(/^```\w+ (\S+)\n([^]*?)^```/gm)].map(([, name, code]) => [name, code]);
}
