// Format 2, and what a stored save keeps that the engine doesn't know.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { amountWays, decimalWays, marked, waysWithPinia } from "../support/amounts.js";
import { doubler, farm, json, modifier } from "../support/build.js";
import { outcome } from "../support/entries.js";
import { orchard } from "../support/orchard.js";

// Frozen: every release must open it as it is.
const fixture = () => JSON.parse(readFileSync(new URL("../fixtures/version-2.json", import.meta.url), "utf8"));
const { content, Tree, Sawmill } = orchard();

describe.each(decimalWays)("$way, in $type", ({ t, hold, Decimal, of }) => {
  test("version 2 opens whole", () => {
    const { save, warnings } = t.loadSave(fixture(), content, { Decimal });
    expect(warnings).toEqual([]);
    expect([save.version, save.boughtBuildings[0].nickname]).toEqual(["1.4.2", "Old oak"]);
    expect(save.noPoints.eq_tolerance(of("1.5e400"), 1e-12)).toBe(true);
    expect(t.allBuildingPower(hold(save)).toNumber()).toBe(12.5 * 2 * 2 ** 3 * (1 + 4) * 2);
    expect(t.getBuildingPriceForQuantity(hold(save), Tree).toNumber()).toBe(80);
    expect(t.toStoredSave(hold(save))).toEqual(fixture());
  });
});

describe.each(amountWays)("$way, in $type", ({ t, hold, Decimal }) => {
  const load = (stored, withContent = content) => t.loadSave(json(stored), withContent, { Decimal });
  const oldest = { noPoints: 5, boughtBuildings: [], boughtUpgrades: [] };

  test("text that is no amount is quoted, wherever it stands", () => {
    const building = { id: "Tree", amount: 1, producedValue: "1,5" };
    const flaws = {
      noPoints: { noPoints: "1,5" },
      "boughtBuildings[0].producedValue": { boughtBuildings: [building] },
      "resources.old.oak": { resources: { old: "other", "old.oak": "1,5" } },
      "unknownItems.buildings[0].building.producedValue": {
        unknownItems: { buildings: [{ position: 0, building }], upgrades: [] },
      },
    };
    for (const [path, flaw] of Object.entries(flaws)) {
      expect(() => load({ ...oldest, ...flaw }, { ...content, resources: [...content.resources, "old.oak"] })).toThrow(
        expect.objectContaining({ code: "INVALID_TYPE", path, message: `${path} must be a number, but is "1,5"` }),
      );
    }
    expect(() => t.toStoredSave({ ...oldest, noPoints: "1,5" })).toThrow('noPoints must be a number, but is "1,5"');
  });

  test("an older save gains what a new game has, but for its points", () => {
    const { noPoints: _, levels, modifiers, tick, ...gained } = t.newSave(content, { Decimal });
    const { save } = load(oldest);
    expect({ levels, modifiers, tick, ...save, noPoints: 5 }).toEqual({
      levels,
      modifiers,
      tick,
      ...gained,
      noPoints: 5,
    });
    expect(Number(save.noPoints)).toBe(5);
  });

  test("unknown resources, levels and earnings are reported, survive play, and return with the content", () => {
    const stored = {
      ...oldest,
      version: 2,
      noPoints: 500,
      boughtUpgrades: ["magic"],
      resources: { mana: 7.5 },
      levels: { magic: 4 },
      earned: { mana: 9 },
    };
    const { save: opened, warnings } = load(stored);
    expect(warnings.map(({ code, path }) => `${code} ${path}`)).toEqual(
      expect.arrayContaining(["UNKNOWN_ID boughtUpgrades[0]", "UNKNOWN_ID resources.mana"]),
    );
    const save = hold(opened);
    t.buyBuilding(save, Tree);
    t.applyGameTick(save, { seconds: 1 });
    const magic = { ...doubler("magic", "Tree"), maxLevel: 9, unlockConditions: ["earned(mana) > 0"] };
    const wider = { ...content, resources: [...content.resources, "mana"], upgrades: [...content.upgrades, magic] };
    const restored = load(t.toStoredSave(save), wider);
    expect(restored.warnings).toEqual([]);
    const formulas = ["mana", "magic", "earned(mana)", "rate(Points)"];
    expect(formulas.map((formula) => Number(t.evaluate(restored.save, formula)))).toEqual([7.5, 4, 9, 32]);
  });

  test("an unknown resource past a double is kept to the digit, or refused without Decimal", () => {
    const stored = { ...oldest, version: 2, resources: { mana: "1.5e+400" } };
    const { value, code } = outcome(() => t.toStoredSave(hold(load(stored).save)).resources.mana);
    expect(["1.5e+400", ...(Decimal ? [] : ["LIMIT_EXCEEDED"])]).toContain(value ?? code);
  });

  test("the app's fields on a building come back, and today's definition wins", () => {
    const save = hold(t.newSave(content, { Decimal }));
    t.buyBuilding(save, Sawmill);
    for (const building of save.boughtBuildings) Object.assign(building, { crew: [{ name: "Ada" }], paint: null });
    const stored = t.toStoredSave(save);
    expect(JSON.stringify(stored)).not.toContain(Tree.story);
    const retold = { ...Tree, story: "Bears more", baseValue: 3 };
    const today = { ...content, buildings: [retold, content.buildings[1], { ...Sawmill, paint: "red" }] };
    expect(marked(load(stored, today).save.boughtBuildings, Decimal)).toMatchObject([
      { ...retold, crew: [{ name: "Ada" }], paint: null },
      { ...Sawmill, crew: [{ name: "Ada" }], paint: "red" },
    ]);
  });

  test("the app's fields on an unknown building wait for the content to have it again", () => {
    const moon = { id: "Moon", amount: 2.5, bought: 1, producedValue: 8, flag: { colour: "blue" } };
    let stored = { ...oldest, version: 2, boughtBuildings: [moon] };
    for (let i = 0; i < 2; i++) stored = t.toStoredSave(hold(load(stored).save));
    expect(stored.boughtBuildings[0]).toEqual(moon);
    const wider = { ...content, buildings: [...content.buildings, { id: "Moon", baseValue: 1, basePrice: 1 }] };
    expect(load(stored, wider).save.boughtBuildings[0].flag).toEqual(moon.flag);
  });
});

