// The screens around the runtime, whose own tests cover clocks, tabs, storage and files.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { modifier } from "../support/build.js";
import { button, earlier, kept, notice, NOW, playFor, shows, stored, storedGame, useDemo } from "./harness.js";

const { visit, newTab } = useDemo();

async function downloaded(page, name, within = page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(within, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

function importFile(page, content) {
  const buffer = Buffer.from(content);
  return page.locator("input[type=file]").setInputFiles({ name: "save.json", mimeType: "application/json", buffer });
}

test.each(["0.1", "own-storage"])("the games of the earlier demo %s open whole", async (name) => {
  const { localStorage: storage, exported, shown } = earlier(name);
  const [damaged, early, surfaced, late] = Object.values(storage);
  const page = await visit(undefined, { storage });

  async function expectWhole(text, memories) {
    const old = JSON.parse(text);
    await shows(page.locator(".surface")).toContain(`Sun Memories ${memories} →`);
    const game = await kept(page);
    expect(game).toMatchObject({ resources: { memories }, boughtUpgrades: expect.arrayContaining(old.boughtUpgrades) });
    expect(game.noPoints).toBeGreaterThanOrEqual(old.noPoints);
    const lights = ({ boughtBuildings }) => boughtBuildings.map(({ id, amount }) => [id, amount]);
    const coins = ({ modifiers }) =>
      Object.values(modifiers)
        .flat()
        .filter(({ source }) => source !== "sun_memory");
    expect([lights(game), coins(game)]).toEqual([lights(old), coins(old)]);
    await playFor(page, 1);
  }

  await shows(page.locator(".balance")).toBe(shown[2].balance);
  await shows(page.locator(".rate")).toBe(shown[2].rate);
  await shows(page.locator(".chips")).toBe("3× Green Coin\n1× Gold Coin 25s");
  await expectWhole(late, 1);

  const row = (text) => page.getByRole("listitem").filter({ hasText: text });
  expect(await downloaded(page, "Download", row("won't open"))).toBe(damaged);
  await button(row(`${shown[1].balance} glow, 0.40 per second. Lights: 1. Sun Memories: 2.`), "Restore").click();
  await expectWhole(surfaced, 2);
  await button(row(`${shown[0].balance} glow, ${shown[0].rate}. Lights: 1. Sun Memories: 0.`), "Restore").click();
  await expectWhole(early, 0);
  await importFile(page, exported);
  await expectWhole(exported, 1);
  await page.reload();
  await expectWhole(exported, 1);
});

test("an absence is paid once, with a welcome that says how much of it counted", async () => {
  const page = await visit(storedGame({ paidUntil: NOW - 3 * 86_400_000, boughtUpgrades: ["First Light"] }));
  await notice(page).toBe("Welcome back. In 3d 00h, of which 1d 00h counted, your lights gathered 436K glow.");
  await page.reload();
  await shows(page.locator(".balance")).toBe("436K");
  await notice(page).toBe("");
});

test("a second tab waits, and can take the game with its progress", async () => {
  const first = await visit();
  const second = await newTab();
  await shows(second.locator(".gate")).toMatch(/open in another tab/i);
  await first.getByLabel("Touch the pearl").click({ clickCount: 3 });
  await playFor(first, 6);
  await button(second, "Play here instead").click();
  await shows(second.locator(".balance")).toBe("3.0");
  await shows(first.locator(".gate")).toMatch(/open in another tab/i);
});

test.each([
  ["Restore", '{"noPoints": 12', "is damaged", (page) => button(page, "Restore").click(), "77.0"],
  [
    "Import",
    '{"noPoints": "x"}',
    "is damaged",
    (page) => importFile(page, JSON.stringify(storedGame({ noPoints: 5 }))),
    "5.0",
  ],
  [
    "New game",
    JSON.stringify(storedGame({ version: 999 })),
    "newer version",
    (page) => button(page, "New game").click(),
    "0.0",
  ],
])("a save that won't open is kept, and %s is on offer", async (name, text, why, choose, balance) => {
  const page = await visit(text, { storage: { "glimmerdeep aside 1": JSON.stringify(storedGame({ noPoints: 77 })) } });
  await shows(page.locator(".gate")).toContain(why);
  await button(page, name).waitFor();
  expect([await stored(page), await downloaded(page, "Export")]).toEqual([text, text]);
  await importFile(page, "[]");
  await notice(page).toContain("Could not open save.json");
  await choose(page);
  await shows(page.locator(".balance")).toBe(balance);
  expect(await downloaded(page, "Download", page.getByRole("listitem").filter({ hasText: "won't open" }))).toBe(text);
});

test("a refused file changes nothing, and its notice goes when an exported one opens", async () => {
  const page = await visit(storedGame({ noPoints: 77 }));
  const text = await downloaded(page, "Export");
  await importFile(page, '{ "name": "my-app" }');
  await notice(page).toBe("Could not open save.json. This is not a save of this game.");
  expect(await stored(page)).toBe(text);
  await importFile(page, text);
  await notice(page).toContain("Opened save.json.");
  await button(page, "OK").click();
  await notice(page).toBe("");
  expect(await kept(page)).toEqual(JSON.parse(text));
});

test("full storage is reported for as long as it is full", async () => {
  const page = await visit();
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    window.makeRoom = () => (Storage.prototype.setItem = setItem);
  });
  await page.getByLabel("Touch the pearl").click();
  await playFor(page, 6);
  await notice(page).toContain("no room left to save");
  await page.evaluate(() => void window.makeRoom());
  await playFor(page, 6);
  await notice(page).toBe("");
});

test("ids from a file stay text, and unknown ones are kept", async () => {
  const id = "<img src=x onerror=alert(1)>";
  const page = await visit();
  await importFile(
    page,
    JSON.stringify(storedGame({ boughtUpgrades: [id], modifiers: { Mouse: [modifier(id, null)] } })),
  );
  await button(page, "1 more").click();
  await notice(page).toContain(id);
  await shows(page.locator(".chip")).toBe(`1× ${id}`);
  expect([await page.locator("img").count(), (await kept(page)).boughtUpgrades]).toEqual([0, [id]]);
});
