import { isReactive, isShallow, toRaw } from "vue";
import type { Names } from "../read/names.js";
import { append, type Fields, MAX_TAPE, Reader, type ReadItem, type Tape } from "../read/reader.js";
import { AFRESH, attempt, type Attempt, isTrackable, lookUp, noteUntracked } from "./remember.js";

/** A list as it was last read: its raw items, and a computed of the tape of each. */
interface KeptList {
  readonly raws: readonly unknown[];
  readonly tapes: readonly Attempt<Tape>[];
}

/** By way of reading, then by the list's path. */
export type Memory = Map<ReadItem, Map<string, KeptList>>;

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
    const list = value as readonly unknown[];
    // Asking for an iterator tracks the whole array at once, after which the raw one will do.
    if (Array.isArray(list)) list.values();
    const raws = super.array(toRaw(list), key, limit).slice();
    const lists = lookUp(this.memory, read, () => new Map<string, KeptList>());
    const find = finder(lists.get(key));
    const tapes: Attempt<Tape>[] = [];
    const readOnce = (_: Reader, raw: unknown, i: number) => {
      const { value: tape } = (tapes[i] = find(raw, i) ?? keep(this.names, this.memory, list[i], read));
      if (tape === AFRESH) read(this, list[i]);
      else append(this.tape, tape);
      if (this.tape.length > MAX_TAPE) this.checkSize(this.tape.length, "");
    };
    this.each(raws, key, readOnce, this.tape.push(0) - 1);
    lists.set(key, { raws, tapes });
    return raws;
  }
}

/** Finds an item's computed. Most stand where they stood, so an index is built only if one doesn't. */
function finder(
  { raws, tapes }: KeptList = { raws: [], tapes: [] },
): (raw: unknown, i: number) => Attempt<Tape> | undefined {
  let moved: Map<unknown, Attempt<Tape>> | undefined;
  return (raw, i) => {
    if (i < raws.length && raws[i] === raw) return tapes[i];
    if (i < raws.length) moved ??= new Map(raws.map((old, j) => [old, tapes[j]]));
    return moved?.get(raw);
  };
}

function keep(names: Names, memory: Memory, item: unknown, read: ReadItem): Attempt<Tape> {
  return attempt(() => {
    const reader = new TrackingReader(names, memory);
    read(reader, item);
    return reader.tape;
  });
}
