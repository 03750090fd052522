// The counters that one command reads, and the reading of them.
import { mistyped, unreadable } from "../read/reader.js";
import { type Fields, isAbsent, isFields, own, partsOf } from "../read/values.js";
import { type Counter, isAsTold, notice, type Outbox, pathOf } from "./counters.js";

/** The counters of one building, which are quicker to read together, or else one other counter. */
export interface Stop {
  /** A `bought` brings its `amount` with it. */
  readonly first: Counter;
  /** If not, that is read only in place of a `bought` that is absent. */
  needsAmount: boolean;
  produced: Counter | undefined;
}

export interface Plan {
  readonly stops: readonly Stop[];
  /** Twice the id of each counter, plus 1 if it is needed only when the one before it is absent. */
  readonly codes: readonly number[];
  readonly outbox: Outbox;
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

export interface Reading {
  readonly counter: Counter;
  readonly value: unknown;
}

/** The core lists a building's counters in a row, with its `bought` just before its `amount`. */
export function planOf(codes: readonly number[], counterOf: (id: number) => Counter, outbox: Outbox): Plan {
  const stops: Stop[] = [];
  let stop: Stop | undefined;
  for (const code of codes) {
    const counter = counterOf(code >> 1);
    const { building, field } = counter;
    if (building === null || building !== stop?.first.building) {
      stops.push((stop = { first: counter, needsAmount: false, produced: undefined }));
    }
    if (field === "producedValue") stop.produced = counter;
    if (field === "amount") [stop.first.amount, stop.needsAmount] = [counter, code % 2 === 0];
  }
  return { stops, codes, outbox };
}

/** A field of that name which is no record is the app's own. */
function recordOf(save: Fields, field: string, lens?: Lens): Fields | undefined {
  const record = lens ? lens.record(save[field]) : save[field];
  return isFields(record) ? record : undefined;
}

function checked(counter: Counter, found: unknown, lens: Lens | undefined): unknown {
  const value = lens ? lens.value(found) : found;
  if (isAbsent(value) && counter.isOptional) return undefined;
  if (typeof value === "number") return value;
  // Through the proxy if there is one, since a `Decimal` may be changed in place.
  if (counter.isAmount && (partsOf(found) ?? partsOf(value))) return value;
  throw mistyped(pathOf(counter), counter.isAmount ? "a number or a Decimal" : "a number", value);
}

/** Returns what the value stands for. */
function take(counter: Counter, found: unknown, lens: Lens | undefined, to: Outbox | Reading[]): unknown {
  const value = typeof found === "number" ? found : checked(counter, found, lens);
  if (Array.isArray(to)) to.push({ counter, value });
  else notice(to, counter, value);
  return value;
}

/** Each counter is noticed at once in an outbox, or else added to a list for later. */
export function readCounters(
  stops: readonly Stop[],
  save: Fields,
  buildings: readonly Fields[],
  lens: Lens | undefined,
  to: Outbox | Reading[],
): void {
  const takesAll = Array.isArray(to);
  let counter: Counter | undefined;
  try {
    for (let i = 0; i < stops.length; i++) {
      const stop = stops[i];
      counter = stop.first;
      if (counter.position >= 0) {
        const building = buildings[counter.position];
        if (counter.amount) {
          let { bought } = building;
          if (takesAll || !isAsTold(counter, bought)) bought = take(counter, bought, lens, to);
          if (stop.needsAmount || bought === undefined) {
            counter = counter.amount;
            const { amount } = building;
            if (takesAll || !isAsTold(counter, amount)) take(counter, amount, lens, to);
          }
        }
        if (stop.produced) {
          counter = stop.produced;
          const { producedValue } = building;
          if (takesAll || !isAsTold(counter, producedValue)) take(counter, producedValue, lens, to);
        }
      } else if (counter.key !== null) {
        // The keys of one record mostly come in a row.
        const { field } = counter;
        const record = recordOf(save, field, lens);
        for (;;) {
          const value = record && own(record, counter.key!);
          if (takesAll || !isAsTold(counter, value)) take(counter, value, lens, to);
          if (i + 1 === stops.length || stops[i + 1].first.field !== field) break;
          counter = stops[++i].first;
        }
      } else {
        const { field, isRough } = counter;
        const value =
          field === "noPoints" ? save.noPoints : isRough && lens?.roughClock ? lens.roughClock() : save.tick;
        if (takesAll || !isAsTold(counter, value)) take(counter, value, lens, to);
      }
    }
  } catch (cause) {
    throw unreadable(pathOf(counter!), cause);
  }
}
