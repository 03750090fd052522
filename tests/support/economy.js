// Whole economies: formulas, tags, levels, resources, stats, caps, chains, feedback, achievements and prestige.
import * as t from "tickfold";
import { effect, json } from "./build.js";
import { clicker, modifierOf } from "./clicker.js";
import { anyOf, below, between, like, maybe, times } from "./generate.js";

export const FORMULAS = [
  "Points + wood * gems",
  "rate(Points) - baseRate(Points)",
  "softcap(earned(Points), 1000, 0.5)",
  "stat(luck, 2) ^ 1.5 / (1 + badge)",
  "if(Building > 20 and not Upgrade == 3, ln(produced(worker)), cbrt(Seconds))",
  "mod(bought('building 0'), 7) + min(cap(wood), 1e400)",
  "exp(Upgrade / 3) + log10(earned(Mouse))",
];

export const GOALS = ["Points >= 1e7", "wood > 300", "'building 0' >= 40", "Seconds > 10 and Seconds < 20", "0"];

const [BUILDINGS, UPGRADES] = [4, 6];

function buildingAt(i) {
  const price = between(15 * 4 ** i, 30 * 4 ** i).map(Math.round);
  const formulas = ["* (n + 1) ^ 2", "+ gems"].map((rest) => price.map((it) => `${it} ${rest}`));
  return {
    id: `building ${i}`,
    tags: [i % 2 ? "machine" : "worker"],
    baseValue: i === 0 ? between(1, 2) : between(0.1, 0.6),
    basePrice: anyOf(price, price, ...formulas),
    ...(i > 0 && { produces: anyOf("Points", "wood", `building ${i - 1}`) }),
    priceGrowth: maybe(1, 1.07, 2),
    rounding: maybe("down", "up", "none"),
    costs: maybe({ wood: 2.5 }, { wood: "1 + n / 3" }, { "building 0": 1 }),
    grants: maybe({ gems: 0.1 }, { wood: -1 }, { Points: "n" }),
    ...(i > 1 && { unlockConditions: maybe(["n < 30"], ["worker >= 3"]) }),
  };
}

function upgradeAt(i) {
  const building = below(BUILDINGS).map((at) => `building ${at}`);
  const target = anyOf(building, "worker", "machine", "Building");
  const sort = anyOf(
    effect("Multiplicative", between(1, 2), [target]),
    effect("Multiplicative", "1 + n / 4 + badge / 25", [target, "Mouse"]),
    effect("Multiplicative", "stat(luck, 1)", [target]),
    effect("Multiplicative", anyOf("1 + ln(1 + Points) / 50", "if(Seconds > 5, 1.5, 1)"), ["building 0"]),
    effect("Additive", "sqrt(gems)", [target], { property: "baseValue" }),
    effect("Multiplicative", 0.9, [anyOf(target, "Upgrade")], { property: "price" }),
    effect("Additive", between(0, 1), ["luck"], { property: "stat" }),
    effect("Multiplicative", 1.5, ["wood"], { property: "cap" }),
    effect("BuildingAdditive", 0.01, [building], { targets: ["machine"] }),
    effect("ProductionShare", 0.05, ["Mouse"]),
  );
  const levels = [{}, { maxLevel: 4, priceGrowth: 3 }, { maxLevel: "Unlimited", priceGrowth: 10, costs: { wood: 1 } }];
  const upgrade = { id: `upgrade ${i}`, price: between(50, 2050).map(Math.floor), effects: [sort] };
  return like([upgrade, anyOf(...levels)]).map(([fields, more]) => ({ ...fields, ...more }));
}

const free = (id, more) => ({ id, price: 0, effects: [], ...more });
const GAIN = "floor(log10(earned(Points)))";

export const economyContent = like({
  resources: ["wood", "gems", "souls", "Seconds"],
  stats: ["luck"],
  start: { Points: 20_000, wood: 100, "building 0": 3 },
  buildings: times(BUILDINGS, buildingAt),
  upgrades: [
    free("shed", { innate: true, effects: [effect("Additive", "400 + souls", ["wood"], { property: "cap" })] }),
    free("legacy", { innate: true, effects: [effect("Multiplicative", "1 + souls / 10", ["worker"])] }),
    ...times(UPGRADES, upgradeAt),
    free("crowd", { tags: ["badge"], unlockConditions: ["Building >= 25"], grants: { gems: 2 } }),
    free("clicker", { tags: ["badge"], unlockConditions: ["earned(Mouse) > 1 or wood >= 200"] }),
    free("ascend", {
      maxLevel: "Unlimited",
      unlockConditions: [`${GAIN} > souls + 1`],
      resets: ["Points", "Building", "Upgrade", "Modifier"],
      keeps: ["badge", "building 0"],
      grants: { souls: `${GAIN} - souls`, Points: 5000 },
    }),
  ],
}).map(json);

/** A new game, played until it owns a little of everything. */
const economy = like({
  content: economyContent,
  units: times(BUILDINGS, () => below(3)),
  levels: times(UPGRADES + 5, () => below(3)),
  modifiers: times(3, () => modifierOf(anyOf(null, 70, 200))),
}).map(({ content, units, levels, modifiers }) => {
  const save = t.newSave(content);
  content.buildings.forEach((building, i) => t.buyBuilding(save, building, 1 + units[i]));
  content.upgrades.forEach((upgrade, i) => t.buyUpgrade(save, upgrade, levels[i]));
  ["worker", "luck", "Building"].forEach((target, i) => t.addModifier(save, target, modifiers[i]));
  t.applyGameTick(save, { seconds: 0.5 });
  return json({ content, save });
});

/** The two sorts of game that the property tests play, by name: arbitraries of a content and a save of it. */
export const games = {
  "a plain clicker": clicker({ buildings: 4, upgrades: 14, owned: 7, modifiers: 6, minTicks: 20 }),
  "a whole economy": economy,
};
