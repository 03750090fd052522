import { describe, expect, test } from "vitest";
import { amountWays } from "../support/amounts.js";
import { upgrade } from "../support/build.js";

describe.each(amountWays)("$way, in $type", ({ t, hold, Decimal, of }) => {
  const maker = (produces, baseValue) => ({ id: "Maker", baseValue, basePrice: 1, produces });
  const start = (buildings, amounts) =>
    hold(t.newSave({ buildings, upgrades: [], resources: ["wood"], start: { Maker: 1, ...amounts } }, { Decimal }));

  test.each(["Points", "wood", "Hut"])("ticks that are each too small to show add up on 3e15 %s", (name) => {
    const save = start([maker(name, 6), { id: "Hut", baseValue: 0, basePrice: 1 }], { [name]: 3e15 });
    for (let i = 0; i < 600; i++) t.applyGameTick(save);
    expect(Math.abs(Number(t.evaluate(save, `${name} - 3e15`)) - 60)).toBeLessThanOrEqual(1);
  });

  test("clicks that are each too small to show add up", () => {
    const save = start([maker("Points", 0)], { Points: 4e17 });
    for (let i = 0; i < 1e4; i++) t.applyClick(save);
    // break_eternity.js moves in steps of about 3,000 there.
    expect(Math.abs(Number(t.evaluate(save, "Points - 4e17")) - 1e4)).toBeLessThan(4000);
  });

  test("a balance that the app sets owes nothing to earlier ticks", () => {
    const save = start([maker("Points", 6)], { Points: 3e15 });
    t.applyGameTick(save);
    save.noPoints = of(0);
    t.applyGameTick(save, { seconds: 1 });
    expect(Number(save.noPoints)).toBe(6);
  });

  test.each([
    [6, 10],
    [1, 60],
    [20, 3],
  ])("at %i a second, %i ticks buy what costs 1", (rate, ticks) => {
    const save = start([maker("Points", rate)]);
    for (let i = 0; i < ticks; i++) t.applyGameTick(save);
    expect(t.buyUpgrade(save, { ...upgrade("u"), price: 1 }).ok).toBe(true);
  });

  test.each([0.5, 0.01, "1 / 4"])("a price of %s isn't free", (basePrice) => {
    const [save, item] = [start([maker("Points", 0)]), { id: "Hut", baseValue: 1, basePrice }];
    expect(Number(t.getMaxAffordable(save, item))).toBe(0);
    expect(t.buyBuilding(save, item)).toEqual({ ok: false, reason: "unaffordable" });
    expect(Number(t.getOffer(save, item).costs.Points)).toBe(Number(t.evaluate(save, basePrice)));
  });
});
