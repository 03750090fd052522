// Saves that won't open, storage that won't take them, and swapping one game for another.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  click,
  DAY,
  HOUR,
  NOW,
  pointsOf,
  setAsidePoints,
  stateOf,
  storedGame,
  storedText,
  useBrowser,
} from "./harness.js";

const { tab, blankTab, pass, close } = useBrowser();
const text = (more) => JSON.stringify(storedGame(more));
const importFile = (page, content, encoding) =>
  page.evaluate(
    (bytes) => game.import(new File([new Uint8Array(bytes)], "save.json")).then(({ code }) => code ?? "ok"),
    [...Buffer.from(content, encoding)],
  );

test.each([
  ["DAMAGED", '{"noPoints": 12'],
  ["NEWER", '{"gameId":"farm","version":999}'],
  ["OTHER_GAME", text({ gameId: "mine" })],
  ["NOT_A_SAVE", "N4IgdghgtgpiBcIDCAnG"],
])("a stored save that is %s is kept as it is, and set aside by a new game", async (problem, stored) => {
  const first = await tab({ stored });
  await pass(HOUR);
  await click(first);
  await close(first);
  const page = await tab();
  expect(await stateOf(page)).toMatchObject({ status: "failed", problem });
  expect([await storedText(page), await page.evaluate(() => game.exportText())]).toEqual([stored, stored]);
  await page.evaluate((it) => game.import(it), text({ noPoints: 5, paidUntil: null }));
  expect([await stateOf(page), await setAsidePoints(page)]).toEqual([{ status: "playing", points: 5 }, [stored]]);
});

test("a save that the app has broken stops the game, and the stored one stays", async () => {
  const page = await tab({ stored: storedGame({ noPoints: 5 }) });
  await page.evaluate(() => (game.save.noPoints = NaN));
  await pass(6000);
  await pass(1000);
  expect(await stateOf(page)).toMatchObject({ status: "failed", problem: "GAME_FAILED" });
  expect(page.problems.splice(0)).toEqual([expect.stringContaining("noPoints must be")]);
  await page.evaluate(() => game.start());
  expect(await stateOf(page)).toEqual({ status: "playing", points: 75 });
});

test("an app's earlier games open whole, through migrate, with new fields and unknown ids", async () => {
  const old = storedGame({ paidUntil: NOW - HOUR, boughtUpgrades: ["retired"], colour: "red", volume: 3 });
  const page = await blankTab({ stored: old });
  const result = await page.evaluate(
    async (aside) => {
      localStorage.setItem("farm aside 1000", aside);
      const migrate = ({ colour, ...stored }) => (colour ? { ...stored, theme: colour } : stored);
      await play({ fields: { theme: "dark", volume: 1, seen: [] }, migrate });
      const [{ setAsideAt, save }] = await game.listSetAside();
      return [JSON.parse(localStorage.farm), game.warnings.length, setAsideAt, save.theme];
    },
    text({ colour: "blue" }),
  );
  const stored = { noPoints: 18_000, boughtUpgrades: ["retired"], theme: "red", volume: 3, seen: [], gameId: "farm" };
  expect(result).toMatchObject([stored, 1, 1000, "blue"]);
});

test("replacing keeps each old game but an untouched one, and restoring pays for its time aside", async () => {
  const page = await blankTab();
  await page.evaluate(() => play().then(() => game.replace({ ...t.newSave(content), noPoints: 50 })));
  await page.evaluate(() => game.replace());
  await click(page, 2);
  await page.evaluate(() => game.replace());
  expect(await setAsidePoints(page)).toEqual([2, 50]);
  await pass(HOUR);
  await click(page);
  await page.evaluate(async () => game.restore((await game.listSetAside())[1]));
  expect([await pointsOf(page), await setAsidePoints(page)]).toEqual([18_050, [18_001, 2]]);
  await page.evaluate(async () => game.forget((await game.listSetAside())[0]));
  expect(await setAsidePoints(page)).toEqual([2]);
});

/** Leaves room for that many more characters. */
const fill = (page, room) =>
  page.evaluate((left) => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = filler + "x".repeat(size);
        filler += "x".repeat(size);
      } catch {}
    }
    localStorage.filler = filler.slice(left);
  }, room);

