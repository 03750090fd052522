// The games that are timed. All content is deeply frozen, as the docs advise.
import { loadSave, toStoredSave } from "tickfold";
import { deepFreeze, effect } from "../support/build.js";
import { clicker } from "../support/clicker.js";
import { samples, times } from "../support/generate.js";

/** The content has twice as many upgrades as the save owns. */
export const SIZES = {
  small: { buildings: 3, owned: 3, modifiers: 0, tiers: 3, achievements: 10 },
  late: { buildings: 20, owned: 150, modifiers: 10, tiers: 8, achievements: 50 },
  "10×": { buildings: 200, owned: 1500, modifiers: 100, tiers: 80, achievements: 500 },
};

/** What the yardsticks know. */
export const RACED = { modifiers: 0, mix: { doubler: 66, global: 8, synergy: 10, flat: 7, counting: 6, share: 3 } };

/** `slow` is a building whose price grows so little that it can be bought for as long as a timing lasts. */
export async function clickerOf(seed, size, changes) {
  const shape = { ...SIZES[size], upgrades: 2 * SIZES[size].owned, ...changes };
  const [{ content, save }] = await samples(1, clicker(shape), { seed });
  if (shape.hasSlowPrice) content.buildings[1].priceGrowth = 1.000_000_1;
  const stored = toStoredSave(save);
  deepFreeze(content);
  return { content, slow: content.buildings[1], newSave: () => loadSave(stored, content).save };
}

/**
 * Tiers that each make the one before, and that grow stronger with each unit bought. At a `pace` of 1 that would outgrow
 * the prices. Achievements stay locked.
 */
export function chainOf({ tiers, achievements = 0, pace, interest }) {
  const buildings = times(tiers, (i) => ({
    id: `Tier${i}`,
    baseValue: 0.3,
    basePrice: 7.7 * 23 ** i,
    priceGrowth: 4.1 + 3 * i,
    rounding: "none",
    produces: i > 0 ? `Tier${i - 1}` : "Points",
  }));
  const boosts = buildings.map(({ priceGrowth }) => Number((priceGrowth ** (pace / tiers)).toFixed(4)));
  const effects = buildings.map(({ id }, i) => effect("Multiplicative", `${boosts[i]} ^ bought(${id})`, [id]));
  if (interest) effects.push(effect("Multiplicative", interest, ["Tier0"]));
  const locked = times(achievements, (i) => ({
    id: `Feat${i}`,
    price: 0,
    effects: [],
    unlockConditions: [i % 2 ? `earned(Points) >= 1e${50_000 + i}` : `bought(Tier${i % tiers}) >= ${1e6 + i}`],
  }));
  const upgrades = [{ id: "Rules", price: 0, innate: true, effects }, ...locked];
  return deepFreeze({ content: { buildings, upgrades, start: { Points: 10 } }, boosts, locked });
}
