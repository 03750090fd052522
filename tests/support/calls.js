// A valid call of every function, with random arguments: what the property tests and the fault tests draw from.
import { FORMULAS, GOALS } from "./economy.js";
import { randomModifier } from "./generate.js";

/** The name of a function, and its arguments. */
export function randomCall(random, save, stored, content) {
  const { pick, below, next } = random;
  const building = () => pick(content.buildings);
  const item = () => pick([building(), pick(content.upgrades)]);
  const target = () => pick([building().id, "Mouse", "Building"]);
  const key = () => pick([target(), target(), ...(building().tags ?? []), ...(content.stats ?? [])]);
  const ticks = () => pick([0, 1, 0.25, 7, 500, 1e6, 1e300]);
  const autobuyers = () => ({
    autobuy: [item(), { item: item(), when: pick(GOALS) }, ...content.upgrades.slice(-below(4) - 1)],
    autobuyEvery: pick([undefined, 7, 200]),
  });
  const wild = { source: "wild", duration: { ticks: 50 }, effects: [{ type: "MulFactor", value: pick([0, 1e200]) }] };
  const inSeconds = { duration: { seconds: 1.5 } };
  const calls = {
    addModifier: () => [
      key(),
      next() < 0.1 ? wild : { ...randomModifier(random, pick([null, 0, 3, 40, 2000])), ...pick([{}, {}, inSeconds]) },
      { stacking: pick(["stack", "refresh", "extend"]), maxStacks: pick([undefined, 2]) },
    ],
    allBuildingPower: () => [],
    applyClick: () => [],
    applyGameTick: () => [
      next() < 0.5 ? { ticks: ticks(), ticksPerSecond: pick([20, 60]) } : { seconds: 30 * next(), ...autobuyers() },
    ],
    applyOfflineProgress: () => [
      pick([-5, 900, 1e7, 1e12]),
      { capMs: 1e6, rate: next(), ticksPerSecond: 60, ...(next() < 0.5 && { capMs: 30_000, ...autobuyers() }) },
    ],
    buyBuilding: () => [building(), below(12)],
    buyUpgrade: () => [pick(content.upgrades), pick([undefined, 1, 2])],
    evaluate: () => [pick(FORMULAS)],
    explainCap: () => [pick(["wood", "Points"])],
    explainPower: () => [target()],
    explainPrice: () => [item()],
    explainStat: () => ["luck", pick([2, ...FORMULAS])],
    getActiveModifiers: () => [{ ticksPerSecond: pick([20, 60]) }],
    getBoughtBuildingPower: () => [pick([building(), building().id])],
    getBuildingPriceForQuantity: () => [building(), below(12)],
    getMaxAffordable: () => [item()],
    getModifierAggregate: () => [key()],
    getModifierStacks: () => [key()],
    getOffer: () => [item(), below(5)],
    getSaveRevision: () => [],
    getSecondsUntil: () => [pick(GOALS)],
    getShop: () => [content, { quantity: pick([undefined, 3, "max"]) }],
    getUnlockedUpgrades: () => [content.upgrades],
    loadSave: () => [content],
    mousePower: () => [],
    newSave: () => [],
    planPurchases: () => [content, { goal: pick(GOALS), clicksPerSecond: below(3), effort: 0.0005 }],
    prestigeReset: () => [],
    previewPurchase: () => [item(), below(3)],
    rankPurchases: () => [content, { clicksPerSecond: below(3) }],
    removeModifiers: () => [key(), `source ${below(8)}`, pick([undefined, 1])],
    sellBuilding: () => [building(), below(4), { refund: pick([undefined, next()]) }],
    simulate: () => [content, { seconds: below(30), clicksPerSecond: below(3) }],
    tickModifiers: () => [ticks()],
    toStoredSave: () => [],
    validateContent: () => [],
  };
  // The calls that move a game on come more often.
  const name = pick([...Object.keys(calls), ...Array(3).fill(["applyGameTick", "buyBuilding", "buyUpgrade"]).flat()]);
  const first = { loadSave: stored, newSave: content, validateContent: content }[name] ?? save;
  return [name, [first, ...calls[name]()]];
}

/** Every number in a value, at any depth. */
export function numbersIn(value) {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(numbersIn) : [];
}
