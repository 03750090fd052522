// Snapshots of definitions, and of lists of them. A snapshot stays the same object for as long as it is true, so all
// that is compiled from one can be kept by its identity.
import { MAX_VALUES, mistyped, Reader, tooLarge, tooLong, unreadable } from "./reader.js";
import type { ObjectShape } from "./shape.js";
import { type Fields, isFields, isSameList } from "./values.js";

export interface Snapshot {
  /** What the module is sent. */
  readonly data: Fields;
  readonly size: number;
  /** Whether it was read from a deeply frozen object, which need never be read again. */
  readonly isFrozen: boolean;
}

export interface List {
  readonly objects: readonly Fields[];
  readonly snapshots: readonly Snapshot[];
  /** The data of each snapshot. Lists that agree share this array. */
  readonly definitions: readonly Fields[];
  readonly size: number;
  /** The positions of those that aren't deeply frozen. */
  readonly loose: readonly number[];
}

const MAX_IDS = 2048;
const MAX_SHARED_SIZE = 256;

/** A way to read one kind of object, with all that has been read that way. */
export class Kind {
  private readonly snapshots = new WeakMap<object, { snapshot: Snapshot; wasFrozenAtTop: boolean }>();

  /** Lets a copy of a definition share its data, and so all that was compiled from it. */
  private readonly latestById = new Map<unknown, Fields>();

  constructor(readonly shape: ObjectShape) {}

  matches(value: unknown, snapshot: Snapshot): boolean {
    try {
      return this.shape.matches(value, snapshot.data);
    } catch {
      // Reading it properly will say where.
      return false;
    }
  }

  /** Reads the object, and shows `note` each part of it. If it says what `earlier` does, that one's data is kept. */
  read(value: unknown, path: string, earlier?: Snapshot, note?: (object: object) => void): Snapshot {
    const reader = new Reader(path, note);
    const data = reader.read(this.shape, value) as Fields;
    const { size, isFrozen } = reader;
    if (earlier && this.shape.matches(data, earlier.data)) return { data: earlier.data, size, isFrozen };
    const twin = this.latestById.get(data.id);
    if (twin && this.shape.matches(data, twin)) return { data: twin, size, isFrozen };
    if (this.latestById.size >= MAX_IDS) this.latestById.clear();
    if (size <= MAX_SHARED_SIZE) this.latestById.set(data.id, data);
    return { data, size, isFrozen };
  }

  /** The snapshot of an object as it is now. `likely` is one that it may well agree with. */
  snapshot(value: unknown, path: string, likely?: Snapshot): Snapshot {
    const known = this.snapshots.get(value as object);
    if (known?.snapshot.isFrozen) return known.snapshot;
    const wasFrozenAtTop = Object.isFrozen(value);
    if (known?.wasFrozenAtTop === wasFrozenAtTop && this.matches(value, known.snapshot)) return known.snapshot;
    const snapshot = this.read(value, path, known?.snapshot ?? likely);
    this.snapshots.set(value as object, { snapshot, wasFrozenAtTop });
    return snapshot;
  }
}

/** How the objects of a list are read, with all the lists that have been read that way. */
export class ListKind {
  private readonly lists = new WeakMap<object, { list: List; wasFrozenAtTop: boolean }>();
  /** A list that is seen for the first time is most often a copy of the last one, as in an immutable update. */
  private latest: Pick<List, "snapshots" | "definitions"> = { snapshots: [], definitions: [] };

  constructor(readonly kindOf: (value: unknown) => Kind) {}

  /** Builds a list from what `snapshotOf` says about each object. It is `earlier` itself if nothing has changed. */
  read(
    objects: readonly Fields[],
    path: string,
    earlier: List | undefined,
    snapshotOf: (position: number, likely?: Snapshot) => Snapshot,
  ): List {
    const likely = earlier ?? this.latest;
    const snapshots = new Array<Snapshot>(objects.length);
    const data = new Array<Fields>(objects.length);
    const loose: number[] = [];
    let size = 0;
    for (let i = 0; i < objects.length; i++) {
      const snapshot = (snapshots[i] = snapshotOf(i, likely.snapshots[i]));
      data[i] = snapshot.data;
      if (!snapshot.isFrozen) loose.push(i);
      if ((size += snapshot.size) > MAX_VALUES) throw tooLarge(path);
    }
    const definitions = isSameList(data, likely.definitions) ? likely.definitions : data;
    const isSame =
      earlier?.definitions === definitions &&
      isSameList(objects, earlier.objects) &&
      isSameList(snapshots, earlier.snapshots);
    return isSame ? earlier : { objects, snapshots, definitions, size, loose };
  }

  private isCurrent(array: readonly unknown[], { objects, snapshots, loose }: List): boolean {
    if (!isSameObjects(array, objects)) return false;
    for (const i of loose) if (!this.kindOf(objects[i]).matches(objects[i], snapshots[i])) return false;
    return true;
  }

  /** The list as it is now. What isn't frozen is looked at again. */
  list(array: unknown, path: string, limit: number): List {
    try {
      const known = this.lists.get(array as object);
      if (known?.wasFrozenAtTop && known.list.loose.length === 0) return known.list;
      // Freezing, as Immer does after an update, is the moment to find out whether it need ever be read again.
      const wasFrozenAtTop = Object.isFrozen(array);
      if (known?.wasFrozenAtTop === wasFrozenAtTop && this.isCurrent(array as unknown[], known.list)) return known.list;
      const objects = itemsOf(array, path, limit);
      const snapshotOf = (i: number, likely?: Snapshot) =>
        likely?.isFrozen && objects[i] === known?.list.objects[i]
          ? likely
          : this.kindOf(objects[i]).snapshot(objects[i], `${path}[${i}]`, likely);
      const list = this.read(objects, path, known?.list, snapshotOf);
      this.lists.set(array as object, { list, wasFrozenAtTop });
      this.latest = { snapshots: list.snapshots, definitions: list.definitions };
      return list;
    } catch (cause) {
      throw unreadable(path, cause);
    }
  }
}

/** Most of a plain call on a late save. It sees only objects, and so is quicker than `isSameList`. */
function isSameObjects(a: readonly unknown[], b: readonly Fields[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < b.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** A copy of an array of objects. One that is too long is refused by its length, and one with a hole at that hole. */
export function itemsOf(array: unknown, path: string, limit: number): Fields[] {
  if (!Array.isArray(array)) throw mistyped(path, "an array", array);
  if (array.length > limit) throw tooLong(path, array.length, limit);
  const items: Fields[] = [];
  for (let i = 0; i < array.length; i++) {
    const item: unknown = array[i];
    if (!isFields(item)) throw mistyped(`${path}[${items.length}]`, "an object", item);
    items.push(item);
  }
  return items;
}
