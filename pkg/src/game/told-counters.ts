// What one compiled game has been told of its save's counters, so that only those that differ need cross.
import type { CompiledGame } from "../generated/bindings.js";
import type { Instance } from "../module/instance.js";
import { unescape } from "../read/text.js";
import { type AmountType, NUMBERS } from "../save/amounts.js";
import { ABSENT, type Cell, type Cells, type Counter, type Outbox } from "../save/counters.js";
import { type ChangedCounters, REMOVE } from "../save/edit.js";

/** Makes a string that came from the module one that compares as quickly as a literal does. */
const interned = (text: string) => Object.keys({ [text]: 0 })[0];

export class ToldCounters {
  readonly outbox: Outbox = { unsent: [], changes: 0 };
  private readonly byId: (Counter | undefined)[] = [];
  private readonly all: Counter[] = [];
  /** By entry. */
  private readonly buildings: { readonly id: string; readonly position: number }[] = [];
  private type = NUMBERS;
  private cells: Cells = new Map();
  private room = 0;
  private roomAt = 0;

  constructor(
    private readonly instance: Instance,
    private readonly wasm: CompiledGame,
  ) {}

  /** Says whose counters they are, and what type that save counts in. */
  belongTo(cells: Cells, type: AmountType): void {
    if (cells === this.cells && type === this.type) return;
    [this.cells, this.type] = [cells, type];
    this.wasm.setNotation(this.instance.exports.Notation[type.notation]);
    for (const counter of this.all) counter.cell = this.cellOf(counter.name);
    this.forget();
  }

  /** For when the module may have reset some. */
  forget(): void {
    for (const counter of this.all) counter.isTold = false;
    this.outbox.unsent.length = 0;
    this.outbox.changes++;
  }

  /** Says where a building stands in the save, or -1 for one that it has yet to gain. */
  place(entry: number, id: string, position: number): void {
    this.buildings[entry] = { id, position };
  }

  /** For when the buildings have been placed anew. */
  relocate(): void {
    for (const it of this.all) if (it.building !== null) it.position = this.buildings[it.building].position;
    this.forget();
  }

  counter(id: number): Counter {
    return (this.byId[id] ??= this.newCounter(id));
  }

  private cellOf(name: string): Cell {
    let cell = this.cells.get(name);
    if (!cell) this.cells.set(name, (cell = { m: NaN, e: NaN, dropped: NaN }));
    return cell;
  }

  private newCounter(id: number): Counter {
    const { building, isAmount, isOptional, isRough, ...names } = this.wasm.locate(id);
    const field = interned(names.field) as Counter["field"];
    const key = names.key === null ? null : interned(unescape(names.key));
    const { id: owner, position } = building === null ? { id: key, position: -1 } : this.buildings[building];
    const name = `${field} ${owner}`;
    const cell = this.cellOf(name);
    const counter = {
      id,
      field,
      key,
      building,
      isAmount,
      isOptional,
      isRough,
      name,
      position,
      cell,
      isTold: false,
      amount: undefined,
    };
    this.all.push(counter);
    return counter;
  }

  /** Sends the counters that differ from what the module has, which in a frame is most often none. */
  send(): void {
    const { unsent } = this.outbox;
    const length = 4 * unsent.length;
    if (length === 0) return;
    if (length > this.room) this.roomAt = this.wasm.makeRoom((this.room = 2 * length)) >>> 3;
    const { numbers } = this.instance;
    for (let at = this.roomAt + length - 4; at >= this.roomAt; at -= 4) {
      const counter = unsent.pop()!;
      const { cell } = counter;
      numbers[at] = counter.id;
      numbers[at + 1] = cell.m;
      numbers[at + 2] = cell.e;
      numbers[at + 3] = cell.dropped;
      // The core has two counters for its one clock, so neither can be taken as known.
      if (counter.field === "tick") counter.isTold = false;
    }
    this.wasm.setCounters(length);
  }

  /** What a command has changed, from rows of the module's memory. */
  receive(start: number, count: number): ChangedCounters {
    const { type } = this;
    this.outbox.changes++;
    const counters = new Array<Counter>(count);
    const values = new Array<unknown>(count);
    const read = new Array<number>(count);
    for (let i = 0; i < count; i++) counters[i] = this.counter(this.instance.numbers[start + 4 * i] | 0);
    // Only now, since asking the module about a counter may grow its memory.
    const { numbers } = this.instance;
    for (let i = 0, at = start; i < count; i++, at += 4) {
      const counter = counters[i];
      const { cell } = counter;
      const isAbsent = numbers[at + 3] === ABSENT;
      read[i] = cell.e === 0 ? cell.m : NaN;
      const m = (cell.m = isAbsent ? NaN : numbers[at + 1]);
      const e = (cell.e = numbers[at + 2]);
      cell.dropped = numbers[at + 3];
      counter.isTold = counter.field !== "tick";
      values[i] = isAbsent ? REMOVE : type !== NUMBERS && counter.isAmount ? type.make(m, e) : m;
    }
    return { counters, values, read };
  }
}
