// Every function through both entries at every size, and the costs that must not grow with the modifiers.
import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { reactive } from "vue";
import { doubler, modifier } from "../support/build.js";
import { gameOf, pageOf, SIZES } from "./games.js";
import { time } from "./timing.js";

/** One step for each function. One that changes the save also puts it back, so that the step can repeat. */
function stepsOf(t, save, content) {
  const [item, offer, coin] = [
    content.buildings[1],
    doubler("new", "building 2"),
    modifier("new", null, { AddPercent: 0.1 }),
  ];
  const [bought, stored] = [save.boughtBuildings[1], plain.toStoredSave(save)];
  const refund = (undo) => ((save.noPoints = 1e60), undo());
  return {
    allBuildingPower: () => t.allBuildingPower(save),
    getBoughtBuildingPower: () => t.getBoughtBuildingPower(save, item),
    mousePower: () => t.mousePower(save),
    applyClick: () => t.applyClick(save),
    getModifierAggregate: () => t.getModifierAggregate(save, "Building"),
    getModifierStacks: () => t.getModifierStacks(save, "Building"),
    "addModifier + removeModifiers": () => (
      t.addModifier(save, item.id, coin),
      t.removeModifiers(save, item.id, "new")
    ),
    tickModifiers: () => t.tickModifiers(save),
    applyGameTick: () => t.applyGameTick(save),
    applyOfflineProgress: () => t.applyOfflineProgress(save, 1000),
    getBuildingPriceForQuantity: () => t.getBuildingPriceForQuantity(save, item, 10),
    getMaxAffordable: () => t.getMaxAffordable(save, item),
    buyBuilding: () => refund(() => t.buyBuilding(save, item).ok && bought.amount--),
    buyUpgrade: () => refund(() => t.buyUpgrade(save, offer).ok && save.boughtUpgrades.pop()),
    getUnlockedUpgrades: () => t.getUnlockedUpgrades(save, content.upgrades),
    explainPower: () => t.explainPower(save, item),
    previewPurchase: () => t.previewPurchase(save, item),
    rankPurchases: () => t.rankPurchases(save, content),
    "simulate, no purchase": () => t.simulate(Object.assign(save, { noPoints: 0 }), content, { seconds: 0 }),
    toStoredSave: () => t.toStoredSave(save),
    loadSave: () => t.loadSave(stored, content),
    validateContent: () => t.validateContent(content),
    prestigeReset() {
      const { boughtBuildings, boughtUpgrades, modifiers } = save;
      t.prestigeReset(save);
      Object.assign(save, { boughtBuildings, boughtUpgrades, modifiers });
    },
  };
}

export function functions(seed) {
  const columns = [plain, tuned].flatMap((t) =>
    Object.keys(SIZES).map((size) => {
      const { save, content } = gameOf(seed, size);
      const steps = stepsOf(t, t === tuned ? pageOf(t, save).save : save, content);
      return Object.entries(steps).map(([name, step]) => [name, time([step], 3)[0]]);
    }),
  );
  const heading = ["plain", "Vue"].flatMap((entry) => Object.keys(SIZES).map((size) => `${entry}: ${size}`));
  return [["µs", ...heading], ...columns[0].map(([name], row) => [name, ...columns.map((column) => column[row][1])])];
}

/** Median microseconds of something that can be done only once to each game. */
function once(make, act) {
  const runs = [0, 1, 2].map(() => {
    const game = make();
    // Otherwise the games before this one are collected on its time.
    globalThis.gc();
    const start = performance.now();
    act(game);
    return 1000 * (performance.now() - start);
  });
  return runs.sort((a, b) => a - b)[1];
}

export function scale(seed) {
  const frame = (modifiers, isShown) => {
    const data = gameOf(seed, "large", { modifiers }).save;
    const { save, total } = isShown ? pageOf(tuned, data) : { save: reactive(data) };
    return () => (tuned.applyGameTick(save), total?.value);
  };
  const expiry = (modifiers) => {
    const { save, total } = pageOf(tuned, gameOf(seed, "large", { modifiers }).save);
    const blink = modifier("blink", 1, { MulFactor: 2 });
    return () => (tuned.addModifier(save, "building 1", blink), tuned.applyGameTick(save), total.value);
  };
  const sizes = ["large", "10× large"];
  const bySize = (hold, act) => sizes.map((size) => once(() => hold(gameOf(seed, size, { minTicks: 1e5 }).save), act));
  const away = (t) => (save) => t.applyOfflineProgress(save, 864e5);
  const rows = {
    "frame, 1 modifier → 10,000": time([frame(1, true), frame(10_000, true)]),
    "the same with nothing on the page": time([frame(1, false), frame(10_000, false)]),
    "add, tick and expire on one building, 1 modifier → 10,000": time([expiry(1), expiry(10_000)]),
    "catching up, 8,000 expiries → 80,000 in the 10× game, plain": bySize((save) => save, away(plain)),
    "the same in Vue": bySize((save) => pageOf(tuned, save).save, away(tuned)),
    "first read of a reactive save, large → 10×": bySize(reactive, tuned.allBuildingPower),
  };
  return [
    ["job", "from µs", "to µs", "ratio"],
    ...Object.entries(rows).map(([job, [from, to]]) => [job, from, to, to / from]),
  ];
}
