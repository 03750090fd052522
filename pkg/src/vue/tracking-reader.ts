import { isReactive, isShallow, toRaw } from "vue";
import type { Names } from "../read/names.js";
import { type Fields, isFields, Reader, type ReadItem } from "../read/reader.js";
import { scratch, type Tape } from "../read/tape.js";
import { type Chunk, rechunk } from "./kept-list.js";
import { AFRESH, attempt, type Attempt, lookUp, noteRead } from "./remember.js";

/** Each list as it was last read: by way of reading, then by its path. */
export type Memory = Map<ReadItem, Map<string, readonly Chunk[]>>;

/** A reader that notices what Vue can't track, and that reads an item of a list again only if the item has changed. */
export class TrackingReader extends Reader {
  constructor(
    names: Names,
    private readonly memory: Memory,
    expected?: Tape,
  ) {
    super(names, expected);
  }

  override object(value: unknown, key: string): Fields {
    noteRead(value);
    return super.object(value, key);
  }

  override array(value: unknown, key: string, limit: number): readonly unknown[] {
    noteRead(value);
    return super.array(value, key, limit);
  }

  override pieces(value: unknown, key: string, limit: number, read: ReadItem): readonly unknown[] {
    if (!isReactive(value) || isShallow(value)) return super.pieces(value, key, limit, read);
    const list = value as readonly unknown[];
    // A search, even of none of it, tracks the whole array at once, after which the raw one will do.
    if (Array.isArray(list)) list.includes(undefined, Infinity);
    const raws = super.array(toRaw(list), key, limit);
    // A list of holes is refused at the first, before each has been given a computed.
    if (raws.findIndex((raw) => !isFields(raw)) >= 0) return super.pieces(value, key, limit, read);
    const lists = lookUp(this.memory, read, () => new Map<string, readonly Chunk[]>());
    const chunks = rechunk(raws, lists.get(key) ?? [], (i) => keep(this.names, this.memory, list[i], read));
    lists.set(key, chunks);
    scratch.push(raws.length);
    let i = 0;
    for (const { joined, pieces } of chunks) {
      const { value: tape } = joined;
      if (tape !== AFRESH) {
        this.append(tape, key);
        i += pieces.length;
        continue;
      }
      for (const { value: piece } of pieces) {
        if (piece === AFRESH) this.within(`${key}[${i}]`, list[i], read);
        else this.append(piece, key);
        i++;
      }
    }
    return raws.slice();
  }

  private append(tape: Tape, key: string): void {
    scratch.append(tape);
    this.checkSize(key);
  }
}

function keep(names: Names, memory: Memory, item: unknown, read: ReadItem): Attempt<Tape> {
  return attempt(() => new TrackingReader(names, memory).record((reader) => read(reader, item)));
}
