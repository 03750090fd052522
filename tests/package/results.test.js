// What the engine returns, or puts in a save, can be cloned, and so can go to IndexedDB or a worker.
import * as plain from "tickfold";
import { describe, expect, test } from "vitest";
import { reactive, toRaw } from "vue";
import { waysWithPinia } from "../support/amounts.js";
import { json, modifier } from "../support/build.js";
import { randomCall } from "../support/calls.js";
import { randomGames } from "../support/economy.js";
import { randomness } from "../support/generate.js";
import { orchard } from "../support/orchard.js";

describe.each(waysWithPinia)("$way", ({ t, hold }) => {
  const withFieldsOfApp = (save) => ({
    ...save,
    settings: { sound: [1], seen: new Set([{ id: 1 }]), notes: new Map([["a", { b: 2 }]]), since: new Date(0) },
    boughtBuildings: save.boughtBuildings.map((building) => ({ ...building, crew: [{ name: "Ada" }] })),
  });

  test("no result holds a proxy", () => {
    const random = randomness(1);
    const { content, save: raw } = randomGames["a whole economy"](random, plain);
    const save = hold(withFieldsOfApp(raw));
    t.addModifier(save, "Mouse", { ...modifier("gloves", null, { MulFactor: 2 }), art: { frames: [1] } });
    for (let step = 0; step < 300; step++) {
      const [name, args] = randomCall(random, save, hold(json(t.toStoredSave(save))), content);
      const result = t[name](...args);
      expect(() => structuredClone(result), name).not.toThrow();
    }
  });

  test("a stored save has the app's data, and none of a store's own", () => {
    const save = withFieldsOfApp(t.newSave(orchard().content));
    const stored = t.toStoredSave(hold(save));
    expect(Object.keys(stored).sort()).toEqual([...Object.keys(save), "version"].sort());
    expect(structuredClone(stored).settings).toEqual(save.settings);
  });

  if (t === plain) return;

  test("reactive content leaves no proxy in a save or a shop", () => {
    const content = reactive(orchard().content);
    const save = hold(t.newSave(content));
    t.applyGameTick(save, { seconds: 1, autobuy: [...content.upgrades.slice(2, 5), ...content.buildings] });
    const results = [
      toRaw(save.$state ?? save),
      t.getShop(save, content),
      t.simulate(save, content, { seconds: 60 }),
      t.loadSave(t.toStoredSave(save), content),
    ];
    expect(structuredClone(results)).toEqual(results);
  });
});
