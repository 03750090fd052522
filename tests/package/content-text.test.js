import { expect, test } from "vitest";
import { checkContentText } from "#design/content-text";
import { economyContent } from "../support/economy.js";
import { anyOf, below, check, samples, times } from "../support/generate.js";

const withFarm = (fields) => `{ "buildings": [{ "id": "Farm", "baseValue": 1, ${fields} }], "upgrades": [] }`;

/** Each finding's code, with the text that it marks. */
function marks(text, kind = "problems") {
  return checkContentText(text)[kind].map(({ code, place }) => [code, text.slice(place.from, place.to)]);
}

test("comments, trailing commas, any line ends and a $schema change nothing", async () => {
  const layout = {
    lineEnd: anyOf("\n", "\r\n", "\r"),
    indent: anyOf(1, "\t"),
    commas: times(23, () => anyOf("", ",")),
    comments: times(41, () => anyOf("", "", ' // a "note", {', " /* ] */")),
  };
  await check(20, [economyContent, layout], ([economy, { lineEnd, indent, commas, comments }]) => {
    const content = { $schema: "./schema.json", ...economy };
    const text = JSON.stringify(content, undefined, indent)
      .replaceAll(/\n\s*[\]}]/g, (end, at) => commas[at % commas.length] + end)
      .replaceAll("\n", (_, at) => comments[at % comments.length] + lineEnd);
    expect(checkContentText(text)).toEqual({ content, problems: [], warnings: [] });
  });
});

test("a number outside a double's range is read in full, with a warning", () => {
  const text = withFarm('"basePrice": 1.5E400, "costs": { "Farm": 1e-400 }, "grants": { "Farm": 0.0e999 }');
  const [farm] = checkContentText(text).content.buildings;
  expect(farm).toMatchObject({ basePrice: "1.5E400", costs: { Farm: "1e-400" }, grants: { Farm: 0 } });
  expect(marks(text, "warnings")).toEqual([
    ["UNQUOTED_NUMBER", "1.5E400"],
    ["UNQUOTED_NUMBER", "1e-400"],
  ]);
});

test("a key that stands twice is a problem, not a guess", () => {
  const text = withFarm('"basePrice": 1,\r"basePrice": 2');
  expect(checkContentText(text)).toMatchObject({
    content: undefined,
    problems: [{ code: "DUPLICATE_KEY", path: "buildings[0].basePrice", place: { line: 2, column: 1 } }],
  });
});

test.each([
  ['"basePrice": true', "INVALID_TYPE", "true"],
  ['"name": "no price"', "INVALID_TYPE", "{"],
  ['"basePrice": "2 * Farn + 1"', "UNKNOWN_ID", "Farn"],
  [`"basePrice": "2 * 'Old farm' + 1"`, "UNKNOWN_ID", "'Old farm'"],
  ['"basePrice": "2 +"', "INVALID_FORMULA", '"'],
  [String.raw`"tags": ["😀"], "basePrice": "\"😀\" +\n'\ud83d\ude00' + F\u0061rm + zz"`, "UNKNOWN_ID", "zz"],
  ['"basePrice": 1, "costs": { "a.b[0]": 7 }', "UNKNOWN_ID", "7"],
  ['"basePrice": 1, "costs": { "__proto__": 7 }', "UNKNOWN_ID", "7"],
])("the problem in %s is marked where it is", (fields, code, marked) => {
  expect(marks(withFarm(fields))).toEqual([[code, marked]]);
});

test("a misspelt or misplaced field is a warning, and an app's own field is none", () => {
  const text = withFarm('"basePrice": 1, "price_growth": 2, "maxLevel": 3, "name": "", "type": "", "icon": ""');
  expect(checkContentText(text).warnings.map(({ message }) => message)).toEqual([
    'buildings[0].price_growth is ignored: did you mean "priceGrowth"?',
    "buildings[0].maxLevel is ignored: the engine reads that field only in another place",
  ]);
});

test("two names that only look alike are told apart", () => {
  const text = withFarm('"tags": ["cafe\u0301"], "basePrice": "caf\u00e9"');
  expect(marks(text)).toEqual([["UNKNOWN_ID", "caf\u00e9"]]);
  expect(marks(text, "warnings")).toEqual([["SPLIT_ACCENTS", '"cafe\u0301"']]);
});

test.each([
  ["it is empty", " \n"],
  ["code fence", "```json\n{}\n```"],
  ["UTF-16", Buffer.from("{}", "utf16le").toString()],
  ["straight double quotes", "{ “buildings”: [] }"],
  ["no-break space", '{\u00a0"buildings": [] }'],
  ["in double quotes", "{ buildings: [] }"],
  ["such as 0.5", withFarm('"basePrice": .5')],
  ['"NaN" can\'t stand here', withFarm('"basePrice": NaN')],
  ["a comma is missing", '{ "buildings": [] "upgrades": [] }'],
  ["a closing ] is missing", '{ "buildings": [{}'],
  ["nested too deeply", "[".repeat(100_000)],
  ["must be an object, but is an array", "[]"],
])("text that is no content names the cause: %s", (cause, text) => {
  expect(checkContentText(text).problems.map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
});

test("whatever a slip of the hand does to the text, there is content or a problem that lies inside it", async () => {
  const whole = JSON.stringify((await samples(1, economyContent))[0], undefined, 1);
  await check(300, [below(whole.length), anyOf("", ...'"\\,:{}[]/e0é '), below(3)], ([at, typed, dropped]) => {
    const text = whole.slice(0, at) + typed + whole.slice(at + dropped);
    const { content, problems, warnings } = checkContentText(text);
    expect(problems.length === 0).toBe(content !== undefined);
    for (const { from, to, line, column } of [...problems, ...warnings].map(({ place }) => place)) {
      const before = text.slice(0, from).split("\n");
      expect([line, column, from <= to && to <= text.length]).toEqual([before.length, before.at(-1).length + 1, true]);
    }
  });
});
