import Decimal from "break_infinity.js";
import * as plain from "tickfold";
import { describe, expect, test } from "vitest";
import { json } from "../support/build.js";
import { ways } from "../support/entries.js";

const times = (value, target) => [{ value, targets: [target], configuration: { type: "Multiplicative" } }];
const yard = () => ({
  buildings: [
    { id: "Hen", baseValue: 1, basePrice: 10 },
    { id: "Barn", baseValue: 0.1, basePrice: 200, produces: "Hen" },
  ],
  upgrades: [
    { id: "Almanac", price: 50, effects: [] },
    { id: "Feed", price: 100, unlockConditions: ["Almanac"], effects: times(3, "Hen") },
  ],
  start: { Hen: 1 },
});
const [goal, effort] = ["Points >= 1e5", 0.05];

describe.each(ways)("$way", ({ t, hold }) => {
  test.each([{}, { Decimal }])("a plan changes nothing, and plays back as it says", (type) => {
    const content = yard();
    const save = hold(t.newSave(content, type));
    const before = json(t.toStoredSave(save));
    const { seconds, purchases } = t.planPurchases(save, content, { goal, effort });
    expect(json(t.toStoredSave(save))).toEqual(before);
    expect(new Set(purchases.map(({ id }) => id))).toEqual(new Set(["Hen", "Barn", "Almanac", "Feed"]));

    let now = 0;
    for (const { id, quantity, time } of purchases) {
      expect(quantity.constructor).toBe(type.Decimal ?? Number);
      t.applyGameTick(save, { seconds: time - now });
      now = time;
      const item = [...content.buildings, ...content.upgrades].find((it) => it.id === id);
      expect((item.effects ? t.buyUpgrade : t.buyBuilding)(save, item, quantity).ok).toBe(true);
    }
    expect(t.getSecondsUntil(save, goal)).toBeCloseTo(seconds - now, 6);
  });

  test("a plan doesn't depend on what the engine was asked before, nor on calls made during it", () => {
    const content = yard();
    const expected = plain.planPurchases(plain.newSave(content), content, { goal });
    const save = hold(t.newSave(content));
    t.getShop(save, { ...content, upgrades: [{ id: "Other", price: 1, effects: times(9, "Hen") }] });
    const reports = [];
    const onProgress = (progress) => {
      reports.push(progress);
      t.applyGameTick(t.newSave(content), { seconds: 5 });
      t.allBuildingPower(save);
    };
    expect(t.planPurchases(save, content, { goal, onProgress })).toEqual(expected);
    expect(reports.length).toBeGreaterThan(1);
    expect(reports.map((it) => it.fraction)).toEqual(reports.map((it) => it.fraction).toSorted((a, b) => a - b));
    expect(reports.every((it) => it.fraction > 0 && it.fraction < 1 && it.seconds >= expected.seconds)).toBe(true);
  });

  test("throwing from onProgress ends a search, and the engine goes on", () => {
    const [content, stop] = [yard(), { reason: "enough" }];
    const save = hold(t.newSave(content));
    const onProgress = () => {
      throw stop;
    };
    expect(() => t.planPurchases(save, content, { goal, effort: 1000, onProgress })).toThrow(stop);
    expect(t.allBuildingPower(save)).toBe(1);
  });

  test("a goal may read what nothing else does", () => {
    const content = { ...yard(), resources: ["pearls"] };
    const save = hold(t.newSave(content));
    save.resources.pearls = 3;
    expect(t.planPurchases(save, content, { goal: "Points >= pearls", effort }).seconds).toBeCloseTo(3, 6);
  });

  test.each([
    [undefined, "INVALID_TYPE", "goal"],
    [{ goal: "Points >=" }, "INVALID_FORMULA", "goal"],
    [{ goal, effort: 0 }, "INVALID_VALUE", "effort"],
    [{ goal, effort: 1001 }, "LIMIT_EXCEEDED", "effort"],
    [{ goal, clicksPerSecond: -1 }, "INVALID_VALUE", "clicksPerSecond"],
    [{ goal, onProgress: true }, "INVALID_TYPE", "onProgress"],
    [{ goal, efort: 2 }, "INVALID_VALUE", "efort"],
  ])("the options %j are refused", (options, code, path) => {
    const save = hold(t.newSave(yard()));
    expect(() => t.planPurchases(save, yard(), options)).toThrow(expect.objectContaining({ code, path }));
  });
});
