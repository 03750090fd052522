// The game's rules, and that what the screens say of them comes true.
import { expect, test } from "vitest";
import { awaitCoin, button, kept, lateGame, notice, playFor, shows, storedGame, useDemo } from "./harness.js";

const { visit } = useDemo();
const light = (page, id) => page.getByLabel(id, { exact: true });
const owning = (id, amount, producedValue = 0) => ({ boughtBuildings: [{ id, amount, producedValue }] });

test("touching and buying changes the rate, time pays it, and a feat is won", async () => {
  const page = await visit();
  await page.getByLabel("Touch the pearl").click({ clickCount: 12 });
  await shows(page.locator(".rate")).toBe("0 per second");
  await page.getByLabel("Buy 1 Plankton Jar for 12").click();
  await shows(page.locator(".rate")).toBe("0.20 per second");
  await playFor(page, 5);
  expect((await kept(page)).noPoints).toBeCloseTo(0.2 + 4 * 0.202, 9);
  await notice(page).toBe("You have won First Light.");
  await page.getByText("1 of 10 won").click();
  await shows(page.locator(".won")).toMatch(/First Light\s+Own a light/);
  expect(await page.getByRole("link", { name: "Playground" }).getAttribute("href")).toBe("./playground/");
});

test("×10, ×100 and Max buy what they quote, and a discovery is listed once it is made", async () => {
  const page = await visit(storedGame({ noPoints: 30_000, boughtBuildings: [] }));
  await button(page, "×10").click();
  await page.getByLabel("Buy 10 Lanternfish").click();
  await shows(page.locator(".rate")).toBe("15 per second");
  await page.getByRole("button", { name: "Polished Lanternfish" }).click();
  await shows(page.locator(".rate")).toBe("30 per second");
  await page.getByText("1 of 78 made").click();
  await shows(page.locator(".made li")).toBe("Polished Lanternfish Lanternfish ×2");
  await button(page, "×100").click();
  expect(await page.getByLabel("Buy 100 Lanternfish").getAttribute("aria-disabled")).toBe("true");
  await button(page, "Max").click();
  await page.getByLabel(/Buy \d+ Jelly Bloom/).click();
  await shows(light(page, "Jelly Bloom").locator(".owned")).toBe("10");
});

test("a levelled discovery is bought again, for more", async () => {
  const page = await visit(storedGame({ noPoints: 32_500 }));
  const current = page.getByRole("button", { name: "Deep Current" });
  await current.dblclick();
  await shows(current).toMatch(/Level 2 of 12\s+360K/);
  await shows(page.locator(".rate")).toBe("12.1 per second");
  await shows(page.locator(".balance")).toBe("0.0");
});

test("a sale pays what it quotes, for no more than is owned", async () => {
  const page = await visit(storedGame(owning("Plankton Jar", 3)));
  await button(page, "Sell").click();
  await page.getByLabel("Sell 1 Plankton Jar for 3.75").click();
  await button(page, "×10").click();
  await page.getByLabel("Sell 2 Plankton Jar for 6.25").click();
  expect(await kept(page)).toMatchObject({ noPoints: (12 + 13 + 15) / 4, boughtBuildings: [{ amount: 0 }] });
});

test("surfacing shows the bonus before and after, gives it, and keeps the feats", async () => {
  const page = await visit(lateGame());
  const surface = page.getByRole("button", { name: /^Surface/ });
  await playFor(page, 1);
  await shows(surface).toContain("Sun Memories 1 → 11\nEvery light ×1.5 → ×6.5");
  await surface.click();
  await shows(surface).toContain("Sun Memories 11 → 12\nEvery light ×6.5 → ×7");
  expect(await surface.getAttribute("aria-disabled")).toBe("true");
  const game = await kept(page);
  expect([game.noPoints, game.modifiers, game.boughtBuildings.filter(({ amount }) => amount)]).toEqual([0, {}, []]);
  expect(game.boughtUpgrades.join()).toBe(
    "First Light,Shoal,Night Light,Naturalist,Constellation,False Dawn,Fresh Air,Surface",
  );
  await shows(light(page, "Jelly Bloom").locator("summary")).toBe("62.6/s each");
});

test("the best buy is one unit whatever the quantity, and is repaid on time without a touch", async () => {
  const start = { noPoints: 110, boughtUpgrades: ["First Light", "Polished Plankton Jar", "Second Helping"] };
  const page = await visit(storedGame({ ...start, ...owning("Plankton Jar", 1) }));
  const best = page.getByRole("region", { name: "Best buy" });
  await shows(best).toMatch(/Plankton Jar\s+Best buy, repaid in 13s\s+no touches/);
  expect(await page.locator(".starred").count()).toBe(1);
  await button(page, "×10").click();
  expect(await page.locator(".starred").count()).toBe(0);
  await best.getByRole("button").click();
  const aheadOfNotBuying = async (seconds) => (await kept(page)).noPoints - (110 + 1.01 * seconds);
  await playFor(page, 12);
  expect(await aheadOfNotBuying(12)).toBeLessThan(0);
  await playFor(page, 1);
  expect(await aheadOfNotBuying(13)).toBeGreaterThan(0);
});

