// Seeded whole economies: formulas, tags, levels, resources, stats, caps, chains, feedback, achievements and prestige.
import { effect } from "./build.js";
import { randomContent, randomModifier, randomSave } from "./generate.js";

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

function randomBuilding({ pick, next }, i) {
  const [price, sometimes] = [Math.round(15 * 4 ** i * (1 + next())), (fields) => next() < 0.4 && fields];
  return {
    id: `building ${i}`,
    tags: [i % 2 ? "machine" : "worker"],
    baseValue: i === 0 ? 1 + next() : 0.1 + next() / 2,
    basePrice: pick([price, price, `${price} * (n + 1) ^ 2`, `${price} + gems`]),
    ...(i > 0 && { produces: pick(["Points", "wood", `building ${i - 1}`]) }),
    ...sometimes({ priceGrowth: pick([1, 1.07, 2]) }),
    ...sometimes({ rounding: pick(["down", "up", "none"]) }),
    ...sometimes({ costs: pick([{ wood: 2.5 }, { wood: "1 + n / 3" }, { "building 0": 1 }]) }),
    ...sometimes({ grants: pick([{ gems: 0.1 }, { wood: -1 }, { Points: "n" }]) }),
    ...(i > 1 && sometimes({ unlockConditions: [pick(["n < 30", "worker >= 3"])] })),
  };
}

function randomUpgrade({ pick, next, below }, buildings, i) {
  const target = pick([pick(buildings).id, "worker", "machine", "Building"]);
  const sort = pick([
    () => effect("Multiplicative", 1 + next(), [target]),
    () => effect("Multiplicative", "1 + n / 4 + badge / 25", [target, "Mouse"]),
    () => effect("Multiplicative", "stat(luck, 1)", [target]),
    () => effect("Multiplicative", pick(["1 + ln(1 + Points) / 50", "if(Seconds > 5, 1.5, 1)"]), ["building 0"]),
    () => effect("Additive", "sqrt(gems)", [target], { property: "baseValue" }),
    () => effect("Multiplicative", 0.9, [pick([target, "Upgrade"])], { property: "price" }),
    () => effect("Additive", next(), ["luck"], { property: "stat" }),
    () => effect("Multiplicative", 1.5, ["wood"], { property: "cap" }),
    () => effect("BuildingAdditive", 0.01, [pick(buildings).id], { targets: ["machine"] }),
    () => effect("ProductionShare", 0.05, ["Mouse"]),
  ]);
  return {
    id: `upgrade ${i}`,
    price: 50 + below(2000),
    effects: [sort()],
    ...pick([{}, { maxLevel: 4, priceGrowth: 3 }, { maxLevel: "Unlimited", priceGrowth: 10, costs: { wood: 1 } }]),
  };
}

/** Shares nothing with any other, so a test may damage it. */
export function randomEconomy(random, buildingCount, upgradeCount) {
  const buildings = Array.from({ length: buildingCount }, (_, i) => randomBuilding(random, i));
  const free = (id, more) => ({ id, price: 0, effects: [], ...more });
  const gain = "floor(log10(earned(Points)))";
  const upgrades = [
    free("shed", { innate: true, effects: [effect("Additive", "400 + souls", ["wood"], { property: "cap" })] }),
    free("legacy", { innate: true, effects: [effect("Multiplicative", "1 + souls / 10", ["worker"])] }),
    ...Array.from({ length: upgradeCount }, (_, i) => randomUpgrade(random, buildings, i)),
    free("crowd", { tags: ["badge"], unlockConditions: ["Building >= 25"], grants: { gems: 2 } }),
    free("clicker", { tags: ["badge"], unlockConditions: ["earned(Mouse) > 1 or wood >= 200"] }),
    free("ascend", {
      maxLevel: "Unlimited",
      unlockConditions: [`${gain} > souls + 1`],
      resets: ["Points", "Building", "Upgrade", "Modifier"],
      keeps: ["badge", "building 0"],
      grants: { souls: `${gain} - souls`, Points: 5000 },
    }),
  ];
  const start = { Points: 20_000, wood: 100, "building 0": 3 };
  return { resources: ["wood", "gems", "souls", "Seconds"], stats: ["luck"], start, buildings, upgrades };
}

/** A new game of that content, played by the entry `t` until it owns a little of everything. */
function randomEconomySave(random, content, t) {
  const save = t.newSave(content);
  for (const building of content.buildings) t.buyBuilding(save, building, 1 + random.below(3));
  for (const upgrade of content.upgrades) t.buyUpgrade(save, upgrade, random.below(3));
  for (const target of ["worker", "luck", "Building"]) {
    t.addModifier(save, target, randomModifier(random, random.pick([null, 70, 200])));
  }
  t.applyGameTick(save, { seconds: 0.5 });
  return save;
}

/** The two sorts of game that the seeded tests play, by name. Each gives a content and a save of it. */
export const randomGames = {
  "a plain clicker"(random) {
    const content = randomContent(random, 4, 14);
    return { content, save: randomSave(random, content, { upgrades: 7, modifiers: 6, minTicks: 20 }) };
  },
  "a whole economy"(random, t) {
    const content = randomEconomy(random, 4, 6);
    return { content, save: structuredClone(randomEconomySave(random, content, t)) };
  },
};
