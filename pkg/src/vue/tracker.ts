// Reads a reactive definition, or a list of them, again only when Vue says that it has changed.
import { isReadonly, toRaw, unref } from "vue";
import { unreadable } from "../read/reader.js";
import { itemsOf, type Kind, type List, type ListKind, type Snapshot } from "../read/snapshots.js";
import type { Tracker } from "../read/tracker.js";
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

function snapshot(kind: Kind, value: unknown, path: string, likely?: Snapshot): Snapshot {
  const reader = readerOf<Snapshot>(kind, value, (at, last) => {
    const read = kind.read(value, at, last ?? likely, noteRead);
    return read.data === last?.data ? last : read;
  });
  if (reader) return reader(path);
  const read = kind.snapshot(value, path, likely);
  if (!read.isFrozen) noteUntracked();
  return read;
}

function list(kind: ListKind, array: unknown, path: string, limit: number): List {
  const reader = readerOf<List>(kind, array, (at, last) => {
    try {
      return kind.read(itemsOf(array, at, limit), at, last, (value, place, likely) =>
        snapshot(kind.kindOf(value), value, place, likely),
      );
    } catch (cause) {
      throw unreadable(at, cause);
    }
  });
  if (reader) return reader(path);
  const read = kind.list(array, path, limit);
  if (!read.isFrozen || !Object.isFrozen(array)) noteUntracked();
  return read;
}

export const tracking: Tracker = {
  snapshot,
  list,
  note: noteRead,
  raw: <T>(value: T) => (typeof value === "object" ? (toRaw(unref(value)) as T) : value),
  ignoresWrites: isReadonly,
};