/** Works out what a player would from the text alone, such as "1 + 0.02 × 64 lights" or "6% of 6.09B per second". */
function byHand(text) {
  const [sum, ...notes] = text.split(", ");
  const given = Object.fromEntries(notes.map((note) => note.split(" = ")));
  const arithmetic = sum
    .replace(/ (lights|levels|per second)$/, "")
    .replace("% of", "/100 *")
    .replace(/[a-z]+/g, (name) => given[name])
    .replace(/[KMBT]/g, (name) => `e${3 * " KMBT".indexOf(name)}`);
  return new Function(`return ${arithmetic.replace("×", "*").replace("^", "**")}`)();
}

test("every line of every breakdown can be checked by hand", async () => {
  const page = await visit();
  await page.getByText("Jump to a late game").click();
  await page.getByText("That is every light").waitFor();
  await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
  await page.locator("table").nth(12).waitFor();
  const tables = await page.locator("details:has(table)").evaluateAll((all) =>
    all.map((details) => ({
      total: details.querySelector("summary").innerText,
      lines: [...details.querySelectorAll("tr")].map((row) =>
        [...row.querySelectorAll("span, td")].map((cell) => cell.innerText),
      ),
    })),
  );
  const isClose = (a, b) => Math.abs(a - b) <= 0.006 * b;
  for (const { total, lines } of tables.filter(({ total }) => !total.includes("each"))) {
    let above = 0;
    for (const line of lines) {
      const [result, operation, working] = line.toReversed();
      expect(isClose(byHand(`${/^\d/.test(operation) ? "" : above}${operation}`), byHand(result)), line.join()).toBe(
        true,
      );
      if (working) expect(isClose(byHand(working), byHand(operation.slice(1))), line.join()).toBe(true);
      above = byHand(result);
    }
    expect(isClose(above, byHand(total.split(" ")[0])), total).toBe(true);
  }
  for (const kind of [/30% of \d/, /6% of \S+ per second/, /\^ \d+ levels/, /1 \+ 0.02 × \d+ lights/, /memories = 1/])
    expect(JSON.stringify(tables)).toMatch(kind);
});

test("pacing says what it shows, and follows touches and a change of game", async () => {
  const page = await visit();
  const pacing = page.getByRole("region", { name: "Pacing" });
  // The worker answers in real time, and is asked again by the test's clock.
  const comesToSay = () => expect.poll(async () => (await playFor(page, 1), pacing.innerText()), { timeout: 30_000 });
  await comesToSay().toContain("Nothing glows yet");
  await page.getByLabel("Touch the pearl").click({ clickCount: 12 });
  await comesToSay().toContain("Plankton Jar now");
  await shows(pacing).toMatch(/The line is .* gridline .* A dot is .* coins .* left out/);
  await pacing.locator("canvas").waitFor();
  await button(page, "New game").click();
  await shows(pacing).toContain("Nothing glows yet");
  await page.getByLabel("How often you touch").selectOption("2");
  await comesToSay().toContain("Plankton Jar in 6s");
});

test.each([
  ["Green", 0, "Plankton Jar's glow per second went from 30.3 to 33.3"],
  ["Gold", 0.4, "glow per second went from 30.3 to 212"],
  ["Silver", 0.7, "glow per touch went from 2 to 52"],
])("a %s Coin's notice gives its real gain", async (name, roll, gain) => {
  const more = { boughtUpgrades: ["Velvet Gloves"], ...owning("Plankton Jar", 150) };
  const page = await visit(storedGame(more));
  await awaitCoin(page, roll);
  await page.getByLabel("Catch the coin").click();
  await notice(page).toBe(`${name} Coin: ${gain}.`);
});

test("a chip counts down, and what was said of its coin goes with it", async () => {
  const page = await visit(storedGame());
  await awaitCoin(page, 0.4);
  await page.getByLabel("Catch the coin").click();
  await playFor(page, 10);
  await shows(page.locator(".chip")).toBe("1× Gold Coin 20s");
  await page.locator(".chip").click();
  await notice(page).toContain("Gold Coin: Every light ×7");
  await playFor(page, 21);
  await shows(page.locator(".rate")).toBe("10.1 per second");
  await notice(page).toBe("");
  expect(await page.locator(".chip").count()).toBe(0);
});

test("notices about a game go when it does", async () => {
  const page = await visit(storedGame({ paidUntil: 0, boughtUpgrades: ["Gone"] }));
  await awaitCoin(page, 0.4);
  await page.getByLabel("Catch the coin").click();
  await button(page, "3 more").waitFor();
  await button(page, "New game").click();
  await notice(page).toBe("Opened a new game. Your previous game is kept under Saves.");
  await button(page, "Delete").click();
  await notice(page).toBe("Opened a new game.");
  await button(page, "OK").click();
  await notice(page).toBe("");
});
