// The numbers that every tick writes: each building's `producedValue`, then the save's `noPoints`.
import * as wasm from "../generated/bindings.js";
import type { Fields } from "../read/reader.js";
import type { Tape } from "../read/tape.js";
import type { Edit } from "./edit.js";
import type { Game } from "./game.js";

export interface Counter {
  readonly owner: Fields;
  /** The owner without its proxy, where using that is safe. */
  readonly raw: Fields;
  readonly key: "producedValue" | "noPoints";
}

function valueOf({ owner, raw, key }: Counter): unknown {
  // Spelled out, because a key that varies makes every access several times slower.
  const value = key === "noPoints" ? raw.noPoints : raw.producedValue;
  // Only the proxy unwraps a ref.
  return typeof value === "number" ? value : owner[key];
}

const pathOf = ({ key }: Counter, i: number) => (key === "noPoints" ? key : `boughtBuildings[${i}].${key}`);

export function readCounters(game: Game, counters: readonly Counter[]): Tape {
  return game.tape((reader) => {
    for (let i = 0; i < counters.length; i++) {
      const value = valueOf(counters[i]);
      reader.number(value, typeof value === "number" ? "" : pathOf(counters[i], i));
    }
  });
}

function write({ owner, raw, key }: Counter, value: number): void {
  // Through the proxy. Naming the raw object as the receiver spares a second trip through it: a third of the time.
  if (owner !== raw && Reflect.set(owner, key, value, raw)) return;
  if (key === "noPoints") owner.noPoints = value;
  else owner.producedValue = value;
}

/** `payout` has what each counter earns and its new value, worked out from the values in `before`. */
export function payInto(edit: Edit, counters: readonly Counter[], before: Tape, payout: Tape): void {
  let i = 0;
  let begun = 0;
  try {
    for (; i < counters.length; i++) {
      const counter = counters[i];
      if (counter.owner === counter.raw) edit.begin(counter.owner, "");
      begun++;
      // A watcher woken by an earlier write may have changed this counter, and that change must not be lost.
      const value = valueOf(counter) as number;
      write(counter, value === before[i] ? payout[2 * i + 1] : wasm.credit(value, payout[2 * i]));
    }
  } catch (error) {
    edit.path = pathOf(counters[i], i);
    counters.slice(0, begun).forEach((counter, j) => edit.onUndo(() => write(counter, before[j])));
    throw error;
  }
}
