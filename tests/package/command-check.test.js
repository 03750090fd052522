import { expect, test } from "vitest";
import { tickfold } from "../support/command.js";

const sound = { buildings: [{ id: "Café", baseValue: 1, basePrice: 10 }], upgrades: [] };
const text = JSON.stringify(sound);
const passed = { status: 0, stdout: "No problems in 1 building and 0 upgrades.\n", stderr: "" };
const check = (name, data, ...args) => tickfold({ [name]: data }, "check", name, ...args);

const flawed = `{
  "buildings": [{ "id": "Farm", "baseValue": 1, "basePrice": "10 * Farn", "pricegrowth": 2 }],
  "upgrades": []
}`;

test("sound content passes, also with a byte order mark, comments and Windows line ends", async () => {
  expect(await check("a.json", sound)).toEqual(passed);
  expect(await check("a (1).JSONC", `\ufeff// Mine\r\n${text}\r\n`)).toEqual(passed);
});

test("problems are printed with their lines and paths, and the exit code is 1", async () => {
  const { status, stdout } = await check("a.json", flawed);
  expect(status).toBe(1);
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(/^a\.json:2:68: error: buildings\[0\]\.basePrice reads "Farn".*"Farm"\? \[UNKNOWN_ID\]$/),
    'a.json:2:75: warning: buildings[0].pricegrowth is ignored: did you mean "priceGrowth"? [STRAY_FIELD]',
    "1 problem.",
    "",
  ]);
});

test("--json gives the same as data, and a warning alone passes", async () => {
  const failed = await check("a.json", flawed, "--json");
  expect([failed.status, JSON.parse(failed.stdout)]).toMatchObject([
    1,
    { problems: [{ code: "UNKNOWN_ID", path: "buildings[0].basePrice", column: 6, place: { line: 2, column: 68 } }] },
  ]);
  const warned = await check("a.json", flawed.replace("Farn", "Farm"), "--json");
  expect([warned.status, JSON.parse(warned.stdout)]).toMatchObject([0, { problems: [], warnings: [{}] }]);
});

test("a name can't steer the terminal", async () => {
  const { stdout } = await check("a.json", { ...sound, start: { "\x1b[2J\n": 1 } });
  expect(stdout).toContain("start.\\x1b[2J\\x0a names no building");
});

test.each([
  ["default.mjs", `export default ${text};`],
  ["common.cjs", `module.exports = ${text};`],
  ["lists.js", `export const { buildings, upgrades } = ${text};`],
])("content may come from %s", async (name, code) => {
  expect(await check(name, code)).toEqual(passed);
});

test("a TypeScript module may have enums and a bundler's imports, log, and leave a timer running", async () => {
  const files = {
    "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./*"] } } },
    "ids.ts": 'export enum Id { Farm = "Farm" }',
    "game.ts": `import { Id } from "@/ids";
      console.log("loaded");
      setInterval(() => {}, 1000);
      export const content = { buildings: [{ id: Id.Farm, baseValue: 1 as number, basePrice: 1 }], upgrades: [] };`,
  };
  expect(await tickfold(files, "check", "game.ts")).toEqual({ ...passed, stderr: "loaded\n" });
});

test.each([
  ["UTF-16", "a.json", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["Windows-1252", "a.json", Buffer.from(text, "latin1")],
  ["a.mjs exports no content", "a.mjs", "export const speed = 1;"],
  ["a.mjs can't be imported (no luck)", "a.mjs", 'throw new Error("no luck");'],
])("a file that can't be opened exits with 2, and names the cause: %s", async (cause, name, data) => {
  expect(await check(name, data)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test.each([
  [["check", "gone.json"], "gone.json can't be read (ENOENT"],
  [["check"], "missing required argument"],
  [["chek", "a.json"], "Did you mean check?"],
  [[], "Usage: tickfold"],
])("%j exits with 2", async (args, message) => {
  expect(await tickfold({}, ...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("asking for help is no error", async () => {
  expect(await tickfold({}, "check", "--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--json") });
});
