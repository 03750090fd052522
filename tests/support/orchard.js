// A small whole economy whose numbers can be worked out by hand.
import { effect } from "./build.js";

const rule = (id, ...effects) => ({ id, price: 0, effects, innate: true });

/** A new copy each time, with its items by id as well. */
export function orchard() {
  const content = {
    resources: ["wood", "seeds", "Seconds"],
    stats: ["luck"],
    start: { Points: 1000, wood: 20 },
    buildings: [
      { id: "Tree", tags: ["plant"], baseValue: 2, basePrice: 10, priceGrowth: 2, story: "Bears fruit" },
      { id: "Nursery", baseValue: 1, basePrice: 100, priceGrowth: 1, produces: "Tree", costs: { wood: 5 } },
      { id: "Sawmill", baseValue: 3, basePrice: "50 * (n + 1)", produces: "wood", grants: { wood: 1 } },
    ],
    upgrades: [
      rule("shed", effect("Additive", 50, ["wood"], { property: "cap" })),
      rule("heritage", effect("Multiplicative", "1 + seeds", ["plant"])),
      { id: "compost", price: 100, priceGrowth: 2, maxLevel: 3, effects: [effect("Multiplicative", 2, ["plant"])] },
      { id: "coupon", price: 40, effects: [effect("Multiplicative", 0.5, ["Tree"], { property: "price" })] },
      { id: "clover", price: 7, effects: [effect("Additive", 3, ["luck"], { property: "stat" })] },
      { id: "grove", tags: ["badge"], price: 0, effects: [], unlockConditions: ["Tree >= 5"] },
      {
        id: "replant",
        price: 0,
        effects: [],
        maxLevel: "Unlimited",
        unlockConditions: ["floor(earned(Points) / 1000) > seeds"],
        resets: ["Points", "Building", "Upgrade", "Modifier"],
        keeps: ["badge"],
        grants: { seeds: "floor(earned(Points) / 1000) - seeds", Points: 10 },
      },
    ],
  };
  return { content, ...Object.fromEntries([...content.buildings, ...content.upgrades].map((it) => [it.id, it])) };
}
