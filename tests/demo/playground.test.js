import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { effect } from "../support/build.js";
import { mill } from "../support/mill.js";
import { shows, useDemo } from "./harness.js";

const { visit, newTab } = useDemo();

const panel = (page, name) => page.getByRole("region", { name });
const status = (page, name) => shows(panel(page, name).getByRole("status"));
const press = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).click();
const row = (page, name) => panel(page, "Play").getByRole("listitem", { name, exact: true });
const editor = (page) => page.getByRole("textbox", { name: "Content as JSON" });

async function enter(page) {
  await page.clock.resume();
  await page.goto(new URL("playground/", page.url()).href);
  await row(page, "Points").waitFor();
  return page;
}

async function write(page, content) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(typeof content === "string" ? content : JSON.stringify(content));
}

async function open(content, options) {
  const page = await enter(await visit(undefined, options));
  if (content) {
    await write(page, content);
    await row(page, content.buildings[0].id).waitFor();
  }
  return page;
}

async function plan(page, goal) {
  await page.getByLabel("Clicks a second").fill("0");
  await page.getByLabel("Goal").fill(goal);
  await page.getByLabel("Goal").press("Enter");
}

/** Its points stand still, since the shop runs by the real clock. */
const quarry = (basePrice = 10) => ({
  buildings: [{ id: "Quarry", baseValue: 2, basePrice, priceGrowth: 2, produces: "stone" }],
  upgrades: [
    { id: "Picks", price: 5, unlockConditions: ["Quarry >= 1"], effects: [effect("Multiplicative", 3, ["Quarry"])] },
  ],
  resources: ["stone"],
  start: { Points: 100 },
});

test("the game and the playground lead to each other", async () => {
  const page = await open();
  await page.getByRole("link", { name: "The demo game" }).click();
  await page.getByRole("link", { name: "Playground" }).click();
  await shows(page.locator("h1")).toBe("Tickfold playground");
});

test("a problem is marked where it is, and the last sound content plays on", async () => {
  const page = await open(quarry());
  await write(page, JSON.stringify(quarry("2 * Quary"), undefined, 2));
  await shows(page.locator(".cm-lintRange-error")).toBe("Quary");
  await status(page, "Play").toBe("This is the last content that had no problems.");
  await plan(page, "Points > 1");
  await status(page, "Plan").toBe("Mend the problems in the content first.");

  await press(page, /^Line 6: .*did you mean "Quarry"/);
  await page.keyboard.insertText("21");
  await status(page, "Content").toMatch(/^No problems/);
  await shows(row(page, "Quarry")).toContain("42 Points");
});

test("the editor completes fields and words from the schema", async () => {
  const page = await open();
  const options = () => expect.poll(() => page.locator(".cm-completionLabel").allInnerTexts(), { timeout: 10_000 });
  await write(page, '{ "upgrades": [{ ');
  await page.keyboard.type('"maxL');
  await options().toEqual(["maxLevel"]);
  await write(page, '{ "upgrades": [{ "rounding": ');
  await page.keyboard.press("Control+Space");
  await options().toEqual(["down", "none", "up"]);
});

test("the shop buys, explains and skips, and a game outlives a change of price", async () => {
  const page = await open(quarry());
  await shows(row(page, "Picks")).toContain("Needs Quarry >= 1");
  await press(page, "Max");
  await press(page, "Quarry: Buy 3. 70 Points");
  await press(page, "Picks: Buy 1. 5 Points");
  await press(page, /^Points: Click/);
  await shows(row(page, "Points")).toMatch(/^Points 26\b/);
  await shows(row(page, "Picks")).toContain("Owned");

  await row(page, "Quarry").locator("summary").click();
  await shows(row(page, "Quarry").locator("table").first()).toMatch(/Base\s+2\s+2\s+Owned\s+×3\s+6\s+Picks\s+×3\s+18$/);
  await press(page, "Skip a day");
  await shows(row(page, "stone")).toMatch(/^stone 1\.5\dM\s*\+18\/s/);

  await write(page, quarry(1));
  await shows(row(page, "Quarry")).toMatch(/^Quarry 3[^]*Buy 2\s+24 Points$/);
  await press(page, "New game");
  await shows(row(page, "Points")).toMatch(/^Points 100\b/);
});

