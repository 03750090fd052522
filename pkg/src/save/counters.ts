// Counters: the numbers of a save that play moves. The core says which a command needs, and where each stands.
import type { Location } from "../generated/bindings.js";
import { hasParts, partsOf } from "../read/values.js";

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
  /** Of a `bought`, its building's `amount`, which the core takes in the light of it. */
  amount: Counter | undefined;
}

/** One for each game. */
export interface Outbox {
  readonly unsent: Counter[];
  /** Moves on whenever the module comes to have, or may have, another value for any counter. */
  changes: number;
}

export function pathOf({ field, key, building, position }: Counter): string {
  if (building !== null) return `boughtBuildings[${position}].${field}`;
  return key === null ? field : `${field}.${key}`;
}

/** What most counters are in most calls. */
export function isAsTold({ isTold, cell }: Counter, value: unknown): boolean {
  if (!isTold) return false;
  if (typeof value === "number") return value === cell.m && cell.e === 0;
  return value === undefined ? cell.dropped === ABSENT : hasParts(value, cell.m, cell.e);
}

/** Has a number, a `Decimal`, or the lack of one sent to the module. */
export function notice(outbox: Outbox, counter: Counter, value: unknown): void {
  const { cell } = counter;
  const parts = partsOf(value);
  const m = parts ? parts[0] : ((value as number | undefined) ?? NaN);
  const e = parts ? parts[1] : 0;
  if (m !== cell.m || e !== cell.e) [cell.m, cell.e, cell.dropped] = [m, e, value === undefined ? ABSENT : 0];
  counter.isTold = true;
  outbox.unsent.push(counter);
  outbox.changes++;
  if (counter.amount) counter.amount.isTold = false;
}
