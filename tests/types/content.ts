// Content with formulas, and a game that has fields of its own under the engine's new names.
import * as t from "tickfold";
import { typeOf } from "./assert.js";

const content = {
  resources: ["wood", "souls"],
  stats: ["luck"],
  start: { Points: "1e400", wood: 5 },
  buildings: [
    { id: "Mill", tags: ["machine"], baseValue: "1e3", basePrice: "10 * n", produces: "wood", rounding: "up" },
    { id: "Hut", baseValue: 1, basePrice: 5, costs: { wood: "n + 1" }, unlockConditions: ["Mill > 0"] },
  ],
  upgrades: [
    {
      id: "Ascend",
      price: 0,
      maxLevel: "Unlimited",
      effects: [{ value: "1 + souls", targets: ["luck"], configuration: { type: "Additive", property: "stat" } }],
      unlockConditions: ["earned(Points) > 1e6", { type: "Building", id: "Hut", amount: 1 }],
      resets: ["Points"],
      keeps: ["machine"],
      grants: { souls: 1 },
    },
  ],
} as const satisfies t.Content;

const save = t.newSave(content);
t.buyBuilding(save, content.buildings[0]);
t.applyGameTick(save, { seconds: 1, autobuy: [...content.buildings, { item: content.upgrades[0], when: "wood > 9" }] });
typeOf(t.getShop(save, content, { quantity: "max" })[0].item.id).is<"Mill" | "Hut" | "Ascend">(true);
typeOf(t.loadSave(t.toStoredSave(save), content).save.resources.wood).is<number>(true);

// @ts-expect-error There is no such rounding.
t.buyBuilding(save, { id: "Hut", baseValue: 1, basePrice: 5, rounding: "nearest" });
// @ts-expect-error There is no such option.
t.applyGameTick(save, { secnds: 1 });

declare const clicker: { buildings: t.Building[]; upgrades: t.Upgrade[] };
declare const own: {
  noPoints: number;
  boughtBuildings: t.BoughtBuilding[];
  boughtUpgrades: t.Upgrade[];
  resources: string[];
  levels: { name: string }[];
  earned: boolean;
  version: string;
};

typeOf(t.applyGameTick(own).points).is<number>(true);
const stored = t.toStoredSave(own);
typeOf(stored.resources).is<string[]>(true);
typeOf(stored.version).is<number>(true);
t.simulate(own, clicker, { seconds: 1 }).save satisfies typeof own;
t.loadSave(stored, clicker).save satisfies typeof own;
typeOf(t.loadSave(stored, clicker).save.resources).is<string[]>(true);

declare const typed: t.Content;
typeOf(t.loadSave(stored, typed).save.resources).is<string[]>(true);
