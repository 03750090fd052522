import * as tuned from "tickfold/vue";
import { describe, expect, test } from "vitest";
import { reactive, readonly } from "vue";
import { building, doubler, effect, farm, game, json, modifier, upgrade } from "../support/build.js";
import { outcome, ways } from "../support/entries.js";

const holes = (length) => Object.assign([], { length });
const withModifiers = (modifiers) => ({ ...farm(), modifiers });

describe.each(ways)("$way", ({ t, hold }) => {
  test.each([
    ["INVALID_TYPE", "boughtBuildings[0].amount", game([building("Farm", 1, "3")])],
    ["INVALID_VALUE", "boughtBuildings[1].amount", game([building("Farm", 1, 1), building("Mine", 1, 0.5)])],
    ["INVALID_TYPE", "boughtBuildings[0]", game(holes(2))],
    ["DUPLICATE_ID", "boughtUpgrades[1].id", game([], [upgrade("u"), upgrade("u")])],
    ["RESERVED_ID", "boughtBuildings[0].id", game([building("Mouse", 1, 1)])],
    [
      "INVALID_TYPE",
      "boughtUpgrades[0].effects[0].targets[1]",
      game([], [upgrade("u", effect("Additive", 1, ["a", 2]))]),
    ],
    [
      "INVALID_TARGET",
      "boughtUpgrades[0].effects[0].targets[0]",
      game([], [upgrade("u", effect("ProductionShare", 1, ["Farm"]))]),
    ],
    [
      "INVALID_VALUE",
      "modifiers.Farm[0].effects[0].value",
      withModifiers({ Farm: [modifier("x", 1, { MulFactor: -1 })] }),
    ],
    ["INVALID_TYPE", "modifiers", withModifiers(new Map([["Farm", []]]))],
    ["RESERVED_ID", "modifiers.__proto__", withModifiers(JSON.parse('{"__proto__": []}'))],
    ["LIMIT_EXCEEDED", "boughtBuildings", game(holes(10_001))],
    ["LIMIT_EXCEEDED", "boughtUpgrades", game([], holes(2 ** 32 - 1))],
    ["LIMIT_EXCEEDED", "modifiers", withModifiers({ a: holes(600_000), b: holes(600_000) })],
  ])("%s at %s", (code, path, save) => {
    expect(outcome(() => t.allBuildingPower(hold(save)))).toEqual({ code, path });
    expect(t.allBuildingPower(hold(farm()))).toBe(10);
  });

  test("a modifier is not added to a list that isn't one", () => {
    const save = hold(withModifiers({ Farm: {} }));
    expect(outcome(() => t.addModifier(save, "Farm", modifier("x", 1)))).toEqual({
      code: "INVALID_TYPE",
      path: "modifiers.Farm",
    });
    expect(Object.keys(save.modifiers.Farm)).toEqual([]);
  });

  test.each([{ modifiers: { hardMode: true } }, { modifiers: ["hard"] }, { modifiers: "hard" }, { tick: "tock" }])(
    "a field of the app's own under one of the engine's names is never overwritten: %j",
    (fields) => {
      const reset = { ...upgrade("reset"), resets: ["Points", "Modifier"] };
      const commands = [
        (save) => t.addModifier(save, "hardMode", modifier("x", 1)),
        (save) => t.applyGameTick(save, { ticks: 60, autobuy: [] }),
        (save) => t.applyOfflineProgress(save, 1000),
        (save) => t.buyUpgrade(save, reset),
        (save) => t.prestigeReset(save),
        (save) => t.removeModifiers(save, "hardMode", "x"),
        (save) => t.tickModifiers(save),
      ];
      for (const command of commands) {
        const save = hold({ ...farm(100), ...json(fields) });
        outcome(() => command(save));
        expect(save, String(command)).toMatchObject(fields);
      }
    },
  );

  test("a message names the cause", () => {
    const typo = hold(game([], [upgrade("u", effect("Multiplicatve", 2, ["Farm"]))]));
    expect(() => t.mousePower(typo)).toThrow(
      /configuration.type must be one of "Additive", .*, but is "Multiplicatve"$/,
    );
    expect(() => t.buyBuilding(hold(farm()), building("Farm", 1, 1), 1e6 + 1)).toThrow(
      "quantity must be at most 1000000, but is 1000001",
    );
  });

  test("a getter that throws is refused with its cause, and isn't remembered", () => {
    const save = hold(farm());
    let failure = new Error("offline");
    Object.defineProperty(save.boughtBuildings[0], "baseValue", {
      get() {
        if (failure) throw failure;
        return 4;
      },
    });
    expect(() => t.allBuildingPower(save)).toThrow(expect.objectContaining({ code: "UNREADABLE", cause: failure }));
    failure = undefined;
    expect(t.allBuildingPower(save)).toBe(4);
  });

  test("a getter may call the engine in the middle of a read", () => {
    const other = game([building("Mine", 3, 1)], [doubler("pick", "Mine")]);
    const save = hold(game([building("Farm", 1, 2)], [doubler("plough", "Farm")]));
    Object.defineProperty(save.boughtBuildings[0], "baseValue", { get: () => t.allBuildingPower(other) });
    expect(t.explainPower(save, "Farm").steps.map(({ id, result }) => [id, result])).toEqual([
      ["Farm", 6],
      ["Farm", 12],
      ["plough", 24],
    ]);
  });

  test("a write that fails takes back those before it", () => {
    const save = hold(game([building("Farm", 10, 1), Object.freeze(building("Mine", 10, 1))], [], 500));
    t.addModifier(save, "Farm", modifier("x", 1, { MulFactor: 2 }));
    const before = json(save);
    expect(outcome(() => t.applyGameTick(save))).toEqual({
      code: "UNWRITABLE",
      path: "boughtBuildings[1].producedValue",
    });
    Object.defineProperty(save, "noPoints", { writable: false });
    expect(outcome(() => t.buyUpgrade(save, upgrade("u")))).toEqual({ code: "UNWRITABLE", path: "noPoints" });
    expect(outcome(() => t.prestigeReset(save)).code).toBe("UNWRITABLE");
    expect(save).toEqual(before);
  });

  test("a read of many counters shows nothing of a tick that was taken back", () => {
    const mills = Array.from({ length: 12 }, (_, i) => building(`Mill ${i}`, 10, 1));
    Object.defineProperty(mills[1], "producedValue", { writable: false });
    const save = hold(game(mills));
    const produced = () => t.evaluate(save, "produced(Building)");
    expect(produced()).toBe(0);
    expect(outcome(() => t.applyGameTick(save)).code).toBe("UNWRITABLE");
    expect(produced()).toBe(0);
  });

  test("fields that a function doesn't need are not read", () => {
    const save = hold(game([building("Farm", 10, 1)], [doubler("plough", "Farm")]));
    const forbid = (owner, ...keys) =>
      keys.forEach((key) => Object.defineProperty(owner, key, { get: expect.unreachable }));
    forbid(save, "noPoints", "tick", "theme");
    forbid(save.boughtBuildings[0], "producedValue", "basePrice", "priceGrowth");
    forbid(save.boughtUpgrades[0], "price", "unlockConditions");
    expect(t.allBuildingPower(save)).toBe(20);
  });
});

test("a read-only proxy, which would ignore writes, is refused", () => {
  expect(outcome(() => tuned.applyGameTick(readonly(reactive(farm())))).code).toBe("UNWRITABLE");
  const save = reactive(game([readonly(building("Farm", 10, 1))], [], 100));
  expect(outcome(() => tuned.buyBuilding(save, building("Farm", 10, 1))).code).toBe("UNWRITABLE");
  expect(outcome(() => tuned.applyGameTick(save)).code).toBe("UNWRITABLE");
  expect(save.noPoints).toBe(100);
});
