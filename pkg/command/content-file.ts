// Opens content from a JSON file, or from a module that exports it.
import { Console } from "node:console";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { checkContentText } from "#design/content-text";
import { type Checked, checkContent } from "#design/findings";
import { attempt, Failure } from "./failure.js";

async function importContent(file: string): Promise<unknown> {
  // What the module logs must not mix with the result.
  globalThis.console = new Console(process.stderr);
  // A game's own modules are often TypeScript, with imports that only a bundler resolves.
  const { createJiti } = await import("jiti");
  const path = resolve(file);
  const jiti = createJiti(path, { fsCache: false, tsconfigPaths: true });
  const exports = await attempt(`${file} can't be imported`, () => jiti.import<Record<string, unknown>>(path));
  const content = [exports.content, exports.default, exports].find((it) => "buildings" in Object(it));
  if (content) return content;
  throw new Failure(`${file} exports no content: export { buildings, upgrades } as \`content\`, or as the default`);
}

export async function checkFile(file: string): Promise<Checked> {
  const bytes = await attempt(`${file} can't be read`, () => readFileSync(file));
  if (/\.[cm]?[jt]s$/i.test(file)) return checkContent(await importContent(file));
  const text = await attempt(`${file} isn't UTF-8, and may be UTF-16 or Windows-1252: save it as UTF-8`, () =>
    new TextDecoder("utf-8", { fatal: true }).decode(bytes),
  );
  return checkContentText(text);
}
