import { held, schema } from "../engine.js";
import * as wasm from "../generated/bindings.js";
import type { Tape } from "./tape.js";

/** Numbers for ids, so that no string has to cross into the module. */
export class Names {
  private readonly list: string[] = [];
  private readonly symbols = new Map<string, number>();
  /** The last tape of each kind that was written in these symbols. */
  readonly lastTapes = new Map<unknown, Tape>();
  private lengthSeen = 0;
  private mostAdded = 0;

  constructor() {
    for (const name of schema().reservedIds) this.symbol(name);
    this.symbol("");
  }

  /**
   * Whether ids that have come and gone, such as one-off modifier sources, make it time for a new table. Ask before
   * each call: the most that one call has added stands for how many ids are in use.
   */
  isOvergrown(): boolean {
    const { length } = this.list;
    if (length === this.lengthSeen) return false;
    this.mostAdded = Math.max(this.mostAdded, length - this.lengthSeen);
    this.lengthSeen = length;
    return length > 4096 + 4 * this.mostAdded;
  }

  symbol(name: string): number {
    let symbol = this.symbols.get(name);
    if (symbol === undefined) this.symbols.set(name, (symbol = this.list.push(name) - 1));
    return symbol;
  }

  /** A symbol that equals no other, to stand in for an id that couldn't be read. */
  placeholder(): number {
    return this.list.push("") - 1;
  }

  /** Whether `guess`, which may be any number, is the symbol of `name`. */
  spells(guess: number, name: string): boolean {
    const symbol = guess | 0;
    return symbol === guess && symbol >= 0 && symbol < this.list.length && this.list[symbol] === name;
  }

  name(symbol: number): string {
    return this.list[symbol];
  }

  /** Calls an export that may have to spell these symbols, in its result or in an error. */
  call<Args extends unknown[], Result>(run: (...args: Args) => Result, ...args: Args): Result {
    if (held.names !== this.list) wasm.useNames((held.names = this.list));
    return run(...args);
  }
}
