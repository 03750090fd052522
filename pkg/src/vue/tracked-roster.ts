import type { Roster } from "../game/game.js";
import type { Names } from "../read/names.js";
import type { Fields } from "../read/reader.js";
import type { Tape } from "../read/tape.js";
import { AFRESH, attempt, type Attempt } from "./remember.js";

function amountsOf(buildings: readonly Fields[]): Tape | undefined {
  const amounts: number[] = [];
  for (const { amount } of buildings) {
    if (typeof amount !== "number") return undefined;
    amounts.push(amount);
  }
  return amounts;
}

/** A roster that lasts, and so repays an index and computeds of its amounts. */
export class TrackedRoster implements Roster {
  readonly items: readonly Fields[];
  readonly ids: Tape;
  /** By id, and by the building itself, which spares reading its id through a proxy. */
  private readonly positions = new Map<unknown, number>();
  /** With about √n amounts in each, a purchase reads few amounts again, and leaves few computeds to check. */
  private readonly groups: Attempt<Tape | undefined>[] = [];

  constructor({ items, ids }: Roster, names: Names) {
    this.items = items;
    this.ids = ids;
    items.forEach((item, position) => this.positions.set(names.name(ids[position]), position).set(item, position));
    const size = Math.round(Math.sqrt(items.length / 2));
    for (let start = 0; start < items.length; start += size) {
      const group = items.slice(start, start + size);
      this.groups.push(attempt(() => amountsOf(group)));
    }
  }

  position(building: unknown): number {
    return this.positions.get(building) ?? -1;
  }

  /** Nothing if one is unreadable or no number, which is for a reader to put into words. */
  amounts(): Tape | undefined {
    const amounts = new Array<number>(this.items.length);
    let position = 0;
    for (const { value } of this.groups) {
      if (value === AFRESH || value === undefined) return undefined;
      for (let i = 0; i < value.length; i++) amounts[position++] = value[i];
    }
    return amounts;
  }
}