test("the ladder passes 1e308 within five minutes", async () => {
  const page = await open();
  await page.getByLabel("Example").selectOption("ladder");
  await row(page, "Galaxy").waitFor();
  await page.getByLabel("Autobuy").check();
  for (let minute = 0; minute < 5; minute++) await press(page, "Skip a minute");
  const exponent = async () => Number(/e(\d+)/.exec(await row(page, "Points").innerText())?.[1]);
  await expect.poll(exponent, { timeout: 10_000 }).toBeGreaterThan(308);
});

test("a goal gives a chart of first purchases and longest waits, and names stay text", async () => {
  const id = '<img src="x" onerror="alert(1)">';
  const page = await open(mill(id));
  await plan(page, "Points >= 1000");
  await status(page, "Plan").toBe("Points >= 1000 takes 1m 50s.");
  await shows(page.locator("figure tbody tr")).toBe(`${id}\t10s\t`);
  expect(await page.locator("figure circle").getAttribute("cx")).toBe("9.1%");
  await shows(page.getByRole("list", { name: "Longest waits" })).toBe(
    `1m 40s for the goal, from 10s\n10s for ${id}, from 0s`,
  );
  expect(await page.locator("main img:not(.cm-widgetBuffer)").count()).toBe(0);

  await write(page, mill());
  await status(page, "Plan").toContain("before your last change");
  await plan(page, "Mil >= 1");
  await status(page, "Plan").toMatch(/^goal reads "Mil".*did you mean "Mill"/);
  await plan(page, "Points < 0");
  await status(page, "Plan").toMatch(/^No way to Points < 0 was found/);
});

test("planning shows its progress, and cancelling ends its worker", async () => {
  const page = await open();
  // However quick the machine, this search never ends.
  const body = 'postMessage({ state: "planning", fraction: 0.25, seconds: 90 }); for (;;);';
  await page.route("**/worker-*.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  const [worker] = await Promise.all([page.waitForEvent("worker"), press(page, "Plan")]);
  await shows(panel(page, "Plan")).toContain("Best so far: 1m 30s");
  expect(await page.getByRole("progressbar").getAttribute("value")).toBe("0.25");
  await Promise.all([worker.waitForEvent("close"), press(page, "Cancel")]);
  await status(page, "Plan").toBe("Cancelled.");
});

test("edits survive a reload and a change of example, follow another tab, and can be downloaded or dropped", async () => {
  const text = `// Mine\n${JSON.stringify(mill("Mühle"))}`;
  const page = await open();
  await write(page, text);
  await page.getByLabel("Goal").fill("Hand > 1");
  await page.getByLabel("Example").selectOption("colony");
  await page.reload();
  await row(page, "Smelter").waitFor();
  await page.getByLabel("Example").selectOption("apiary");
  await row(page, "Mühle").waitFor();
  expect(await page.getByLabel("Goal").inputValue()).toBe("Hand > 1");

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual(["apiary.json", text]);

  await press(await enter(await newTab()), "Drop edits");
  await row(page, "Hive").waitFor();
});

test("an edit that can't be stored is reported", async () => {
  const page = await open();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await write(page, mill());
  await shows(page.getByRole("alert")).toContain("Download your content");
});

test("on a phone, and by keyboard alone, it plans and buys with nothing off the screen", async () => {
  const page = await open(mill("A mill with a name far too long for a phone"), {
    viewport: { width: 320, height: 640 },
  });
  async function tabTo(locator) {
    for (let i = 0; i < 20 && !(await locator.evaluate((it) => it === document.activeElement)); i++) {
      await page.keyboard.press("Tab");
    }
  }
  await tabTo(page.getByLabel("Goal"));
  await page.keyboard.type("Points >= 1000\n");
  await page.locator("figure").waitFor();
  await tabTo(page.getByRole("button", { name: "Skip a minute" }));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("button", { name: /^A mill.*Buy 1\./ }));
  await page.keyboard.press("Enter");
  await shows(row(page, "Points")).toContain("+10/s");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
