// An app's own ids survive in every result.
import * as t from "tickfold/vue";
import { ref } from "vue";
import { typeOf } from "./assert.js";

enum BuildingId {
  Cursor = "Cursor",
  Farm = "Farm",
}
enum UpgradeId {
  Plough = "Plough",
  Gloves = "Gloves",
}
enum Source {
  Rain = "Rain",
  Coin = "Coin",
}
type ItemId = BuildingId | UpgradeId;
interface Building {
  id: BuildingId;
  baseValue: number;
  basePrice: number;
  flavor: string;
}
interface Upgrade {
  id: UpgradeId;
  price: number;
  effects: t.Effect[];
}
interface Buff extends t.Modifier {
  source: Source;
  icon: string;
}

class Entity {
  id = "player";
  updatedAt = new Date();
  toJSON(): string {
    return this.id;
  }
}
class Clicker extends Entity {
  noPoints = 0;
  boughtBuildings: (Building & { amount: number; producedValue: number })[] = [];
  boughtUpgrades: Upgrade[] = [];
  modifiers: Partial<Record<BuildingId | "Mouse", Buff[]>> = {};
  onSave?: () => void;
  reset = () => {};
}
class StoredClicker extends Entity {
  noPoints = 0;
  boughtBuildings: { id: BuildingId; amount: number; producedValue: number }[] = [];
  boughtUpgrades: UpgradeId[] = [];
  modifiers: Partial<Record<BuildingId | "Mouse", Buff[]>> = {};
  constructor(init?: Partial<StoredClicker>) {
    super();
    Object.assign(this, init);
  }
}

declare const content: { buildings: Building[]; upgrades: Upgrade[] };
const clicker = ref(new Clicker());
const save = clicker.value;

typeOf(t.rankPurchases(save, content)[0].id).is<ItemId>(true);
typeOf(t.getShop(save, content)[0].item).is<Building | Upgrade>(true);
typeOf(t.getUnlockedUpgrades(save, content.upgrades)[0].id).is<UpgradeId>(true);

const played = t.simulate(save, content, { seconds: 1 });
typeOf(played.purchases[0].id).is<ItemId>(true);
typeOf(played.save.boughtBuildings[0].id).is<BuildingId>(true);
typeOf(played.save.boughtUpgrades[0].id).is<UpgradeId>(true);
typeOf(played.save.modifiers?.Mouse?.[0].source).is<Source | undefined>(true);

typeOf(t.applyGameTick(save, { autobuy: content.upgrades }).bought?.[0].id).is<UpgradeId | undefined>(true);
const mixed = [content.buildings[0], { item: content.upgrades[0], when: "Farm > 1" }];
typeOf(t.applyGameTick(save, { autobuy: mixed }).bought?.[0].id).is<ItemId | undefined>(true);
const items = [...content.buildings, ...content.upgrades];
typeOf(t.applyOfflineProgress(save, 1, { autobuy: items }).bought?.[0].id).is<ItemId | undefined>(true);

type Expired = { target: BuildingId | "Mouse"; source: Source };
typeOf(t.applyGameTick(save).expired[0]).is<Expired>(true);
typeOf(t.applyOfflineProgress(save, 1).expired[0]).is<Expired>(true);
typeOf(t.tickModifiers(save)[0]).is<Expired>(true);
typeOf(t.getModifierStacks(save, "Mouse")[0].source).is<Source>(true);
const [active] = t.getActiveModifiers(save);
typeOf({ target: active.target, source: active.source }).is<Expired>(true);
typeOf(active.icon).is<string>(true);

const stored = t.toStoredSave(save);
typeOf(stored.boughtBuildings[0].id).is<BuildingId>(true);
typeOf(stored.boughtUpgrades).is<UpgradeId[]>(true);
typeOf(Object.keys(stored.modifiers) as (keyof typeof stored.modifiers)[]).is<Expired["target"][]>(true);
typeOf(stored.updatedAt).is<Date>(true);
typeOf<Extract<keyof typeof stored, "toJSON" | "onSave" | "reset">>(undefined as never).is<never>(true);

const loaded = t.loadSave(new StoredClicker(stored), content).save;
typeOf(loaded.boughtBuildings[0].id).is<BuildingId>(true);
typeOf(loaded.boughtUpgrades[0].id).is<UpgradeId>(true);
typeOf(loaded.modifiers?.Mouse?.[0].source).is<Source | undefined>(true);
// @ts-expect-error Loading gives data, without the stored class's methods.
loaded.toJSON();
loaded satisfies Partial<Clicker>;
t.loadSave(stored, content).save satisfies Partial<Clicker>;

typeOf(t.newSave(content).boughtBuildings[0].id).is<BuildingId>(true);
typeOf(t.newSave(content).boughtUpgrades[0].id).is<UpgradeId>(true);
