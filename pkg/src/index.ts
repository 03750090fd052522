export type { Amount, DecimalLike, Formula, StoredAmount } from "./amount-types.js";
export { previewPurchase, rankPurchases, simulate } from "./api/advice.js";
export { validateContent } from "./api/content.js";
export { explainCap, explainPower, explainPrice, explainStat } from "./api/explain.js";
export {
  addModifier,
  getActiveModifiers,
  getModifierAggregate,
  getModifierStacks,
  removeModifiers,
} from "./api/modifiers.js";
export { planPurchases } from "./api/plan.js";
export { type PlanSummary, summarizePlan, type Wait } from "./api/plan-summary.js";
export { allBuildingPower, applyClick, evaluate, getBoughtBuildingPower, mousePower } from "./api/power.js";
export { getSaveRevision, loadSave, newSave, prestigeReset, toStoredSave } from "./api/saves.js";
export {
  buyBuilding,
  buyUpgrade,
  getBuildingPriceForQuantity,
  getMaxAffordable,
  getOffer,
  getShop,
  getUnlockedUpgrades,
  sellBuilding,
} from "./api/shop.js";
export { applyGameTick, applyOfflineProgress, getSecondsUntil, tickModifiers } from "./api/time.js";
export { TickfoldError } from "./error.js";
export { type AmountFormat, formatAmount } from "./format/amount.js";
export { type DurationFormat, formatDuration } from "./format/duration.js";
export type {
  AddModifierOptions,
  Advice,
  Bought,
  BoughtBuilding,
  Breakdown,
  Building,
  ClockOptions,
  Content,
  Effect,
  EffectConfiguration,
  EffectType,
  ErrorCode,
  Expired,
  Explanation,
  ItemType,
  Modifier,
  ModifierAggregate,
  ModifierDuration,
  ModifierEffect,
  ModifierEffectType,
  ModifierStack,
  Offer,
  PlannedPurchase,
  Preview,
  Problem,
  Progress,
  Property,
  RankOptions,
  Reading,
  Refusal,
  Rounding,
  Save,
  SellOptions,
  ShopOptions,
  SimulateOptions,
  SimulatedPurchase,
  Stacking,
  Stall,
  StallReason,
  Step,
  StepCause,
  StepOperation,
  StoredBuilding,
  StoredSave,
  TickResult,
  UnknownItems,
  UnlockCondition,
  Upgrade,
} from "./generated/bindings.js";
export { wasmBytes } from "./module/bytes.js";
export { init } from "./module/instance.js";
export type {
  ActiveModifier,
  AmountOf,
  AnySave,
  AppFields,
  Autobuyer,
  Item,
  Loaded,
  NewSave,
  OfflineOptions,
  OpenOptions,
  Plan,
  PlanOptions,
  Purchase,
  Sale,
  SaveOf,
  SaveRecords,
  ShopRow,
  Simulation,
  Stored,
  TickOptions,
} from "./types.js";
