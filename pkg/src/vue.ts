// The same functions as `tickfold`, on a source that keeps what it reads of a reactive save.
import { loadSaveWith, newSaveWith } from "./api/saves.js";
import * as plain from "./index.js";
import { changing, keeping, reading } from "./vue/entry.js";
import { tracking } from "./vue/tracker.js";

export * from "./index.js";

export const allBuildingPower = keeping(plain.allBuildingPower, (powers) => powers.ofName("Building"));
export const getBoughtBuildingPower = keeping(plain.getBoughtBuildingPower, (powers, it) => powers.ofBuilding(it));
export const mousePower = keeping(plain.mousePower, (powers) => powers.ofName("Mouse"));

export const evaluate = reading(plain.evaluate);
export const explainCap = reading(plain.explainCap);
export const explainPower = reading(plain.explainPower);
export const explainPrice = reading(plain.explainPrice);
export const explainStat = reading(plain.explainStat);
export const getActiveModifiers = reading(plain.getActiveModifiers);
export const getBuildingPriceForQuantity = reading(plain.getBuildingPriceForQuantity);
export const getMaxAffordable = reading(plain.getMaxAffordable);
export const getModifierAggregate = reading(plain.getModifierAggregate);
export const getModifierStacks = reading(plain.getModifierStacks);
export const getOffer = reading(plain.getOffer);
export const getSaveRevision = reading(plain.getSaveRevision);
export const getSecondsUntil = reading(plain.getSecondsUntil);
export const getShop = reading(plain.getShop);
export const getUnlockedUpgrades = reading(plain.getUnlockedUpgrades);
export const planPurchases = reading(plain.planPurchases);
export const previewPurchase = reading(plain.previewPurchase);
export const rankPurchases = reading(plain.rankPurchases);
export const simulate = reading(plain.simulate);
export const toStoredSave = reading(plain.toStoredSave);

export const addModifier = changing(plain.addModifier);
export const applyClick = changing(plain.applyClick);
export const applyGameTick = changing(plain.applyGameTick);
export const applyOfflineProgress = changing(plain.applyOfflineProgress);
export const buyBuilding = changing(plain.buyBuilding);
export const buyUpgrade = changing(plain.buyUpgrade);
export const prestigeReset = changing(plain.prestigeReset);
export const removeModifiers = changing(plain.removeModifiers);
export const sellBuilding = changing(plain.sellBuilding);
export const tickModifiers = changing(plain.tickModifiers);

export const loadSave = loadSaveWith.bind(undefined, tracking) as unknown as typeof plain.loadSave;
export const newSave = newSaveWith.bind(undefined, tracking) as unknown as typeof plain.newSave;
