// What the engine returns, or puts in a save, can be cloned, and so can go to IndexedDB or a worker.
import * as plain from "tickfold";
import { describe, expect, test } from "vitest";
import { reactive, toRaw } from "vue";
import { waysWithPinia } from "../support/amounts.js";
import { json, modifier } from "../support/build.js";
import { argumentsOf, playsOf } from "../support/calls.js";
import { games } from "../support/economy.js";
import { check } from "../support/generate.js";
import { orchard } from "../support/orchard.js";

describe.each(waysWithPinia)("$way", ({ t, hold }) => {
  const withFieldsOfApp = (save) => ({
    ...save,
    settings: { sound: [1], seen: new Set([{ id: 1 }]), notes: new Map([["a", { b: 2 }]]), since: new Date(0) },
    boughtBuildings: save.boughtBuildings.map((building) => ({ ...building, crew: [{ name: "Ada" }] })),
  });

  test("no result holds a proxy", async () => {
    await check(6, playsOf(games["a whole economy"], 60), ({ game, calls }) => {
      const { content, save: raw } = json(game);
      const save = hold(withFieldsOfApp(raw));
      t.addModifier(save, "Mouse", { ...modifier("gloves", null, { MulFactor: 2 }), art: { frames: [1] } });
      for (const call of calls) {
        const [name, [first, ...rest]] = [call[0], argumentsOf(call, { content, save })];
        const result = t[name](name === "loadSave" ? hold(json(t.toStoredSave(save))) : first, ...rest);
        expect(() => structuredClone(result), name).not.toThrow();
      }
    });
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
