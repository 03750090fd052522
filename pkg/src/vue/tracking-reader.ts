import { isReactive, isShallow, toRaw } from "vue";
import type { Names } from "../read/names.js";
import { append, type Fields, isFields, Reader, type ReadItem, type Tape } from "../read/reader.js";
import { AFRESH, attempt, type Attempt, isTrackable, lookUp, noteUntracked } from "./remember.js";

/** For each way of reading, the tape of each item that was read so. */
export type Memory = Map<ReadItem, WeakMap<object, Attempt<Tape>>>;

/** A reader that notices what Vue can't track, and that reads an item of a list again only if the item has changed. */
export class TrackingReader extends Reader {
  constructor(
    names: Names,
    private readonly memory: Memory,
  ) {
    super(names);
  }

  override object(value: unknown, key: string): Fields {
    if (!isTrackable(value)) noteUntracked();
    return super.object(value, key);
  }

  override array(value: unknown, key: string, limit: number): readonly unknown[] {
    if (!isTrackable(value)) noteUntracked();
    return super.array(value, key, limit);
  }

  override pieces(value: unknown, key: string, limit: number, read: ReadItem): readonly unknown[] {
    if (!isReactive(value) || isShallow(value)) return super.pieces(value, key, limit, read);
    const list = this.array(value, key, limit);
    // Asking for an iterator tracks the whole array at once, after which the raw one will do.
    list.values();
    const raws = toRaw(list);
    const tapes = lookUp(this.memory, read, () => new WeakMap<object, Attempt<Tape>>());
    const readOnce = (_: Reader, raw: unknown, i: number) => {
      let kept = tapes.get(raw as object);
      if (!kept && isFields(raw)) tapes.set(raw, (kept = keep(this.names, this.memory, list[i], read)));
      const tape = kept?.value ?? AFRESH;
      if (tape === AFRESH) read(this, list[i]);
      else append(this.tape, tape);
      this.checkSize(this.tape.length, "");
    };
    this.each(raws, key, readOnce, this.tape.push(0) - 1);
    return raws;
  }
}

function keep(names: Names, memory: Memory, item: unknown, read: ReadItem): Attempt<Tape> {
  return attempt(() => {
    const reader = new TrackingReader(names, memory);
    read(reader, item);
    return reader.tape;
  });
}
