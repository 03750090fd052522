import { describe, expect, test } from "vitest";
import { json, modifier } from "../support/build.js";
import { outcome, ways } from "../support/entries.js";
import { orchard } from "../support/orchard.js";

const { content, Tree } = orchard();
const rain = (duration) => ({ ...modifier("rain", 1, { MulFactor: 2 }), duration });

describe.each(ways)("$way", ({ t, hold }) => {
  const start = () => hold(t.newSave({ ...content, start: { Tree: 1, Points: 100 } }));

  test.each(
    Object.entries({
      addModifier: (save, options) => t.addModifier(save, "Tree", rain("Permanent"), options),
      applyGameTick: (save, options) => t.applyGameTick(save, options),
      applyOfflineProgress: (save, options) => t.applyOfflineProgress(save, 1000, options),
      getActiveModifiers: (save, options) => t.getActiveModifiers(save, options),
      getOffer: (save, options) => t.getOffer(save, Tree, 1, options),
      getSecondsUntil: (save, options) => t.getSecondsUntil(save, "1", options),
      getShop: (save, options) => t.getShop(save, content, options),
      loadSave: (save, options) => t.loadSave(t.toStoredSave(save), content, options),
      newSave: (_, options) => t.newSave(content, options),
      rankPurchases: (save, options) => t.rankPurchases(save, content, options),
      sellBuilding: (save, options) => t.sellBuilding(save, Tree, 1, options),
      simulate: (save, options) => t.simulate(save, content, options),
      tickModifiers: (save, options) => t.tickModifiers(save, options),
    }),
  )("%s refuses a misspelt option, and takes one that another function knows", (_, call) => {
    const save = start();
    const before = json(save);
    expect(outcome(() => call(save, { seconds: 1, secnds: 1 }))).toEqual({ code: "INVALID_VALUE", path: "secnds" });
    expect(save).toEqual(before);
    expect(outcome(() => call(save, { seconds: 1, refund: 1 }))).toHaveProperty("value");
  });

  test.each([20, 60])("seconds stand for ticks, at %i ticks a second", (ticksPerSecond) => {
    const play = (span) => {
      const save = start();
      t.addModifier(save, "Tree", rain(span(4)), { ticksPerSecond });
      t.tickModifiers(save, { ...span(1), ticksPerSecond });
      return [t.applyGameTick(save, { ...span(10), ticksPerSecond }), save.noPoints];
    };
    const expected = [{ points: 26, expired: [{ target: "Tree", source: "rain" }] }, 126];
    expect(play((seconds) => ({ seconds }))).toEqual(expected);
    expect(play((seconds) => ({ ticks: seconds * ticksPerSecond }))).toEqual(expected);
  });
});
