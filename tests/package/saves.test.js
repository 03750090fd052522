import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { doubler, effect, json, upgrade } from "../support/build.js";
import { outcome, ways } from "../support/entries.js";

// The fixtures are frozen: every release must open them as they are.
const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
const content = {
  buildings: [
    { id: "Farm", baseValue: 10, basePrice: 10, text: "Grows" },
    { id: "Mine", baseValue: 50, basePrice: 100 },
  ],
  upgrades: [doubler("plough", "Farm")],
};

describe.each(ways)("$way", ({ t, hold }) => {
  const reload = (save, withContent = content) => t.loadSave(json(t.toStoredSave(hold(save))), withContent);

  test("version 1 opens whole", () => {
    const { save, warnings } = t.loadSave(fixture("version-1"), content);
    expect(warnings).toEqual([]);
    expect(t.allBuildingPower(save)).toBe((30 - 2) * 1.5 * 7 * 2 + (50 - 2) * 7);
    expect(t.getModifierStacks(save, "Building")).toEqual([{ source: "frenzy", count: 1, remainingTicks: 1199.5 }]);
    expect(save.boughtBuildings[0].text).toBe("Grows");
    expect(t.toStoredSave(hold(save))).toEqual(fixture("version-1"));
  });

  test("a save without a version opens whole", () => {
    const { save } = t.loadSave(fixture("unversioned"), content);
    expect(t.allBuildingPower(save)).toBe(40);
    expect(t.toStoredSave(hold(save))).toEqual({ ...fixture("unversioned"), version: 1, modifiers: {}, tick: 0 });
  });

  test("the app's fields pass through untouched, both ways", () => {
    const updatedAt = new Date();
    const { save } = t.loadSave({ ...fixture("unversioned"), updatedAt }, content);
    expect(t.toStoredSave(hold(save)).updatedAt).toBe(updatedAt);
  });

  test("playing changes neither the stored save nor one stored earlier", () => {
    const stored = fixture("version-1");
    const save = hold(t.loadSave(stored, content).save);
    const earlier = t.toStoredSave(save);
    save.modifiers.Farm[0].effects[0].value = 9;
    t.applyGameTick(save, { ticks: 9999 });
    expect([stored, earlier]).toEqual([fixture("version-1"), fixture("version-1")]);
  });

  test('a stored upgrade "gone" gives one warning, stays, and returns with the content', () => {
    const { save, warnings } = t.loadSave({ ...fixture("unversioned"), boughtUpgrades: ["gone", "plough"] }, content);
    expect(warnings).toEqual([
      { code: "UNKNOWN_ID", path: "boughtUpgrades[0]", message: expect.stringContaining('"gone"') },
    ]);
    expect(t.toStoredSave(reload(structuredClone(save)).save).boughtUpgrades).toEqual(["gone", "plough"]);
    const restored = reload(save, { ...content, upgrades: [...content.upgrades, doubler("gone", "Farm")] });
    expect([t.allBuildingPower(restored.save), restored.warnings, restored.save.unknownItems]).toEqual([
      80,
      [],
      undefined,
    ]);
  });

  test("an unknown building counts for nothing, not even for effects on every building", () => {
    const all = upgrade("plough", effect("Additive", 1, ["Building"]), effect("BuildingAdditiveNor", 1, ["Mouse"]));
    const { save } = t.loadSave(fixture("unversioned"), { buildings: [], upgrades: [all] });
    expect([t.allBuildingPower(hold(save)), t.mousePower(hold(save))]).toEqual([0, 1]);
  });

  test("unknown items survive an app that stores the list of ids itself", () => {
    const { save } = t.loadSave({ ...fixture("unversioned"), boughtUpgrades: ["gone"] }, content);
    const reopened = t.loadSave({ ...json(save), boughtUpgrades: ["lost"] }, content).save;
    expect(t.toStoredSave(reopened).boughtUpgrades).toEqual(["gone", "lost"]);
  });

  test.each([
    [{ version: 999, noPoints: "in some later format" }, "UNSUPPORTED_VERSION", "version"],
    [{ version: "1" }, "INVALID_TYPE", "version"],
    [{ noPoints: null }, "INVALID_TYPE", "noPoints"],
    [{ tick: -1 }, "INVALID_VALUE", "tick"],
    [{ boughtBuildings: [{ id: "Moon", amount: -1, producedValue: 0 }] }, "INVALID_VALUE", "boughtBuildings[0].amount"],
    [
      { modifiers: { Farm: [{ source: "x", effects: [], duration: 5 }] } },
      "INVALID_TYPE",
      "modifiers.Farm[0].duration",
    ],
  ])("%j is refused", (change, code, path) => {
    expect(outcome(() => t.loadSave({ ...fixture("version-1"), ...change }, content))).toEqual({ code, path });
  });
});