test("full storage is reported until a write works, and play goes on", async () => {
  const page = await tab();
  await fill(page, 0);
  await pass(5000);
  expect(await stateOf(page)).toEqual({ status: "playing", points: 50, problem: "STORAGE_FULL" });
  await page.evaluate(() => game.stop().then(game.start));
  await page.evaluate(() => localStorage.removeItem("filler"));
  await pass(5000);
  expect([await stateOf(page), JSON.parse(await storedText(page)).noPoints]).toEqual([
    { status: "playing", points: 100 },
    100,
  ]);
});

test.each([
  ["the old game", 10, ""],
  ["the new game", 600, "x".repeat(1000)],
])("with no room for %s, an import changes nothing", async (_, room, note) => {
  const page = await tab({ stored: storedGame({ noPoints: 77 }) });
  await fill(page, room);
  const before = await storedText(page);
  expect(await importFile(page, text({ note }))).toBe("STORAGE_FULL");
  expect([await pointsOf(page), await storedText(page), await setAsidePoints(page)]).toEqual([77, before, []]);
  expect([await page.evaluate(() => game.replace(null, { keep: false })), await pointsOf(page)]).toEqual([
    { ok: true },
    0,
  ]);
});

test("in a sandboxed frame, which has neither storage nor locks, the game plays, says so, and imports", async () => {
  const page = await blankTab();
  await page.route("**/page.js", async (route) =>
    route.fulfill({
      response: await route.fetch(),
      headers: { "access-control-allow-origin": "*", "content-type": "text/javascript" },
    }),
  );
  await page.setContent(`<iframe sandbox="allow-scripts" src="${page.url()}"></iframe>`);
  const frame = page.frames()[1];
  await frame.evaluate(() => play());
  await click(frame, 3);
  expect(await importFile(frame, text({ noPoints: 8 }))).toBe("ok");
  expect(await stateOf(frame)).toEqual({ status: "playing", points: 8, problem: "STORAGE_BLOCKED" });
  expect(await setAsidePoints(frame)).toEqual([3]);
});

test("an exported file imports the same after a Windows editor or a chat, and pays for its time once", async () => {
  const page = await tab({ stored: storedGame({ noPoints: 77, note: "café ☕" }) });
  const [download] = await Promise.all([page.waitForEvent("download"), page.evaluate(() => game.exportFile())]);
  const exported = readFileSync(await download.path(), "latin1");
  expect(download.suggestedFilename()).toBe("farm.json");
  await pass(3 * DAY);
  const windows = `\r\n${exported.replaceAll(",", ",\r\n")}\r\n`;
  for (const file of [
    [windows, "latin1"],
    [`\ufeff${windows}`],
    ["```json" + windows + "```"],
    [`\ufeff${windows}`, "utf16le"],
  ]) {
    await click(page);
    expect(await importFile(page, ...file)).toBe("ok");
    expect(JSON.parse(await storedText(page))).toMatchObject({ noPoints: 432_077, note: "café ☕" });
  }
});

test("a bad import gets a code and a sentence, and changes nothing", async () => {
  const page = await tab({ stored: storedGame({ noPoints: 77 }) });
  const before = await storedText(page);
  const cursors = [{ id: "Cursor", amount: 1, producedValue: 0 }];
  for (const [code, content, encoding] of [
    ["EMPTY", " \r\n"],
    ["NOT_A_SAVE", "[]"],
    ["NOT_A_SAVE", '{ "name": "my-app", "version": 7 }'],
    ["NOT_A_SAVE", "\x89PNG\r\n\x1a\n", "latin1"],
    ["DAMAGED", before.slice(0, 20)],
    ["DAMAGED", before.replaceAll('"', "”")],
    ["DAMAGED", text({ noPoints: "1,5" })],
    ["NEWER", text({ version: 999 })],
    ["OTHER_GAME", text({ gameId: "mine" })],
    ["OTHER_GAME", text({ boughtBuildings: cursors })],
    ["WRONG_ENCODING", text({ note: "café" }), "latin1"],
  ]) {
    expect(await importFile(page, content, encoding), content).toBe(code);
  }
  const refusals = await page.evaluate(() =>
    Promise.all([game.import("{}"), game.import(new Blob([new Uint8Array(33e6)])), game.import(undefined)]),
  );
  expect(refusals.map(({ message }) => message)).toEqual([
    "This is not a save of this game.",
    "This is too large to be a save.",
    "This file could not be read.",
  ]);
  expect([await storedText(page), await setAsidePoints(page)]).toEqual([before, []]);
});
