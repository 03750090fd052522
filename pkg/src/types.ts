// The shapes that only JavaScript has, and those that follow an app's own types. The rest come from the core crate.
import type { Amount, DecimalLike, Formula, StoredAmount } from "./amount-types.js";
import type * as core from "./generated/bindings.js";

type Records = "resources" | "levels" | "earned";

/** What the functions take: a save in numbers or in `Decimal`s, whose records may be fields of the app's own. */
export interface AnySave extends Omit<core.Save<Amount>, Records> {}

/** The type that a save counts in. */
export type AmountOf<S extends AnySave> = S["noPoints"] extends number ? number : S["noPoints"];

/** A building or an upgrade. */
export type Item = core.Building | core.Upgrade;

/** The items of a content, in the app's own types. */
export type ItemOf<C extends core.Content> = C["buildings"][number] | C["upgrades"][number];

/** A result whose `id` has the type that the app gives its ids. */
export type WithId<T, Id> = Omit<T, "id"> & { id: Id };

/** The keys of a save's modifiers, in the app's own type if it has one. */
export type TargetOf<S extends AnySave> = [Extract<keyof NonNullable<S["modifiers"]>, string>] extends [never]
  ? string
  : Extract<keyof NonNullable<S["modifiers"]>, string>;

/** The modifiers of a save, in the app's own type if it has one. */
export type ModifierOf<S extends AnySave> = S extends { modifiers?: infer M }
  ? NonNullable<M> extends Partial<Record<string, readonly (infer T extends core.Modifier)[]>>
    ? [T] extends [never]
      ? core.Modifier
      : T
    : core.Modifier
  : core.Modifier;

/** A modifier that has dropped, with the names in the app's own types. */
export type ExpiredOf<S extends AnySave> = { target: TargetOf<S>; source: ModifierOf<S>["source"] };

/** What came of a purchase. */
export type Purchase<A = number> = { ok: true; price: A } | { ok: false; reason: core.Refusal };

/** What came of a sale. The refund is by name. */
export type Sale<A = number> = { ok: true; refund: Record<string, A> } | { ok: false; reason: "not owned" };

/** An item to buy in each round, or one with a further condition. */
export type Autobuyer<I extends Item = Item> = I | { readonly item: I; readonly when?: Formula | null | undefined };

/** The option that only JavaScript has, since it holds the app's own objects. */
export interface Autobuying<I extends Autobuyer = Autobuyer> {
  /** What to buy, in this order and as many of each as can be, each time that the clock reaches `autobuyEvery`. */
  autobuy?: readonly (I | Autobuyer)[] | null | undefined;
}

export interface TickOptions<I extends Autobuyer = Autobuyer> extends core.TickOptions, Autobuying<I> {}

export interface OfflineOptions<I extends Autobuyer = Autobuyer> extends core.OfflineOptions, Autobuying<I> {}

type IdOf<I extends Autobuyer> = I extends Item ? I["id"] : I extends { item: Item } ? I["item"]["id"] : never;

/** What happened while time passed, in the app's own types. */
export interface TickResultOf<S extends AnySave, I extends Autobuyer> {
  /** The points that production paid. */
  points: AmountOf<S>;
  /** The modifiers that dropped, target by target. */
  expired: ExpiredOf<S>[];
  /** With `autobuy`: how many of each item were bought, in the order of first purchase. */
  bought?: WithId<core.Bought<AmountOf<S>>, IdOf<I>>[];
}

/** One line of a shop: the offer for `quantity`, with the app's own `item`. */
export type ShopRow<I extends Item = Item, A = number> = { item: I } & core.Offer<A> &
  Omit<core.ShopRow<A>, "position" | "offer">;

/** A live modifier, with its target, its own fields and its times. */
export type ActiveModifier<M = core.Modifier, Target = string> = M & { target: Target } & Omit<
    core.ActiveModifier,
    "position" | "target"
  >;

/** For `newSave` and `loadSave`. */
export interface OpenOptions<D extends Amount = number> {
  /** The class to count in: `Decimal` of break_infinity.js, break_eternity.js or emath.js. Without it, numbers. */
  Decimal?: (new (value: number) => D & DecimalLike) | null | undefined;
}

type Methods<T> = {
  [K in keyof T]-?: 0 extends 1 & T[K] ? never : NonNullable<T[K]> extends (...values: never[]) => unknown ? K : never;
}[keyof T];
type EngineFields = Exclude<keyof core.Save | keyof core.StoredSave, Records> | "versionOfApp";

/** The data of a save or a stored save that is the app's own. A Pinia store's is its state. */
export type AppFields<T> = 0 extends 1 & T
  ? Omit<T, EngineFields>
  : T extends { $state: infer State }
    ? Omit<State, EngineFields>
    : Omit<T, EngineFields | Methods<T>>;