describe.each(waysWithPinia)("$way", ({ t, hold }) => {
  const [Farm, plough] = [{ id: "Farm", baseValue: 10, basePrice: 10 }, doubler("plough", "Farm")];
  const clicker = { buildings: [Farm], upgrades: [plough] };
  const reload = (save) => t.loadSave(json(t.toStoredSave(save)), clicker).save;
  const anyType = [
    7,
    "many",
    true,
    null,
    ["Farm", "x"],
    [{ id: 1 }],
    { a: "b", deep: { c: [1] } },
    { gold: 5, zone: -1 },
  ];

  test.each(["resources", "levels", "earned", "version"].flatMap((key) => anyType.map((value) => [key, value])))(
    "a game whose own %s is %j plays on and gets it back",
    (key, value) => {
      const save = hold({ ...farm(1000), [key]: json(value) });
      t.buyBuilding(save, Farm);
      t.buyUpgrade(save, plough);
      t.addModifier(save, "Farm", modifier("rain", 60, { MulFactor: 2 }));
      t.applyClick(save);
      expect(t.applyGameTick(save, { seconds: 2 }).points).toBe(120);
      expect(t.getShop(save, clicker)).toHaveLength(1);
      expect(t.simulate(save, clicker, { seconds: 1 }).save[key]).toEqual(value);
      // Without the content, a record of numbers can't be told from the engine's own amounts.
      const looksLikeAmounts = value?.gold && ["resources", "earned"].includes(key);
      expect(t.toStoredSave(save).version).toBe(looksLikeAmounts ? 2 : 1);
      const reloaded = reload(hold(reload(save)));
      expect([reloaded[key], t.allBuildingPower(reloaded)]).toEqual([value, 40]);
      t.prestigeReset(save);
      expect([save[key], save.noPoints]).toEqual([value, 0]);
    },
  );

  test("a new game of a plain clicker stores version 1", () => {
    expect(t.toStoredSave(hold(t.newSave(clicker))).version).toBe(1);
  });
});
