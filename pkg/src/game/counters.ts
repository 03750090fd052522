// The numbers that every tick writes: each building's `producedValue`, then the save's `noPoints`.
import * as wasm from "../generated/bindings.js";
import type { Fields } from "../read/reader.js";
import type { Edit } from "./edit.js";
import type { Counters, Game } from "./game.js";

function produced(owner: Fields, raw: Fields): unknown {
  const value = raw.producedValue;
  // Only the proxy unwraps a ref.
  return typeof value === "number" ? value : owner.producedValue;
}

function balance(owner: Fields, raw: Fields): unknown {
  const value = raw.noPoints;
  return typeof value === "number" ? value : owner.noPoints;
}

/** Refuses a counter that can't be added to. */
export function readCounters(game: Game, { owners, raws }: Counters): void {
  const last = owners.length - 1;
  game.read((reader) => {
    reader.each(owners, "boughtBuildings", (_, owner, i) => {
      if (i < last) reader.number(produced(owner as Fields, raws[i]), "producedValue");
    });
    wasm.checkCounters(reader.tape, reader.argument(balance(owners[last], raws[last]), "noPoints"));
  });
}

/** Writes through the proxy. Naming the raw object as the receiver spares the engine a second trip through it. */
function write(owner: Fields, raw: Fields, key: string, value: number): void {
  if (owner === raw || !Reflect.set(owner, key, value, raw)) owner[key] = value;
}

/** Adds to each counter as it stands at that moment, so that what a watcher did to it in between is kept. */
export function payInto(edit: Edit, { owners, raws }: Counters, earned: Float64Array): void {
  const last = owners.length - 1;
  const before: number[] = [];
  edit.onUndo(() =>
    before.forEach((value, i) => Reflect.set(owners[i], i < last ? "producedValue" : "noPoints", value)),
  );
  let i = 0;
  try {
    for (; i < last; i++) {
      if (owners[i] === raws[i]) edit.begin(owners[i], "");
      const value = produced(owners[i], raws[i]) as number;
      before.push(value);
      write(owners[i], raws[i], "producedValue", wasm.credit(value, earned[i]));
    }
  } catch (error) {
    edit.path = `boughtBuildings[${i}].producedValue`;
    throw error;
  }
  edit.path = "noPoints";
  const value = balance(owners[last], raws[last]) as number;
  before.push(value);
  write(owners[last], raws[last], "noPoints", wasm.credit(value, earned[last]));
}