/** A save that holds the definitions of the content `C`. */
export interface SaveOf<C extends core.Content = core.Content, A = number> extends Omit<core.Save<A>, Records> {
  boughtBuildings: (C["buildings"][number] & { amount: A; bought?: A; producedValue: A })[];
  boughtUpgrades: C["upgrades"][number][];
  modifiers?: Record<string, core.Modifier[]>;
  tick?: number;
  unknownItems?: core.UnknownItems;
}

/** The records that a whole economy uses. */
export interface SaveRecords<A = number> {
  resources: Record<string, A>;
  levels: Record<string, number>;
  earned: Record<string, A>;
}

/** A save with every field that the engine may write. */
export interface NewSave<C extends core.Content = core.Content, A = number> extends SaveOf<C, A>, SaveRecords<A> {
  modifiers: Record<string, core.Modifier[]>;
  tick: number;
}

/** An amount of a save of type `S`, as it is stored. */
type StoredAmountOf<S extends AnySave> = S["noPoints"] extends number ? number : number | string;

/** A record of the save's `Decimal`s is stored as numbers and strings. Any other field stays as it is. */
type StoredFields<T> = {
  [K in keyof T]: K extends Records
    ? NonNullable<T[K]> extends Record<string, DecimalLike>
      ? Record<string, number | string>
      : T[K]
    : T[K];
};

/** The stored form of a save of type `S`, with its ids in the app's own types. */
export type Stored<S extends AnySave> = StoredFields<AppFields<S>> &
  (S extends { version: infer V } ? { versionOfApp: V } : unknown) & {
    version: number;
    noPoints: StoredAmountOf<S>;
    boughtBuildings: {
      id: S["boughtBuildings"][number]["id"];
      amount: StoredAmountOf<S>;
      bought?: StoredAmountOf<S>;
      producedValue: StoredAmountOf<S>;
    }[];
    boughtUpgrades: S["boughtUpgrades"][number]["id"][];
    modifiers: string extends TargetOf<S> ? Record<string, ModifierOf<S>[]> : { [T in TargetOf<S>]?: ModifierOf<S>[] };
    tick: number;
  };

/** A save of the content `C` that was copied from a `T`, whose types it keeps for the fields `K` if `T` has them. */
type CopyOf<T, K extends string, C extends core.Content, A> = Omit<SaveOf<C, A>, keyof Timing> &
  (0 extends 1 & T ? Timing : Omit<Timing, keyof T> & { [F in keyof Pick<T, K & keyof T>]: Exclude<T[F], null> });
type Timing = Pick<SaveOf, "modifiers" | "tick">;

/** A stored record of amounts opens in the save's type. Any other field stays as it is. */
type OpenedFields<T, A> = {
  [K in keyof T]: K extends "resources" | "earned"
    ? NonNullable<T[K]> extends Record<string, number>
      ? { [Name in keyof T[K]]: A }
      : string | number extends ValueOf<NonNullable<T[K]>>
        ? Record<string, A>
        : T[K]
    : T[K];
};
type ValueOf<R> = R extends Record<string, infer V extends StoredAmount> ? V : never;

/** The fields of `T`, and the records that it lacks. Content with resources always gives `resources`. */
type WithRecords<T, Keys, C, A> = OpenedFields<T, A> &
  Omit<Partial<SaveRecords<A>>, Keys & Records> &
  (C extends { resources: object } ? Pick<SaveRecords<A>, "resources"> : unknown);

/** An opened save. */
export interface Loaded<T = unknown, C extends core.Content = core.Content, A = number> {
  /** The save, with the app's other fields. */
  save: WithRecords<AppFields<T>, 0 extends 1 & T ? never : keyof T, C, A> &
    CopyOf<T, keyof Timing, C, A> &
    (T extends { versionOfApp: infer V } ? { version: V } : unknown);
  /** One for each name that the content lacks. */
  warnings: core.Problem[];
}

/** A finished simulation. */
export interface Simulation<S extends AnySave = core.Save, C extends core.Content = core.Content> {
  /** A new save: the game at the end. */
  save: AppFields<S> & CopyOf<S, keyof Timing | "version", C, AmountOf<S>>;
  /** What was bought, in order. */
  purchases: WithId<core.SimulatedPurchase<AmountOf<S>>, ItemOf<C>["id"]>[];
  /** How long was played: less than asked for only if the limit on purchases ended the run. */
  seconds: number;
  /** Why the player stopped buying for good, unless that was for having bought everything. */
  stall?: core.Stall;
}

/** What to plan for, and how. */
export interface PlanOptions extends core.SearchOptions {
  /** What must hold at the end, such as `"Points >= 1e6"`. */
  goal: Formula;
  /** Called now and then in a long search. Throwing ends the search. */
  onProgress?: ((progress: core.Progress) => void) | null | undefined;
}

/** What to buy, and when. */
export interface Plan<A = number, Id = string> extends Omit<core.Plan<A>, "purchases"> {
  /** In order. There are none if no way was found. */
  purchases: WithId<core.PlannedPurchase<A>, Id>[];
}
