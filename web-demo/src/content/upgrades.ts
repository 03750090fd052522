import type { Effect, EffectType, UnlockCondition, Upgrade } from "tickfold";
import { buildings } from "./buildings";

export interface Discovery extends Upgrade {
  price: number;
  text: string;
  /** The building whose picture it shows. */
  icon: string;
}

type Need = Exclude<UnlockCondition, string>;

const owning = (id: string, amount: number): Need => ({ type: "Building", id, amount });
const after = (id: string): Need => ({ type: "Upgrade", id });

function effect(type: EffectType, value: number, targets: string[], counted?: string[]): Effect {
  return { value, targets, configuration: { type, targets: counted } };
}

function rewriting(id: string, value: number): Effect {
  return { value, targets: [id], configuration: { type: "Multiplicative", itemType: "Upgrade" } };
}

function discovery(id: string, price: number, text: string, does: Effect, ...needs: Need[]): Discovery {
  return { id, price, text, effects: [does], unlockConditions: needs, icon: needs[0].id };
}

const TIERS = [
  ["Polished", 1, 10],
  ["Well-fed", 5, 50],
  ["Radiant", 25, 500],
  ["Dazzling", 50, 5e4],
  ["Blinding", 100, 5e7],
] as const;

const doublings = buildings.flatMap(({ id, basePrice }) =>
  TIERS.map(([adjective, amount, markup]) =>
    discovery(
      `${adjective} ${id}`,
      basePrice * markup,
      `${id} ×2`,
      effect("Multiplicative", 2, [id]),
      owning(id, amount),
    ),
  ),
);

const friendships = [
  ["Night Shift", "Lanternfish", "Anglerfish", 4e7],
  ["Drifting Nursery", "Jelly Bloom", "Glow Coral", 6e5],
  ["Warm Beds", "Pearl Bed", "Thermal Vent", 9e9],
  ["Harbour Song", "Star Whale", "Sunken Lighthouse", 2e12],
  ["Spring Tide", "Trench Aurora", "Drowned Moon", 5e14],
] as const;

const synergies = friendships.map(([id, helped, counted, price]) => {
  const does = effect("BuildingMultiplicative", 0.02, [helped], [counted]);
  return discovery(id, price, `${helped} +2% per ${counted}`, does, owning(helped, 10), owning(counted, 10));
});

// prettier-ignore
const specials = [
  discovery("Warm Hands", 40, "+1 per touch", effect("Additive", 1, ["Mouse"]), owning("Plankton Jar", 1)),
  discovery("Velvet Gloves", 600, "Touch ×2", effect("Multiplicative", 2, ["Mouse"]), owning("Lanternfish", 2)),
  discovery("Second Helping", 300, "Each Plankton Jar +0.3", effect("Additive", 0.3, ["Plankton Jar"]), owning("Plankton Jar", 8)),
  discovery("Packed Lunch", 5000, "Each Lanternfish +0.1 per Plankton Jar",
    effect("BuildingAdditive", 0.1, ["Lanternfish"], ["Plankton Jar"]), owning("Lanternfish", 10)),
  discovery("Stirred Water", 6e4, "Touch and each Plankton Jar +0.2 per other light",
    effect("BuildingAdditiveNor", 0.2, ["Mouse", "Plankton Jar"], ["Plankton Jar"]), owning("Plankton Jar", 25)),
  discovery("Eddy", 8e6, "Stirred Water ×5", rewriting("Stirred Water", 5), owning("Plankton Jar", 50), after("Stirred Water")),
  discovery("Maelstrom", 3e10, "Stirred Water ×40", rewriting("Stirred Water", 40), owning("Plankton Jar", 100), after("Eddy")),
  discovery("Ripple", 9e4, "A touch gains 2% of production", effect("ProductionShare", 0.02, ["Mouse"]), owning("Glow Coral", 3)),
  discovery("Swell", 7e8, "Ripple ×3", rewriting("Ripple", 3), owning("Thermal Vent", 5), after("Ripple")),
  discovery("Clear Water", 2e6, "Every light +25%", effect("Multiplicative", 1.25, ["Building"]), owning("Firefly Squid", 5)),
  discovery("Marine Snow", 5e9, "Every light +50%", effect("Multiplicative", 1.5, ["Building"]), owning("Pearl Bed", 5)),
  discovery("The Long Night", 4e13, "Every light ×2", effect("Multiplicative", 2, ["Building"]), owning("Trench Aurora", 5)),
];

export const upgrades = [...doublings, ...synergies, ...specials].sort((a, b) => a.price - b.price);

/** Not for sale: it only holds the condition for a prestige reset. */
export const surfacing = discovery(
  "Surfacing",
  0,
  "Own a Thermal Vent",
  effect("Additive", 0, []),
  owning("Thermal Vent", 1),
);
