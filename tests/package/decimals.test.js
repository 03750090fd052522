// Amounts past a double.
import { describe, expect, test } from "vitest";
import { computed } from "vue";
import { DECIMALS, decimalWays, waysWithPinia } from "../support/amounts.js";
import { effect, json, upgrade } from "../support/build.js";
import { outcome } from "../support/entries.js";

const Star = { id: "Star", baseValue: "1e400", basePrice: "1e500", priceGrowth: 10 };
const Dust = { id: "Dust", baseValue: 1, basePrice: 10, priceGrowth: 1 };
const lens = { ...upgrade("lens", effect("Multiplicative", "1E1000", ["Star"])), price: "1.5e450" };
const content = { buildings: [Star, Dust], upgrades: [lens], resources: ["light"] };

describe.each(decimalWays)("$way, in $type", ({ t, hold, Decimal, of }) => {
  const start = (Points) => hold(t.newSave({ ...content, start: { Points } }, { Decimal }));
  function log10(amount) {
    expect(amount.constructor).toBe(Decimal);
    return Number(amount.log10());
  }

  test("prices, powers and gains go past 1e308", () => {
    const save = start("2e502");
    expect(t.getMaxAffordable(save, Star).toNumber()).toBe(3);
    expect(log10(t.buyBuilding(save, Star).price)).toBe(500);
    t.buyUpgrade(save, lens);
    expect(log10(t.allBuildingPower(save))).toBe(1400);
    expect(log10(t.applyGameTick(save, { seconds: 100 }).points)).toBeCloseTo(1402, 9);
    expect(log10(save.noPoints)).toBeCloseTo(1402, 9);
  });

  test("a balance of exactly the quote buys", () => {
    for (const quantity of [1, 2, 13, 700, 54_321]) {
      const [save, item] = [start(0), { ...Star, basePrice: "1.16e500", priceGrowth: 1.15 }];
      save.noPoints = t.getOffer(save, item, quantity).costs.Points;
      expect(t.getMaxAffordable(save, item).toNumber()).toBe(quantity);
      expect([t.buyBuilding(save, item, quantity).ok, save.noPoints.toNumber()]).toEqual([true, 0]);
    }
  });

  test.each(["7e25", "1e51", "3.3e777"])("what a balance of %s can afford at a flat price is bought", (balance) => {
    const save = start(balance);
    const most = t.getMaxAffordable(save, Dust);
    expect(log10(most)).toBeCloseTo(log10(of(balance)) - 1, 9);
    expect(t.buyBuilding(save, Dust, most).ok).toBe(true);
    expect(save.boughtBuildings[0].amount).toEqual(most);
  });

  test("a result saturates", () => {
    expect(log10(t.evaluate(start(0), "10 ^ 1e300")) / 9e15).toBeCloseTo(1, 12);
  });

  test("an amount is stored as a number if it fits, and otherwise as text that loads to the same value", () => {
    const save = start("1e600");
    save.resources.light = of(116);
    t.buyBuilding(save, Star);
    t.applyGameTick(save, { ticks: 7 });
    const stored = json(t.toStoredSave(save));
    expect(stored).toMatchObject({
      version: 2,
      noPoints: "1e+600",
      boughtBuildings: [{ amount: 1, producedValue: expect.stringMatching(/^1\.16+\d*e\+399$/) }],
      resources: { light: 116 },
    });
    expect(t.loadSave(stored, content, { Decimal }).save).toEqual(save.$state ?? save);
    expect(outcome(() => t.loadSave(stored, content))).toEqual({ code: "LIMIT_EXCEEDED", path: "noPoints" });
  });

  test("the app's own amounts are never changed in place", () => {
    const [save, balance] = [start(0), of("1e510")];
    save.noPoints = balance;
    t.buyBuilding(save, Star, 9);
    expect(balance).toEqual(of("1e510"));
    expect(log10(save.noPoints)).toBeLessThan(510);
  });
});

describe.each(waysWithPinia)("$way", ({ t, hold }) => {
  test("a save in numbers saturates, and takes a Decimal as an argument", () => {
    const save = hold(t.newSave({ ...content, start: { Points: 100 } }));
    expect(t.evaluate(save, "1e400")).toBe(Number.MAX_VALUE);
    expect(DECIMALS.map(({ of }) => t.buyBuilding(save, Dust, of(2)).price)).toEqual([20, 20]);
  });

  test.each(DECIMALS)("a live save moves to $type when its balance does", ({ Decimal, of }) => {
    const save = hold(t.newSave({ ...content, start: { Points: 100 } }));
    t.buyBuilding(save, Dust, 3);
    expect(t.allBuildingPower(save)).toBe(3);
    save.noPoints = of(70);
    expect(t.allBuildingPower(save)).toBeInstanceOf(Decimal);
    t.applyGameTick(save, { seconds: 10 });
    expect([save.noPoints.toNumber(), save.boughtBuildings[0].producedValue.toNumber()]).toEqual([100, 30]);
  });
});

test.each(decimalWays.filter(({ way }) => way.includes("store")))(
  "a computed follows amounts that the store edits ($way, in $type)",
  ({ t, hold, Decimal }) => {
    const save = hold(t.newSave({ ...content, start: { Star: 1 } }, { Decimal }));
    const shown = computed(() => Number(t.allBuildingPower(save).log10()));
    expect(shown.value).toBe(400);
    save.boughtBuildings[0].amount = save.boughtBuildings[0].amount.mul("1e100");
    expect(shown.value).toBe(500);
  },
);
