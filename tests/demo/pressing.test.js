// A press does what the player aimed at, once, by mouse, touch or keyboard.
import { expect, test } from "vitest";
import {
  awaitCoin,
  button,
  kept,
  lateGame,
  notice,
  NOW,
  PHONE,
  playFor,
  shows,
  storedGame,
  useDemo,
} from "./harness.js";

const { visit } = useDemo();
const setAside = (page) => page.getByRole("region", { name: "Saves" }).locator("li");

async function centreOf(locator) {
  await locator.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** In one spot, at a finger's pace, whatever comes to be there. */
async function tap(page, locator, times = 1) {
  const spot = await centreOf(locator);
  for (let i = 0; i < times; i++) {
    await page.touchscreen.tap(...spot);
    await page.clock.fastForward(200);
  }
  await page.clock.fastForward(500);
}

/** Where each control is on the page. Chips and the notice's button come and go in room that is kept for them. */
const places = (page, selector = ".game :is(button:not(.chip), summary, select)") =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((element) => Math.round(element.getBoundingClientRect().top + scrollY)));

test("a double tap on a discovery buys it alone, and a later tap buys the next", async () => {
  const page = await visit(lateGame(), PHONE);
  const bought = async () => (await kept(page)).boughtUpgrades.filter((id) => id.startsWith("Dazzling")).slice(5);
  const row = page.getByRole("button", { name: "Dazzling Anglerfish" });
  const spot = await centreOf(row);
  await tap(page, row, 2);
  expect(await bought()).toEqual(["Dazzling Anglerfish"]);
  await page.touchscreen.tap(...spot);
  expect(await bought()).toEqual(["Dazzling Anglerfish", "Dazzling Thermal Vent"]);
});

test("a double press on the best buy never buys the one that follows it", async () => {
  const page = await visit(storedGame({ noPoints: 1e6 }));
  const best = page.getByLabel("Take the best buy");
  const [, id] = /: 1 (.*) for/.exec(await best.getAttribute("aria-label"));
  await best.dblclick();
  expect(await kept(page)).toMatchObject({ boughtUpgrades: [id], boughtBuildings: [{ amount: 50 }] });
});

test("with Max chosen, neither a double click on a coin nor a click too late spends anything", async () => {
  const page = await visit(lateGame());
  await button(page, "Max").click();
  await awaitCoin(page, 0);
  const [before, spot] = [await kept(page), await centreOf(page.getByLabel("A coin"))];
  await page.mouse.dblclick(...spot);
  await shows(page.locator(".chips")).toContain("4× Green Coin");
  await playFor(page, 1);
  await page.mouse.click(...spot);
  const amounts = ({ boughtBuildings }) => boughtBuildings.map(({ amount }) => amount);
  expect(amounts(await kept(page))).toEqual(amounts(before));
  await shows(page.locator(".chips")).toContain("4× Green Coin");
});

test("on a phone eight taps on Buy are eight, and the lights stay where they are", async () => {
  const page = await visit(storedGame({ noPoints: 3000, boughtBuildings: [] }), PHONE);
  const buttons = "button[aria-label^=Buy]";
  const before = await places(page, buttons);
  await tap(page, page.getByLabel("Buy 1 Lanternfish"), 8);
  await shows(page.locator(".owned")).toBe("8");
  expect((await places(page, buttons)).slice(0, 3)).toEqual(before);
});

test("coins, notices, feats and forecasts move no control, even under an open breakdown", async () => {
  const page = await visit(lateGame(), PHONE);
  await tap(page, page.locator(".pearl summary"));
  await tap(page, page.getByLabel("Lanternfish", { exact: true }).locator("summary"));
  await page.locator(".steps[style]").nth(1).waitFor();
  const before = await places(page);
  await awaitCoin(page, 0.7);
  await page.keyboard.press("c");
  await notice(page).toContain("Silver Coin");
  expect(await places(page)).toEqual(before);
  await playFor(page, 46);
  await shows(page.locator(".chips")).toBe("3× Green Coin");
  expect(await places(page)).toEqual(before);
});

test("a double press on Jump or Restore is one action, and games set aside can be told apart", async () => {
  const page = await visit(storedGame({ noPoints: 77 }), PHONE);
  await tap(page, page.getByText("Jump to a late game"), 2);
  await shows(setAside(page)).toContain("77 glow, 10 per second. Lights: 50. Sun Memories: 0.");
  await tap(page, button(page, "Restore"), 2);
  await shows(setAside(page)).toMatch(/\d[BT] glow, \S+B per second. Lights: \S+ Sun Memories: 1./);
  await shows(page.locator(".rate")).toMatch(/^10(.1)? per second/);
});

test("Enter, held or pressed twice, jumps once", async () => {
  const page = await visit(storedGame());
  await page.getByText("Jump to a late game").press("Enter");
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down("Enter");
    await playFor(page, 1);
  }
  await shows(setAside(page)).toContain("Lights: 50");
});

test("on a phone the balance, the rate and the best buy stay in view, and a notice hides no control", async () => {
  const storage = { [`glimmerdeep aside ${NOW}`]: JSON.stringify(storedGame()) };
  const page = await visit(lateGame({ paidUntil: NOW - 3_600_000 }), { ...PHONE, storage });
  await notice(page).toContain("Welcome back");
  await button(page, "Restore").waitFor();
  const isUncovered = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  };
  await centreOf(page.getByRole("heading", { name: "Discoveries" }));
  for (const pinned of [
    page.locator(".balance").locator(".."),
    page.locator(".rate"),
    page.getByLabel("Take the best buy"),
  ])
    expect(await pinned.evaluate(isUncovered)).toBe(true);

  const controls = await page.locator(":is(button, summary, select, a):visible").count();
  await page.getByRole("link").focus();
  for (const key of ["Tab", "Shift+Tab"]) {
    for (let presses = 1; presses < controls; presses++) {
      await page.keyboard.press(key);
      const focused = page.locator(":focus");
      expect(await focused.evaluate(isUncovered), await focused.innerText()).toBe(true);
    }
  }
});

test("on a phone nothing spills sideways or is cut short, and a tap explains a chip", async () => {
  const page = await visit(lateGame(), PHONE);
  await tap(page, button(page, "3× Green Coin"));
  await notice(page).toMatch(/^Green Coin: \+10% to one light .* On Lanternfish.$/);
  await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
  await page.locator("canvas").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const cut = (all) => all.filter((line) => line.scrollWidth > line.clientWidth).map((line) => line.innerText);
  expect(await page.locator(".line, .steps").evaluateAll(cut)).toEqual([]);
  expect(await page.locator("[title]").count()).toBe(0);
});

test("it plays by keyboard, with Caps Lock on", async () => {
  const page = await visit(storedGame({ noPoints: 51, boughtBuildings: [] }));
  async function press(locator, key = "Enter") {
    const isThere = () => locator.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < 60 && !(await isThere()); tabs++) await page.keyboard.press("Tab");
    await page.keyboard.press(key);
  }
  await press(page.getByLabel("Touch the pearl"), "Space");
  await press(page.getByLabel("Buy 1 Plankton Jar"));
  await press(page.getByRole("button", { name: "Warm Hands" }));
  await shows(page.locator(".pearl summary")).toBe("2 per touch");
  await shows(page.locator(":focus")).toMatch(/^Discoveries$/i);
  await awaitCoin(page, 0.4);
  await page.keyboard.press("C");
  await press(page.locator(".chip"));
  await notice(page).toContain("Gold Coin: Every light ×7");
});
