import { describe, expect, test } from "vitest";
import { building, doubler, effect, farm, game, json, modifier, upgrade } from "../support/build.js";
import { outcome, ways } from "../support/entries.js";

const HOUR = 3_600_000;

describe.each(ways)("$way", ({ t, hold }) => {
  const frenzy = () => {
    const save = hold(farm());
    t.addModifier(save, "Farm", modifier("frenzy", 30 * 60, { MulFactor: 7 }));
    return save;
  };

  test("powers of each building, of all, and of a click", () => {
    const share = upgrade("share", effect("ProductionShare", 0.5, ["Mouse"]));
    const save = hold(game([building("Farm", 10, 2), building("Mine", 5, 1)], [doubler("plough", "Farm"), share]));
    const each = ["Farm", { id: "Mine" }, "Moon"].map((item) => t.getBoughtBuildingPower(save, item));
    expect([...each, t.allBuildingPower(save), t.mousePower(save)]).toEqual([40, 5, 0, 45, 23.5]);
  });

  test("a click pays, and stops at the largest number", () => {
    const save = hold(game([], [upgrade("u", effect("Multiplicative", 1e308, ["Mouse"]))]));
    expect([t.applyClick(save), save.noPoints, t.applyClick(save), save.noPoints]).toEqual([
      1e308,
      1e308,
      1e308,
      Number.MAX_VALUE,
    ]);
  });

  test("a tick adds no field to a save without modifiers", () => {
    const save = hold(farm());
    expect(t.applyGameTick(save, { ticks: 30 })).toEqual({ points: 5, expired: [] });
    expect(save).toEqual(game([building("Farm", 10, 1, { producedValue: 5 })], [], 5));
  });

  test("base price 1, growth 10 and a balance of 111 buys 3, leaving 0", () => {
    const [save, item] = [
      hold(game([], [], 111)),
      { id: "Farm", baseValue: 1, basePrice: 1, priceGrowth: 10, text: "kept" },
    ];
    expect(t.getMaxAffordable(save, item)).toBe(3);
    expect(t.buyBuilding(save, item, 4)).toEqual({ ok: false, reason: "unaffordable" });
    expect(t.buyBuilding(save, item, 3)).toEqual({ ok: true, price: 111 });
    expect(save).toEqual(game([{ ...item, amount: 3, producedValue: 0 }]));
  });

  test("a refused upgrade says why", () => {
    const save = hold(farm(150));
    const locked = { ...upgrade("locked"), unlockConditions: [{ type: "Upgrade", id: "other" }] };
    const offers = [upgrade("u"), upgrade("u"), locked, upgrade("dear")];
    expect(offers.map((offer) => t.buyUpgrade(save, offer).reason)).toEqual([
      undefined,
      "already bought",
      "locked",
      "unaffordable",
    ]);
    expect(t.getUnlockedUpgrades(save, offers.slice(1))[1]).toBe(offers[3]);
  });

  test("10 a second, ×7 for 30 s, away an hour at rate 1 pays 37,800", () => {
    expect(t.applyOfflineProgress(frenzy(), HOUR, { rate: 1 })).toEqual({
      points: 37_800,
      expired: [{ target: "Farm", source: "frenzy" }],
    });
  });

  test("away for −8 hours pays nothing and ages nothing", () => {
    const save = frenzy();
    expect(t.applyOfflineProgress(save, -8 * HOUR)).toEqual({ points: 0, expired: [] });
    expect(save).toEqual(frenzy());
  });

  test("1e308 gaining 1e308 is Number.MAX_VALUE, also after JSON", () => {
    const save = hold(game([building("Farm", 1e308, 1)], [], 1e308));
    t.applyGameTick(save, { ticks: 60 });
    const loaded = t.loadSave(json(t.toStoredSave(save)), { buildings: save.boughtBuildings, upgrades: [] }).save;
    expect([save.noPoints, loaded.noPoints]).toEqual([Number.MAX_VALUE, Number.MAX_VALUE]);
  });

  test("ticks: NaN is refused and changes nothing", () => {
    const save = frenzy();
    expect(outcome(() => t.applyGameTick(save, { ticks: NaN }))).toEqual({ code: "INVALID_VALUE", path: "ticks" });
    expect(save).toEqual(frenzy());
  });

  test("a modifier is attached as a stamped copy that keeps the app's fields", () => {
    const [save, coin] = [frenzy(), { ...modifier("coin", 10, { AddPercent: 1 }), icon: "🪙" }];
    t.tickModifiers(save, 5);
    t.addModifier(save, "Mouse", coin);
    coin.effects[0].value = 99;
    expect(save.modifiers.Mouse).toEqual([
      { ...modifier("coin", 10, { AddPercent: 1 }), icon: "🪙", createdAtTick: 5 },
    ]);
  });

  test("stacking rules, stacks and removal", () => {
    const save = frenzy();
    const stacks = () => t.getModifierStacks(save, "Farm").map(Object.values);
    t.tickModifiers(save, 800);
    t.addModifier(save, "Farm", modifier("frenzy", 50), { stacking: "extend" });
    for (let i = 0; i < 3; i++) t.addModifier(save, "Farm", modifier("coin", null, { FlatFps: i }), { maxStacks: 2 });
    expect(stacks()).toEqual([
      ["frenzy", 1, 1050],
      ["coin", 2, null],
    ]);
    expect(t.getModifierAggregate(save, "Farm")).toEqual({ flatFps: 3, addPercent: 0, mulFactor: 1 });
    t.addModifier(save, "Farm", modifier("frenzy", 50), { stacking: "refresh" });
    expect([t.removeModifiers(save, "Farm", "coin"), stacks()]).toEqual([2, [["frenzy", 1, 50]]]);
  });

  test("a modifier that is overdue counts for nothing, and drops at the next tick", () => {
    const save = frenzy();
    t.addModifier(save, "Farm", modifier("slow", 9000, { MulFactor: 2 }));
    save.tick = 5000;
    expect(t.allBuildingPower(save)).toBe(20);
    expect(t.getModifierStacks(save, "Farm")).toEqual([{ source: "slow", count: 1, remainingTicks: 4000 }]);
    expect(t.explainPower(save, "Farm").steps.map(({ id }) => id)).toEqual(["Farm", "Farm", "slow"]);
    expect(t.tickModifiers(save, 0)).toEqual([{ target: "Farm", source: "frenzy" }]);
  });

  test.each(["constructor", "hasOwnProperty", "toString", "0", "", "Café ☕", "\ud800"])(
    "the id %j is ordinary",
    (id) => {
      const save = hold(game([building(id, 1, 1)]));
      expect(t.allBuildingPower(save)).toBe(1);
      t.addModifier(save, "Mouse", modifier("other", null));
      for (const factor of [2, 3]) t.addModifier(save, id, modifier("x", factor, { MulFactor: factor }));
      expect(t.getBoughtBuildingPower(save, id)).toBe(6);
      expect(t.tickModifiers(save, 2)).toEqual([{ target: id, source: "x" }]);
      expect(t.allBuildingPower(save)).toBe(3);
    },
  );

  test("null stands for an absent field", () => {
    const save = hold({
      ...game([building("Farm", 10, 1, { priceGrowth: null })], [], 11),
      modifiers: null,
      tick: null,
    });
    t.addModifier(save, "Farm", { ...modifier("x", 1, { MulFactor: 6 }), createdAtTick: null }, null);
    expect(t.buyBuilding(save, save.boughtBuildings[0], null)).toEqual({ ok: true, price: 11 });
    expect(t.applyGameTick(save, { ticks: null }).points).toBe(2);
  });

  test("a definition that keeps its fields on its prototype is copied whole", () => {
    const save = hold(game([], [], 10));
    t.buyBuilding(save, Object.create({ id: "Farm", baseValue: 3, basePrice: 10 }));
    expect(t.allBuildingPower(save)).toBe(3);
  });

  test("prestige empties the game and keeps the app's fields", () => {
    const save = Object.assign(frenzy(), { tick: 5, theme: "dark", unknownItems: { buildings: [], upgrades: [] } });
    t.prestigeReset(save);
    expect(save).toEqual({ ...game(), modifiers: {}, tick: 0, theme: "dark" });
  });

  test("a preview, a ranking and a simulation agree, and change nothing", () => {
    const start = () => ({ ...farm(50), theme: "dark" });
    const [save, content] = [hold(start()), { buildings: [], upgrades: [doubler("plough", "Farm")] }];
    expect(t.previewPurchase(save, content.upgrades[0])).toEqual({ price: 100, allBuildingPower: 20, mousePower: 1 });
    expect(t.rankPurchases(save, content)).toEqual([
      { id: "plough", price: 100, gain: 10, waitSeconds: 5, paybackSeconds: 10 },
    ]);
    expect(t.simulate(save, content, { seconds: 6 })).toEqual({
      save: { ...game([building("Farm", 10, 1, { producedValue: 70 })], content.upgrades, 20), theme: "dark" },
      purchases: [{ id: "plough", time: 5, price: 100, production: 20 }],
      seconds: 6,
    });
    expect(save).toEqual(start());
  });

  test("validation reports mistyped fields beside wrong values, each once", () => {
    const broken = { ...upgrade("u", effect("Multiplicatve", true, ["Farms"])), price: -1 };
    const problems = t.validateContent({
      buildings: [null, { id: 7, baseValue: 1, basePrice: 1 }],
      upgrades: [broken],
    });
    expect(problems.map(({ path }) => path)).toEqual([
      "buildings[0]",
      "buildings[1].id",
      "upgrades[0].effects[0].value",
      "upgrades[0].effects[0].configuration.type",
      "upgrades[0].price",
      "upgrades[0].effects[0].targets[0]",
    ]);
  });
});
