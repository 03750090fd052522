// The shapes that only JavaScript has. All the others are generated from the core crate.
import type {
  BoughtBuilding,
  Building,
  Content,
  Modifier,
  Problem,
  Refusal,
  Save,
  SimulatedPurchase,
  StoredSave,
  UnknownItems,
} from "./generated/bindings.js";

/** What came of a purchase. */
export type Purchase = { ok: true; price: number } | { ok: false; reason: Refusal };

/** The fields of a save or a stored save that are the app's own. */
export type AppFields<T> = Omit<T, keyof Save | keyof StoredSave>;

/** A save that holds the definitions of the content `C`. */
export interface SaveOf<C extends Content = Content> extends Save {
  boughtBuildings: (C["buildings"][number] & Omit<BoughtBuilding, keyof Building>)[];
  boughtUpgrades: C["upgrades"][number][];
  modifiers?: Record<string, Modifier[]>;
  tick?: number;
  unknownItems?: UnknownItems;
}

/** An opened save. */
export interface Loaded<T = unknown, C extends Content = Content> {
  /** The save, with the app's other fields. */
  save: AppFields<T> & SaveOf<C>;
  /** One for each id that the content lacks. */
  warnings: Problem[];
}

/** A finished simulation. */
export interface Simulation<S extends Save = Save> {
  /** A new save: the game at the end. */
  save: AppFields<S> & SaveOf;
  /** What was bought, in order. */
  purchases: SimulatedPurchase[];
  /** How long was played: less than asked for only if the limit on purchases ended the run. */
  seconds: number;
}
