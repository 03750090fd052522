// Counters: the numbers of a save that play moves. The core says which a command needs, and where each stands.
import type { Location } from "../generated/bindings.js";
import { mistyped, unreadable } from "../read/reader.js";
import { type Fields, isAbsent, isFields, own, partsOf } from "../read/values.js";

/** The last value that the engine wrote to a counter, and what rounding dropped from it. */
export interface Carry {
  written: unknown;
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
  /** The value that was read last. */
  seen: unknown;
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
  /** For each that was read: its id, the two parts of its value, and its carry, or NaN if it is absent. */
  readonly rows: number[];
}

export function pathOf({ field, key, building, position }: Counter): string {
  if (building !== null) return `boughtBuildings[${position}].${field}`;
  return key === null ? field : `${field}.${key}`;
}

export function carryOf(counter: Counter, carries: Carries): Carry {
  if (counter.carries !== carries) {
    if (!carries.has(counter.name)) carries.set(counter.name, { written: undefined, dropped: 0 });
    counter.carry = carries.get(counter.name)!;
    counter.carries = carries;
  }
  return counter.carry;
}

/** How a source sees a save's objects, where that isn't simply as they are. */
export interface Lens {
  /** Is given each record before it is read, and returns what to read in its place. */
  record(holder: unknown): unknown;
  /** Is given each value that is an object, and returns what it stands for. */
  value(value: object): unknown;
  /** A reading of the clock that is as good as the present one. */
  roughClock?(): unknown;
}

function valueOf(counter: Counter, save: Fields, buildings: readonly Fields[], lens?: Lens): unknown {
  // The busiest are spelled out, because a key that varies makes each access several times slower.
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
  if (counter.isRough && lens?.roughClock) return lens.roughClock();
  const value = (counter.building === null ? save : buildings[counter.position])[counter.field];
  if (counter.key === null || value === undefined) return value;
  // A field of that name which is no record is the app's own.
  const holder = lens ? lens.record(value) : value;
  return isFields(holder) ? own(holder, counter.key) : undefined;
}

/** Writes a row for each counter into `rows` from `at`, and returns where they end. */
export function readCounters(
  reads: readonly Read[],
  save: Fields,
  buildings: readonly Fields[],
  carries: Carries,
  rows: number[],
  at: number,
  lens?: Lens,
): number {
  let i = 0;
  try {
    for (let wasAbsent = false; i < reads.length; i++) {
      const { counter, isFallback } = reads[i];
      if (isFallback && !wasAbsent) continue;
      let value = valueOf(counter, save, buildings, lens);
      if (lens && typeof value === "object" && value !== null) value = lens.value(value);
      counter.seen = value;
      wasAbsent = counter.isOptional && isAbsent(value);
      rows[at] = counter.id;
      if (typeof value === "number" || wasAbsent) {
        rows[at + 1] = wasAbsent ? 0 : (value as number);
        rows[at + 2] = 0;
      } else {
        const parts = counter.isAmount ? partsOf(value) : undefined;
        if (!parts) throw mistyped(pathOf(counter), counter.isAmount ? "a number or a Decimal" : "a number", value);
        rows[at + 1] = parts[0];
        rows[at + 2] = parts[1];
      }
      const carry = wasAbsent ? undefined : carryOf(counter, carries);
      rows[at + 3] = carry ? (carry.written === value ? carry.dropped : 0) : NaN;
      at += 4;
    }
    return at;
  } catch (cause) {
    throw unreadable(pathOf(reads[i].counter), cause);
  }
}
