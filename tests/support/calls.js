// A valid call of every function, with random arguments: what the property tests and the fault tests draw from.
import { randomModifier } from "./generate.js";

/** The name of a function, and its arguments. */
export function randomCall(random, save, stored, content) {
  const { pick, below, next } = random;
  const building = () => pick(content.buildings);
  const target = () => pick([building().id, "Mouse", "Building"]);
  const ticks = () => pick([0, 1, 0.25, 7, 500, 1e6, 1e300]);
  const wild = { source: "wild", duration: { ticks: 50 }, effects: [{ type: "MulFactor", value: pick([0, 1e200]) }] };
  const calls = {
    addModifier: () => [
      target(),
      next() < 0.1 ? wild : randomModifier(random, pick([null, 0, 3, 40, 2000])),
      { stacking: pick(["stack", "refresh", "extend"]), maxStacks: pick([undefined, 2]) },
    ],
    allBuildingPower: () => [],
    applyClick: () => [],
    applyGameTick: () => [{ ticks: ticks(), ticksPerSecond: pick([20, 60]) }],
    applyOfflineProgress: () => [pick([-5, 900, 1e7, 1e12]), { capMs: 1e6, rate: next(), ticksPerSecond: 60 }],
    buyBuilding: () => [building(), below(12)],
    buyUpgrade: () => [pick(content.upgrades)],
    explainPower: () => [target()],
    getBoughtBuildingPower: () => [pick([building(), building().id])],
    getBuildingPriceForQuantity: () => [building(), below(12)],
    getMaxAffordable: () => [building()],
    getModifierAggregate: () => [target()],
    getModifierStacks: () => [target()],
    getUnlockedUpgrades: () => [content.upgrades],
    loadSave: () => [content],
    mousePower: () => [],
    prestigeReset: () => [],
    previewPurchase: () => [pick([building(), pick(content.upgrades)]), below(3)],
    rankPurchases: () => [content, { clicksPerSecond: below(3) }],
    removeModifiers: () => [target(), `source ${below(8)}`, pick([undefined, 1])],
    simulate: () => [content, { seconds: below(30), clicksPerSecond: below(3) }],
    tickModifiers: () => [ticks()],
    toStoredSave: () => [],
    validateContent: () => [],
  };
  const name = pick(Object.keys(calls));
  const first = { loadSave: stored, validateContent: content }[name] ?? save;
  return [name, [first, ...calls[name]()]];
}

/** Every number in a value, at any depth. */
export function numbersIn(value) {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(numbersIn) : [];
}
