// Reads the results that `crates/tickfold-wasm/src/rows.rs` leaves in the module's memory, field by field in its order.
import type { Advice, Offer, Refusal, SimulatedPurchase } from "../generated/bindings.js";
import * as shapes from "../generated/shapes.js";
import type { Fields } from "../read/values.js";
import type { AmountType } from "../save/amounts.js";
import { put } from "../save/copy.js";
import type { Game } from "./game.js";

const REFUSALS = (shapes.Refusal as { readonly words: readonly Refusal[] }).words;

/** `A` is the type that the save counts in. */
export class Rows<A> {
  private numbers: Float64Array;
  private at: number;
  private readonly end: number;

  constructor(
    private readonly game: Game,
    private readonly type: AmountType,
    address: number,
  ) {
    this.numbers = game.instance.numbers;
    this.at = address >>> 3;
    this.end = this.number() + this.at;
  }

  number(): number {
    return this.numbers[this.at++];
  }

  amount(): A {
    return this.type.make(this.number(), this.number()) as A;
  }

  private numberOrNull(): number | null {
    const number = this.number();
    return Number.isNaN(number) ? null : number;
  }

  private name(): string | undefined {
    const handle = this.number();
    if (Number.isNaN(handle)) return undefined;
    const text = this.game.textOf(handle | 0);
    // Asking the module anything may grow its memory.
    this.numbers = this.game.instance.numbers;
    return text;
  }

  refusal(): Refusal | null {
    const position = this.number();
    return Number.isNaN(position) ? null : REFUSALS[position | 0];
  }

  private byName(): Record<string, A> {
    const amounts = {};
    for (let name; (name = this.name()) !== undefined;) put(amounts, name, this.amount());
    return amounts;
  }

  /** All the rest, as rows of one kind. */
  list<T>(read: () => T): T[] {
    const rows = [];
    while (this.at < this.end) rows.push(read());
    return rows;
  }

  offer(): Offer<A> {
    const reason = this.refusal();
    const [costs, grants] = [this.byName(), this.byName()];
    return { ok: reason === null, reason, costs, grants, waitSeconds: this.numberOrNull() };
  }

  /** With the item's position in place of the item, as finding that may run the app's code. */
  shopRow(): Fields {
    const item = this.number();
    const { ok, reason, costs, grants, waitSeconds } = this.offer();
    const quantity = this.amount();
    const owned = this.amount();
    const share = this.numberOrNull();
    if (share === null) return { item, ok, reason, costs, grants, waitSeconds, quantity, owned };
    const power = this.amount();
    return { item, ok, reason, costs, grants, waitSeconds, quantity, owned, power, unitPower: this.amount(), share };
  }

  advice(): Advice<A> {
    const advice: Advice<A> = {
      id: this.name()!,
      price: this.amount(),
      gain: this.amount(),
      waitSeconds: this.numberOrNull(),
      paybackSeconds: this.numberOrNull(),
    };
    const leadsTo = this.name();
    const lacks = this.name();
    if (leadsTo !== undefined) advice.leadsTo = leadsTo;
    if (lacks !== undefined) advice.lacks = lacks;
    return advice;
  }

  purchase(): SimulatedPurchase<A> {
    return { id: this.name()!, time: this.number(), price: this.amount(), production: this.amount() };
  }
}
