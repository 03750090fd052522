import { expect, test } from "vitest";
import { click, DAY, HOUR, NOW, pointsOf, storedGame, storedPoints, useBrowser } from "./harness.js";

const { tab, blankTab, pass, setDateBy, close } = useBrowser();
const absenceOf = (page) => page.evaluate(() => game.absence);

test("frames of any length pay real time, and onTick hears of expiries and autobuyers", async () => {
  const page = await blankTab();
  await page.evaluate(async () => {
    window.heard = [];
    // Acting from onTick must not start another payment.
    const onTick = ({ expired, bought }) => game.act(() => heard.push(...expired, ...bought));
    await play({ autobuy: (save) => (save.isAuto ? [medal] : []), fields: { isAuto: true }, onTick });
    const rain = { source: "rain", duration: { seconds: 2 }, effects: [{ type: "MulFactor", value: 7 }] };
    game.act(t.addModifier, "Farm", rain);
  });
  for (const ms of [250, 750, 4000]) await pass(ms);
  expect(await pointsOf(page)).toBe(2 * 70 + 3 * 10);
  expect(await page.evaluate(() => [heard, game.absence])).toEqual([
    [
      { target: "Farm", source: "rain" },
      { id: "Medal", quantity: 1 },
    ],
    null,
  ]);
});

const ways = {
  async closed(page, ms) {
    await close(page);
    await pass(ms);
    return tab();
  },
  async "hidden, while the app's timers act"(page, ms) {
    await page.evaluate(() => hide());
    for (let i = 0; i < 4; i++) await pass(ms / 4).then(() => page.evaluate(() => game.act(() => {})));
    await page.evaluate(() => (show(), pass(0)));
    return page;
  },
  "asleep, with the uptime paused": (page, ms) => pass(ms, 0).then(() => page),
  "asleep, with the uptime running": (page, ms) => pass(ms).then(() => page),
  async "closed, and then open in a background tab"(page, ms) {
    await close(page);
    await pass(ms / 2);
    const behind = await blankTab();
    await behind.evaluate(() => (hide(), play()));
    await pass(ms / 2);
    await behind.evaluate(() => (show(), pass(0)));
    return behind;
  },
};

test.each(Object.keys(ways))("three days %s pay one day at half speed, once", async (way) => {
  const boughtBuildings = ["Farm", "Mine"].map((id) => ({ id, amount: 1, producedValue: 0 }));
  const page = await ways[way](await tab({ stored: storedGame({ boughtBuildings }) }), 3 * DAY);
  const absence = { awayMs: 3 * DAY, countedMs: DAY, points: 432_000, expired: [], gained: { ore: 43_200 } };
  expect([await absenceOf(page), await storedPoints(page)]).toEqual([absence, 432_000]);
  await close(page);
  const again = await tab();
  expect([await absenceOf(again), await pointsOf(again)]).toEqual([null, 432_000]);
});

test("the terms of an absence are options, and it is told until it is dismissed", async () => {
  const page = await tab({ offline: { rate: 0.25, capMs: 2000, afterMs: 1000 } });
  await pass(4000);
  await pass(500);
  expect([await pointsOf(page), (await absenceOf(page)).countedMs]).toEqual([5 + 5, 2000]);
  await page.evaluate(() => game.dismissAbsence());
  expect(await absenceOf(page)).toBe(null);
});

test("with the clock set back the game runs on, even through a reload, and correcting it pays nothing", async () => {
  const first = await tab();
  await setDateBy(-DAY);
  await pass(2000);
  expect(await pointsOf(first)).toBe(20);
  await close(first);
  const page = await tab();
  await pass(3000);
  await setDateBy(DAY);
  await pass(1000);
  expect([await pointsOf(page), await absenceOf(page)]).toEqual([60, null]);
});

