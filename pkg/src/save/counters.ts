// Counters: the numbers of a save that play moves. The core says which a command needs, and where each stands.
import type { Location } from "../generated/bindings.js";
import { mistyped, unreadable } from "../read/reader.js";
import { type Fields, isAbsent, isFields, own, partsOf } from "../read/values.js";

/** The parts of the last value that the engine wrote to a counter, and what rounding dropped from it. */
export interface Carry {
  m: number;
  e: number;
  dropped: number;
}

/** A save's, by counter. They live and die with it, and are never stored. */
export type Carries = Map<string, Carry>;

export interface Counter extends Readonly<Location> {
  readonly id: number;
  /** Its key among the carries. */
  readonly name: string;
  /** Where its building stands in the save. */
  position: number;
  /** The value that the module was last told or gave, and the era of its game in which that was. */
  told: unknown;
  toldEra: number;
  /** The parts of that value. A `Decimal` may be changed in place, or come back behind a proxy. */
  toldM: number;
  toldE: number;
  /** What `told` was before a command last changed it. */
  before: unknown;
  /** Its entry of the carries that it was last used with. */
  carry: Carry;
  carries: Carries | undefined;
}

export interface Read {
  readonly counter: Counter;
  /** Whether it is needed only if the one before it is absent. */
  readonly isFallback: boolean;
}

/** What one command reads. */
export interface Plan {
  readonly counters: readonly Read[];
  /** What each of them was, when the command last read them. */
  readonly values: unknown[];
}

/** The value of a fallback that wasn't needed. */
export const UNREAD = Symbol("unread");

export function pathOf({ field, key, building, position }: Counter): string {
  if (building !== null) return `boughtBuildings[${position}].${field}`;
  return key === null ? field : `${field}.${key}`;
}

export function carryOf(counter: Counter, carries: Carries): Carry {
  if (counter.carries !== carries) {
    if (!carries.has(counter.name)) carries.set(counter.name, { m: NaN, e: 0, dropped: 0 });
    counter.carry = carries.get(counter.name)!;
    counter.carries = carries;
  }
  return counter.carry;
}

/** How a source sees a save's objects, where that isn't simply as they are. */
export interface Lens {
  /** Is given each record before it is read, and returns what to read in its place. */
  record(holder: unknown): unknown;
  /** Is given each value that is no number, and returns what it stands for. */
  value(value: unknown): unknown;
  /** A reading of the clock that is as good as the present one. */
  roughClock?(): unknown;
}

function valueOf(counter: Counter, save: Fields, buildings: readonly Fields[], lens?: Lens): unknown {
  // They are spelled out, because a key that varies makes each access several times slower.
  switch (counter.field) {
    case "amount":
      return buildings[counter.position].amount;
    case "bought":
      return buildings[counter.position].bought;
    case "producedValue":
      return buildings[counter.position].producedValue;
    case "noPoints":
      return save.noPoints;
  }
  return counter.isRough && lens?.roughClock ? lens.roughClock() : save.tick;
}

/** A field of that name which is no record is the app's own. */
function recordOf(save: Fields, field: string, lens?: Lens): Fields | undefined {
  const record = lens ? lens.record(save[field]) : save[field];
  return isFields(record) ? record : undefined;
}

/** Fills `values` with a number, a `Decimal`, or `undefined` for each counter. */
export function readCounters(
  reads: readonly Read[],
  save: Fields,
  buildings: readonly Fields[],
  values: unknown[],
  lens?: Lens,
): unknown[] {
  let i = 0;
  // The keys of one record mostly come in a row.
  let field: string | undefined;
  let record: Fields | undefined;
  try {
    for (; i < reads.length; i++) {
      const { counter, isFallback } = reads[i];
      let value: unknown = UNREAD;
      if (counter.key !== null) {
        if (counter.field !== field) record = recordOf(save, (field = counter.field), lens);
        value = record && own(record, counter.key);
      } else if (!isFallback || values[i - 1] === undefined) value = valueOf(counter, save, buildings, lens);
      const isPlain = typeof value === "number" || (value === undefined ? counter.isOptional : value === UNREAD);
      values[i] = isPlain ? value : checked(counter, value, lens);
    }
    return values;
  } catch (cause) {
    throw unreadable(pathOf(reads[i].counter), cause);
  }
}

function checked(counter: Counter, found: unknown, lens: Lens | undefined): unknown {
  const value = lens ? lens.value(found) : found;
  if (isAbsent(value) && counter.isOptional) return undefined;
  // Through the proxy if there is one, since a `Decimal` may be changed in place.
  if (typeof value === "number" || (counter.isAmount && (partsOf(found) ?? partsOf(value)))) return value;
  throw mistyped(pathOf(counter), counter.isAmount ? "a number or a Decimal" : "a number", value);
}
