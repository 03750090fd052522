export { previewPurchase, rankPurchases, simulate, validateContent } from "./api/advice.js";
export { applyGameTick, applyOfflineProgress, tickModifiers } from "./api/clock.js";
export { addModifier, getModifierAggregate, getModifierStacks, removeModifiers } from "./api/modifiers.js";
export { allBuildingPower, applyClick, explainPower, getBoughtBuildingPower, mousePower } from "./api/power.js";
export { loadSave, prestigeReset, toStoredSave } from "./api/saves.js";
export {
  buyBuilding,
  buyUpgrade,
  getBuildingPriceForQuantity,
  getMaxAffordable,
  getUnlockedUpgrades,
} from "./api/shop.js";
export { init } from "./engine.js";
export { TickfoldError } from "./error.js";
export type {
  AddModifierOptions,
  Advice,
  BoughtBuilding,
  Building,
  Content,
  ModifierDuration,
  Effect,
  EffectConfiguration,
  EffectType,
  ErrorCode,
  Expired,
  Explanation,
  ItemType,
  Modifier,
  ModifierAggregate,
  ModifierEffect,
  ModifierEffectType,
  ModifierStack,
  OfflineOptions,
  Preview,
  Problem,
  RankOptions,
  Refusal,
  Save,
  SimulatedPurchase,
  SimulateOptions,
  Stacking,
  Step,
  StepCause,
  StepOperation,
  StoredBuilding,
  StoredSave,
  TickOptions,
  TickResult,
  UnknownItems,
  UnlockCondition,
  Upgrade,
} from "./generated/bindings.js";
export type { AppFields, Loaded, Purchase, SaveOf, Simulation } from "./types.js";
export { wasmBytes } from "./wasm-bytes.js";