test.each([
  ["a new game", () => game.replace()],
  ["an import", () => game.import(game.exportText())],
])("%s made while the clock is behind gains nothing from its correction", async (_, swap) => {
  const page = await tab();
  await setDateBy(-DAY);
  await page.evaluate(swap);
  await setDateBy(DAY);
  expect(await pointsOf(page)).toBe(0);
});

test("a clock set forward pays once, and that time isn't paid again when it really comes", async () => {
  const page = await tab();
  for (const ms of [HOUR, -HOUR, HOUR, -HOUR]) await setDateBy(ms);
  await pass(1000);
  expect(await pointsOf(page)).toBe(18_010);
  await close(page);
  await pass(3 * HOUR);
  expect(await absenceOf(await tab())).toMatchObject({ awayMs: 2 * HOUR, points: 36_000 });
});

test("a year mistyped and corrected costs only the day that it paid", async () => {
  const page = await tab();
  await setDateBy(70 * 365 * DAY);
  await close(page);
  await setDateBy(-70 * 365 * DAY);
  await close(await tab());
  await pass(DAY + HOUR);
  expect(await pointsOf(await tab())).toBe(432_000 + 18_000);
});

test("after a real absence of years, a clock that falls back to 1970 and is corrected pays nothing", async () => {
  const page = await tab({ stored: storedGame({ paidUntil: NOW - 1000 * DAY }) });
  await setDateBy(-NOW);
  await setDateBy(NOW);
  expect(await pointsOf(page)).toBe(432_000);
});

test("it saves on a lasting change, on a timer, and when the page is hidden or closed, and not on each frame", async () => {
  const page = await tab({ stored: storedGame({ noPoints: 1000 }) });
  await pass(1000);
  await click(page);
  expect(await storedPoints(page)).toBe(1000);
  await page.evaluate(() => game.act(t.buyBuilding, mine));
  expect(await storedPoints(page)).toBe(911);
  await page.evaluate(() => t.buyBuilding(game.save, mine));
  await pass(1000);
  expect(await storedPoints(page)).toBe(911 - 114 + 10);
  await pass(4000);
  expect(await storedPoints(page)).toBe(807);
  await pass(1000);
  expect(await storedPoints(page)).toBe(857);
  await click(page);
  await page.evaluate(() => hide());
  expect(await storedPoints(page)).toBe(858);
  await click(page);
  await close(page);
  expect(await storedPoints(await blankTab())).toBe(859);
});

test("a game in Decimals is paid and stored past a double", async () => {
  const boughtBuildings = [{ id: "Mine", amount: "2e400", bought: 0, producedValue: 0 }];
  const page = await blankTab({ stored: storedGame({ version: 2, boughtBuildings, paidUntil: NOW - 60_000 }) });
  await page.evaluate(() => play({ Decimal }));
  const ore = await page.evaluate(() =>
    [game.absence.gained.ore, JSON.parse(localStorage.farm).resources.ore].map(String),
  );
  expect(ore).toEqual(["6e+401", "6e+401"]);
});

test("in a Pinia store, the state is reactive, a frame re-runs no power, and a replacement is seen whole", async () => {
  const page = await blankTab({ stored: storedGame({ noPoints: 500, note: "old" }) });
  const seen = await page.evaluate(async () => {
    const store = defineStore("game", () => {
      const game = createVueGame({ content, key: "farm" });
      return { game, save: game.save };
    })(createPinia());
    const seen = [];
    const look = () => seen.push([store.game.status, tuned.allBuildingPower(store.save), store.save.note].join());
    vue.watchEffect(look, { flush: "sync" });
    const points = vue.computed(() => store.save.noPoints);
    await store.game.start();
    store.game.act(tuned.buyBuilding, farm);
    seen.push(points.value);
    for (let i = 0; i < 4; i++) pass(250);
    seen.push(points.value);
    await store.game.replace();
    return seen;
  });
  expect(seen).toEqual(["stopped,10,", "opening,10,", "playing,10,old", "playing,20,old", 386, 406, "playing,10,"]);
});
