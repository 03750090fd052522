// Counters: the numbers of a save that play moves. The core says which a command needs, and where each stands.
import type { Location } from "../generated/bindings.js";
import { mistyped, unreadable } from "../read/reader.js";
import { type Fields, isAbsent, isFields, own, partsOf } from "../read/values.js";

/**
 * The parts of a counter's value when it was last read or written, and what rounding had dropped from it. That of a
 * counter which the save lacks is `ABSENT`.
 */
export interface Cell {
  m: number;
  e: number;
  dropped: number;
}

/** In place of a carry, which is never so large. */
export const ABSENT = Infinity;

/** A save's, by counter. They live and die with it, and are never stored. */
export type Cells = Map<string, Cell>;

export interface Counter extends Readonly<Location> {
  readonly id: number;
  /** Its key among the cells. */
  readonly name: string;
  /** Where its building stands in the save, or -1. */
  position: number;
  cell: Cell;
  /** Whether the module has what the cell says, or is about to be sent that. */
  isTold: boolean;
}

/** One for each game. */
export interface Outbox {
  readonly unsent: Counter[];
  /** Moves on whenever the module comes to have, or may have, another value for any counter. */
  changes: number;
}

/** What one command reads. */
export interface Plan {
  readonly counters: readonly Counter[];
  /** Twice the id of each, plus 1 if it is needed only when the one before it is absent. */
  readonly codes: readonly number[];
  readonly outbox: Outbox;
}

/** The value of a fallback that wasn't needed. */
const UNREAD = Symbol("unread");

export function pathOf({ field, key, building, position }: Counter): string {
  if (building !== null) return `boughtBuildings[${position}].${field}`;
  return key === null ? field : `${field}.${key}`;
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

/** They are spelled out, because a key that varies makes each access several times slower. */
export function counterOf(building: Fields, field: Counter["field"]): unknown {
  return field === "producedValue" ? building.producedValue : field === "amount" ? building.amount : building.bought;
}

/** A field of that name which is no record is the app's own. */
function recordOf(save: Fields, field: string, lens?: Lens): Fields | undefined {
  const record = lens ? lens.record(save[field]) : save[field];
  return isFields(record) ? record : undefined;
}

/** Reads a plan's counters, or some of them. Each is noticed at once, unless it is to be put in `values` for later. */
export function readCounters(
  plan: Plan,
  save: Fields,
  buildings: readonly Fields[],
  lens?: Lens,
  from = 0,
  to = plan.counters.length,
  values?: unknown[],
): void {
  const { counters, codes } = plan;
  let i = from;
  // The keys of one record mostly come in a row.
  let field: string | undefined;
  let record: Fields | undefined;
  try {
    for (let value: unknown; i < to; i++) {
      const counter = counters[i];
      if (value !== undefined && codes[i] & 1) value = UNREAD;
      else if (counter.position >= 0) value = counterOf(buildings[counter.position], counter.field);
      else if (counter.key !== null) {
        if (counter.field !== field) record = recordOf(save, (field = counter.field), lens);
        value = record && own(record, counter.key);
      } else if (counter.field === "noPoints") value = save.noPoints;
      else value = counter.isRough && lens?.roughClock ? lens.roughClock() : save.tick;

      if (!values && isAsTold(counter, value)) continue;
      if (typeof value !== "number") value = checked(counter, value, lens);
      if (values) values.push(value);
      else notice(plan, i, value);
    }
  } catch (cause) {
    throw unreadable(pathOf(counters[i]), cause);
  }
}

function checked(counter: Counter, found: unknown, lens: Lens | undefined): unknown {
  const value = lens && found !== UNREAD ? lens.value(found) : found;
  if (isAbsent(value) && counter.isOptional) return undefined;
  if (typeof value === "number" || value === UNREAD) return value;
  // Through the proxy if there is one, since a `Decimal` may be changed in place.
  if (counter.isAmount && (partsOf(found) ?? partsOf(value))) return value;
  throw mistyped(pathOf(counter), counter.isAmount ? "a number or a Decimal" : "a number", value);
}

/** What most counters are in most calls. */
function isAsTold({ isTold, cell }: Counter, value: unknown): boolean {
  if (!isTold) return false;
  if (typeof value === "number") return value === cell.m && cell.e === 0;
  return value === undefined ? cell.dropped === ABSENT : hasParts(value, cell);
}

function hasParts(value: unknown, cell: Cell): boolean {
  const parts = partsOf(value);
  return parts !== undefined && parts[0] === cell.m && parts[1] === cell.e;
}

/** Takes the values that a plan's counters have been read as, from one position on. */
export function noticeAll(plan: Plan, from: number, values: readonly unknown[]): void {
  for (let i = 0; i < values.length; i++) {
    if (!isAsTold(plan.counters[from + i], values[i])) notice(plan, from + i, values[i]);
  }
}

/** Has a value sent to the module. */
function notice({ counters, outbox }: Plan, i: number, value: unknown): void {
  if (value === UNREAD) return;
  const counter = counters[i];
  const { cell } = counter;
  const parts = partsOf(value);
  const m = parts ? parts[0] : ((value as number | undefined) ?? NaN);
  const e = parts ? parts[1] : 0;
  if (m !== cell.m || e !== cell.e) [cell.m, cell.e, cell.dropped] = [m, e, value === undefined ? ABSENT : 0];
  counter.isTold = true;
  outbox.unsent.push(counter);
  outbox.changes++;
  // The core takes an `amount` in the light of the `bought` before it.
  if (counter.field === "bought") counters[i + 1].isTold = false;
}
