import type { Roster } from "../game/game.js";
import type { Names } from "../read/names.js";
import type { Fields, Tape } from "../read/reader.js";
import { AFRESH, attempt, type Attempt } from "./remember.js";

/** A roster that lasts, and so repays an index and computeds of its amounts. */
export class TrackedRoster implements Roster {
  readonly items: readonly Fields[];
  readonly ids: Tape;
  private readonly positions: Map<string, number>;
  /** With √n amounts in each, a purchase reads few amounts again, and leaves few computeds to check. */
  private readonly groups: Attempt<unknown[]>[] = [];

  constructor({ items, ids }: Roster, names: Names) {
    this.items = items;
    this.ids = ids;
    this.positions = new Map(ids.map((symbol, position) => [names.name(symbol), position]));
    const size = Math.ceil(Math.sqrt(items.length));
    for (let start = 0; start < items.length; start += size) {
      const group = items.slice(start, start + size);
      this.groups.push(attempt(() => group.map((building) => building.amount)));
    }
  }

  position(id: string): number {
    return this.positions.get(id) ?? -1;
  }

  /** Nothing if one is unreadable or no number, which is for a reader to put into words. */
  amounts(): Tape | undefined {
    const amounts: Tape = [];
    for (const { value } of this.groups) {
      if (value === AFRESH) return undefined;
      for (const amount of value) {
        if (typeof amount !== "number") return undefined;
        amounts.push(amount);
      }
    }
    return amounts;
  }
}
