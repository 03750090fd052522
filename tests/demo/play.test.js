import { expect, test } from "vitest";
import { shows, stored, storedGame, useDemo } from "./harness.js";

const { visit } = useDemo();

test("clicking and buying changes the rate, and time pays it", async () => {
  const page = await visit();
  await page.getByLabel("Touch the pearl").click({ clickCount: 12 });
  await shows(page.locator(".rate")).toBe("0 per second");
  await page.getByLabel("Buy 1 Plankton Jar for 12").click();
  await shows(page.locator(".rate")).toBe("0.2 per second");
  await page.clock.fastForward(5000);
  await shows(page.locator(".balance")).toBe("1");
});

test("×10, ×100 and max buy what they quote, and an upgrade reprices", async () => {
  const page = await visit(storedGame({ noPoints: 30_000, boughtBuildings: [] }));
  const choose = (name) => page.getByRole("button", { name, exact: true }).click();
  await choose("×10");
  await page.getByLabel("Buy 10 Lanternfish").click();
  await shows(page.locator(".rate")).toBe("15 per second");
  await page.getByRole("button", { name: "Polished Lanternfish" }).click();
  await shows(page.locator(".rate")).toBe("30 per second");
  await choose("×100");
  expect(await page.getByLabel("Buy 100 Lanternfish").getAttribute("aria-disabled")).toBe("true");
  await choose("Max");
  await page.getByLabel(/Buy \d+ Jelly Bloom/).click();
  await shows(page.getByLabel("Jelly Bloom", { exact: true }).locator(".owned")).toBe("10");
});

test("a coin gives a chip that counts down and goes", async () => {
  const page = await visit(storedGame());
  await page.evaluate(() => (Math.random = () => 0.4));
  await page.clock.fastForward(8000);
  await page.getByLabel("Catch the coin").dispatchEvent("click");
  await shows(page.locator(".rate")).toBe("70 per second");
  await page.clock.fastForward(10_000);
  await shows(page.locator(".chip")).toBe("1× Gold Coin 20s");
  await page.clock.fastForward(21_000);
  await shows(page.locator(".rate")).toBe("10 per second");
  expect(await page.locator(".chip").count()).toBe(0);
});

test("the late game shows chips, breakdowns, advice and pacing, and the player's own game comes back", async () => {
  const page = await visit(storedGame());
  await page.getByText("Jump to a late game").click();
  const row = page.getByLabel("Lanternfish", { exact: true });
  await shows(row.locator(".chip")).toBe("3× Green Coin");
  await row.locator("summary").click();
  await shows(row.locator("td").last()).toBe((await row.locator("summary").innerText()).split(" ")[0]);
  await shows(page.locator(".best")).toMatch(/pays back in \d/);
  await shows(page.locator(".pacing")).toMatch(/^[1-9]\d* purchases/);
  await page.getByText("Restore").click();
  await shows(page.locator(".rate")).toBe("10 per second");
});

test("each surfacing adds one Sun Memory to an empty game", async () => {
  const page = await visit();
  await page.getByText("Jump to a late game").click();
  await page.getByRole("button", { name: "Surface" }).click();
  await shows(page.locator(".chip")).toBe("2× Sun Memory");
  await page.clock.fastForward(2000);
  expect(JSON.parse(await stored(page))).toMatchObject({ noPoints: 0, boughtBuildings: [], boughtUpgrades: [] });
});

test("it plays by keyboard", async () => {
  const page = await visit(storedGame({ noPoints: 11, boughtBuildings: [] }));
  const tabTo = async (label) => {
    const isThere = () => page.getByLabel(label).evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 20 && !(await isThere()); presses++) await page.keyboard.press("Tab");
  };
  await tabTo("Touch the pearl");
  await page.keyboard.press("Space");
  await tabTo("Buy 1 Plankton Jar");
  await page.keyboard.press("Enter");
  await shows(page.locator(".rate")).toBe("0.2 per second");
  await page.clock.fastForward(8000);
  await page.keyboard.press("c");
  await shows(page.locator(".chip")).toMatch(/^1× \w+ Coin/);
});

test("nothing spills sideways on a phone", async () => {
  const page = await visit(undefined, { viewport: { width: 320, height: 640 } });
  await page.getByText("Jump to a late game").click();
  await page.locator("canvas").waitFor();
  for (const summary of await page.locator("summary").all()) await summary.click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
