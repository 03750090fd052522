// An app's own types must fit the package's without a cast. tests/package/types.test.js compiles this.
import * as plain from "tickfold";
import * as t from "tickfold/vue";
import { ref } from "vue";

enum Target {
  Building = "Building",
  Mouse = "Mouse",
  Upgrade = "Upgrade",
  Cursor = "Cursor",
}
enum EffectType {
  Additive = "Additive",
  Multiplicative = "Multiplicative",
}
interface Building {
  id: Target;
  baseValue: number;
  basePrice: number;
  flavor: string;
}
interface Upgrade {
  id: string;
  price: number;
  description: string;
  effects: readonly {
    value: number;
    targets: readonly Target[];
    configuration: { type: EffectType; itemType?: Target.Building | Target.Upgrade; targets?: Target[] };
  }[];
  unlockConditions: ({ type: Target.Building; id: Target; amount: number } | { type: Target.Upgrade; id: string })[];
}
class Clicker {
  noPoints = 0;
  boughtBuildings: (Building & { amount: number; producedValue: number })[] = [];
  boughtUpgrades: Upgrade[] = [];
  modifiers?: Partial<Record<Target, t.Modifier[]>>;
  updatedAt = new Date();
}

declare const content: { readonly buildings: readonly Building[]; readonly upgrades: Upgrade[] };
const clicker = ref(new Clicker());
const frenzy = { source: "frenzy", duration: { ticks: 60 }, effects: [{ type: "MulFactor", value: 7 }] } as const;

t.allBuildingPower(clicker.value) satisfies number;
t.getBoughtBuildingPower(clicker.value, content.buildings[0]) satisfies number;
t.addModifier(clicker.value, Target.Cursor, frenzy, { stacking: "extend", maxStacks: undefined });
t.rankPurchases(clicker.value, content)[0].waitSeconds satisfies number | null;
t.getUnlockedUpgrades(clicker.value, content.upgrades)[0].description satisfies string;
t.simulate(clicker.value, content, { seconds: 1 }).save.updatedAt satisfies Date;
t satisfies typeof plain;

const purchase = t.buyUpgrade(clicker.value, content.upgrades[0]);
(purchase.ok ? purchase.price : purchase.reason) satisfies number | t.Refusal;

const stored = t.toStoredSave(clicker.value);
stored.boughtUpgrades satisfies string[];
clicker.value = plain.loadSave(stored, content).save;
plain.loadSave(JSON.parse("{}"), content).save.boughtBuildings[0].flavor satisfies string;

// @ts-expect-error A save needs its buildings.
t.allBuildingPower({ noPoints: 0, boughtUpgrades: [] });
// @ts-expect-error A duration is "Permanent" or { ticks }.
t.addModifier(clicker.value, "Mouse", { ...frenzy, duration: 5 });
// @ts-expect-error There is no such stacking rule.
t.addModifier(clicker.value, "Mouse", frenzy, { stacking: "replace" });
