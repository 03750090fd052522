// A save as the engine reads it. `tickfold/vue` extends this to keep what it has read.
import { Seat } from "../game/table.js";
import { instance } from "../module/instance.js";
import * as kinds from "../read/kinds.js";
import { guarded, MAX_VALUES, mistyped, tooLarge, tooLong } from "../read/reader.js";
import type { List } from "../read/snapshots.js";
import { looking, type Tracker } from "../read/tracker.js";
import { type Fields, isAbsent, isFields, isRecord, isSameList, own, partsOf } from "../read/values.js";
import { type AmountType, NUMBERS, typeOf } from "./amounts.js";
import type { Cells } from "./counters.js";
import type { Buildings, Items, ModifierLists } from "./lists.js";
import { type Plan, readCounters } from "./plan.js";

const NO_MODIFIERS: ModifierLists = { targets: [], lists: [] };

export class Source {
  readonly seat = new Seat();
  readonly cells: Cells = new Map();
  /** The save without its proxy. */
  readonly raw: Fields;
  protected lastItems: Items | undefined;
  private lastModifiers = NO_MODIFIERS;

  constructor(
    readonly save: Fields,
    readonly tracker: Tracker = looking,
  ) {
    this.raw = tracker.raw(save);
  }

  /** The type of the balance. Its value is no concern of this, so nothing comes to depend on it. */
  amountType(): AmountType {
    try {
      return typeOf(this.tracker.raw(this.raw.noPoints));
    } catch {
      // It is refused by whatever needs its value.
      return NUMBERS;
    }
  }

  /** The same object for as long as nothing in it changes. */
  items(): Items {
    const { tracker, lastItems } = this;
    const { limits } = instance();
    const buildings = tracker.list(
      kinds.boughtBuildings,
      guarded("boughtBuildings", () => this.save.boughtBuildings),
      "boughtBuildings",
      limits.buildings,
    );
    const upgrades = tracker.list(
      kinds.boughtUpgrades,
      guarded("boughtUpgrades", () => this.save.boughtUpgrades),
      "boughtUpgrades",
      limits.upgrades,
    );
    const isSame = lastItems?.buildings === buildings && lastItems.upgrades === upgrades;
    return isSame ? lastItems : (this.lastItems = { buildings, upgrades });
  }

  /** The save's `modifiers`, if it has any. */
  modifierHolder(): Fields | undefined {
    const holder = guarded("modifiers", () => this.save.modifiers);
    if (isAbsent(holder)) return undefined;
    if (!isRecord(holder)) throw mistyped("modifiers", "a plain object", holder);
    this.tracker.note(holder);
    return holder;
  }

  /** The same object for as long as nothing in it changes. */
  modifiers(): ModifierLists {
    const holder = this.modifierHolder();
    if (!holder) return NO_MODIFIERS;
    const keys = guarded("modifiers", () => Object.keys(holder));
    if (keys.length === 0) return NO_MODIFIERS;
    const present = guarded("modifiers", () =>
      keys.map((target) => [target, own(holder, target)] as const).filter(([, array]) => !isAbsent(array)),
    );
    const count = countModifiers(present.map(([, array]) => array));
    const limit = instance().limits.modifiers;
    if (count > limit) throw tooLong("modifiers", count, limit);
    const targets = present.map(([target]) => target);
    let size = 0;
    const lists = present.map(([target, array]) => {
      const list = this.modifierList(array, `modifiers.${target}`, count);
      if ((size += list.size) > MAX_VALUES) throw tooLarge("modifiers");
      return list;
    });
    const last = this.lastModifiers;
    return isSameList(targets, last.targets) && isSameList(lists, last.lists)
      ? last
      : (this.lastModifiers = { targets, lists });
  }

  protected modifierList(array: unknown, path: string, _count: number): List {
    return this.tracker.list(kinds.modifiers, array, path, Infinity);
  }

  /** The keys of `resources` that hold amounts. */
  resourceNames(): string[] {
    return guarded("resources", () => {
      const { resources } = this.save;
      const raw = this.tracker.raw(resources);
      const isAmount = (value: unknown) => typeof value === "number" || partsOf(value);
      return isRecord(resources) ? Object.keys(resources).filter((name) => isAmount((raw as Fields)[name])) : [];
    });
  }

  behind(objects: readonly Fields[]): Buildings {
    const { tracker } = this;
    if (tracker === looking) return { objects, raws: objects, areWritable: true, announcers: undefined };
    const areWritable = !objects.some(tracker.ignoresWrites);
    return { objects, raws: objects.map(tracker.raw), areWritable, announcers: [] };
  }

  /** Notices the plan's counters as the save has them now. */
  readCounters(plan: Plan, buildings: readonly Fields[], _subscribes: boolean): void {
    readCounters(plan.stops, this.save, buildings, undefined, plan.outbox);
  }
}

/** How many modifiers some lists have in all. It reads none of them. */
export function countModifiers(lists: readonly unknown[]): number {
  return lists.reduce<number>((count, list) => count + (Array.isArray(list) ? list.length : 0), 0);
}

const sources = new WeakMap<object, Source>();

/** `tickfold/vue` passes its own source in place of the save. */
export function sourceOf(save: unknown): Source {
  let source = sources.get(save as object);
  if (source) return source;
  if (save instanceof Source) return save;
  if (!isFields(save)) throw mistyped("save", "an object", save);
  sources.set(save, (source = new Source(save)));
  return source;
}
