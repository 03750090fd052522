// Buildings and upgrades as tape records. Each variant reads only the fields that its callers need.
import { schema } from "../engine.js";
import { type Fields, MAX_LIST, type Reader, type ReadItem } from "./reader.js";

function readPricing(reader: Reader, { basePrice, priceGrowth }: Fields): void {
  reader.number(basePrice, "basePrice");
  if (reader.has(priceGrowth)) reader.number(priceGrowth, "priceGrowth");
}

export const readBuilding: ReadItem = (reader, item) => {
  const building = reader.object(item, "");
  reader.id(building.id, "id");
  reader.number(building.baseValue, "baseValue");
  readPricing(reader, building);
};

export const readBuildingPrice: ReadItem = (reader, item) => {
  const building = reader.object(item, "");
  reader.id(building.id, "id");
  reader.skip();
  readPricing(reader, building);
};

const readEffect: ReadItem = (reader, item) => {
  const effect = reader.object(item, "");
  reader.number(effect.value, "value");
  reader.ids(effect.targets, "targets");
  const { type, targets, itemType } = reader.object(effect.configuration, "configuration");
  reader.variant(type, "configuration.type", schema().effectTypes);
  if (reader.has(targets)) reader.ids(targets, "configuration.targets");
  if (reader.has(itemType)) reader.variant(itemType, "configuration.itemType", schema().itemTypes);
};

const readUnlockCondition: ReadItem = (reader, item) => {
  const condition = reader.object(item, "");
  const { type } = condition;
  if (type !== "Building" && type !== "Upgrade") reader.notOneOf("type", ["Building", "Upgrade"], type);
  reader.id(condition.id, "id");
  if (type !== "Building") reader.skip();
  else if (reader.has(type)) reader.number(condition.amount, "amount");
};

function upgradeReader(needs: { price?: true; effects?: true; conditions?: true }): ReadItem {
  const { price, effects, conditions } = needs;
  return (reader, item) => {
    const upgrade = reader.object(item, "");
    reader.id(upgrade.id, "id");
    if (price) reader.number(upgrade.price, "price");
    else reader.skip();
    if (effects) reader.list(upgrade.effects, "effects", MAX_LIST, readEffect);
    else reader.skip();
    if (conditions) reader.list(upgrade.unlockConditions, "unlockConditions", MAX_LIST, readUnlockCondition);
    else reader.skip();
  };
}

export const readUpgrade = upgradeReader({ price: true, effects: true, conditions: true });
export const readUpgradeId = upgradeReader({});
export const readUpgradeEffects = upgradeReader({ effects: true });
export const readUpgradeOffer = upgradeReader({ price: true, effects: true });
export const readUpgradeConditions = upgradeReader({ conditions: true });

export const readContent: ReadItem = (reader, item) => {
  const { buildings, upgrades } = reader.object(item, "content");
  reader.list(buildings, "buildings", schema().maxBuildings, readBuilding);
  reader.list(upgrades, "upgrades", schema().maxUpgrades, readUpgrade);
};
