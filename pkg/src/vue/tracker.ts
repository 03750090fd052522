// Reads a reactive definition, or a list of them, again only when Vue says that it has changed.
import { isReadonly, reactive, toRaw, unref } from "vue";
import { unreadable } from "../read/reader.js";
import { itemsOf, type Kind, type List, type ListKind, type Snapshot } from "../read/snapshots.js";
import type { Tracker } from "../read/tracker.js";
import type { Fields } from "../read/values.js";
import { announcerOf } from "./announce.js";
import { isTracked, noteRead, noteUntracked, remember } from "./remember.js";

/** By kind, and then by proxy. Saves that share content share these, and none of them holds a save. */
const readers = new Map<Kind | ListKind, WeakMap<object, (path: string) => unknown>>();

/** The remembered way to read a proxy, or nothing for a value that isn't one of ours. */
function readerOf<T>(kind: Kind | ListKind, value: unknown, read: (path: string, last: T | undefined) => T) {
  let known = readers.get(kind);
  if (!known) readers.set(kind, (known = new WeakMap()));
  let reader = known.get(value as object);
  if (!reader && isTracked(value)) {
    // It is only for errors, which are never kept.
    let latestPath = "";
    const remembered = remember<T>((last) => read(latestPath, last));
    known.set(value as object, (reader = (path) => ((latestPath = path), remembered())));
  }
  return reader as ((path: string) => T) | undefined;
}

type SnapshotReader = (path: string) => Snapshot;

function snapshotReader(kind: Kind, value: unknown, likely?: Snapshot): SnapshotReader {
  const remembered = readerOf<Snapshot>(kind, value, (path, last) => {
    const read = kind.read(value, path, last ?? likely, noteRead);
    return read.data === last?.data ? last : read;
  });
  return (
    remembered ??
    ((path) => {
      const read = kind.snapshot(value, path, likely);
      if (!read.isFrozen) noteUntracked();
      return read;
    })
  );
}

/** An object of a reactive list, as it was found at one position. */
interface Slot {
  readonly raw: Fields;
  readonly object: Fields;
  readonly kind: Kind;
  readonly read: SnapshotReader;
  /** What was read, if that can never change. */
  frozen: Snapshot | undefined;
}

function slotOf(list: ListKind, raw: Fields, object: Fields, likely?: Snapshot): Slot {
  const kind = list.kindOf(object);
  return { raw, object, kind, read: snapshotReader(kind, object, likely), frozen: undefined };
}

/** Spells out the position only for an error, by reading again. */
function readSlot(slot: Slot, list: string, position: number): Snapshot {
  try {
    const snapshot = slot.read(list);
    if (snapshot.isFrozen && slot.object === slot.raw) slot.frozen = snapshot;
    return snapshot;
  } catch {
    return slot.read(`${list}[${position}]`);
  }
}

/** Makes the way to read one reactive list, which looks up a proxy only for the objects that are new in it. */
function listReader(kind: ListKind, array: Fields[], limit: number): (path: string, last: List | undefined) => List {
  let slots: Slot[] = [];
  return (path, last) => {
    try {
      // A search, even of none of it, tracks the whole array at once, after which the raw one will do.
      if (Array.isArray(array)) array.includes(undefined as never, Infinity);
      const [before, isWritable] = [slots, !isReadonly(array)];
      const objects = itemsOf(toRaw(array), path, limit);
      slots = new Array<Slot>(objects.length);
      for (let i = 0; i < objects.length; i++) {
        const known = before[i];
        const raw = objects[i];
        const isKnown = known?.raw === raw && known.kind === kind.kindOf(known.object);
        slots[i] = isKnown ? known : slotOf(kind, raw, isWritable ? reactive(raw) : array[i], last?.snapshots[i]);
        objects[i] = slots[i].object;
      }
      return kind.read(objects, path, last, (i) => slots[i].frozen ?? readSlot(slots[i], path, i));
    } catch (cause) {
      throw unreadable(path, cause);
    }
  };
}

function list(kind: ListKind, array: unknown, path: string, limit: number): List {
  const reader =
    (readers.get(kind)?.get(array as object) as ((path: string) => List) | undefined) ??
    readerOf<List>(kind, array, listReader(kind, array as Fields[], limit));
  if (reader) return reader(path);
  const read = kind.list(array, path, limit);
  if (read.loose.length > 0 || !Object.isFrozen(array)) noteUntracked();
  return read;
}

export const tracking: Tracker = {
  snapshot: (kind, value, path) => snapshotReader(kind, value)(path),
  list,
  note: noteRead,
  raw: <T>(value: T) => (typeof value === "object" ? (toRaw(unref(value)) as T) : value),
  ignoresWrites: isReadonly,
  announcer: announcerOf,
};
