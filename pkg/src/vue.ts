// The same functions as `tickfold`. Those that can gain from it are handed a game that remembers its work.
import * as plain from "./index.js";
import { changing, reading, ticking } from "./vue/entry.js";

export * from "./index.js";

export const allBuildingPower = reading(plain.allBuildingPower);
export const explainPower = reading(plain.explainPower);
export const getBoughtBuildingPower = reading(plain.getBoughtBuildingPower);
export const getBuildingPriceForQuantity = reading(plain.getBuildingPriceForQuantity);
export const getMaxAffordable = reading(plain.getMaxAffordable);
export const getModifierAggregate = reading(plain.getModifierAggregate);
export const getModifierStacks = reading(plain.getModifierStacks);
export const getUnlockedUpgrades = reading(plain.getUnlockedUpgrades);
export const mousePower = reading(plain.mousePower);
export const previewPurchase = reading(plain.previewPurchase);
export const rankPurchases = reading(plain.rankPurchases);
export const simulate = reading(plain.simulate);
export const toStoredSave = reading(plain.toStoredSave);

export const addModifier = changing(plain.addModifier);
export const applyClick = changing(plain.applyClick);
export const applyOfflineProgress = changing(plain.applyOfflineProgress);
export const buyBuilding = changing(plain.buyBuilding);
export const buyUpgrade = changing(plain.buyUpgrade);
export const prestigeReset = changing(plain.prestigeReset);
export const removeModifiers = changing(plain.removeModifiers);

export const applyGameTick = ticking(plain.applyGameTick);
export const tickModifiers = ticking(plain.tickModifiers);
