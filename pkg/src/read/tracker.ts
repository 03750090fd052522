import type { Kind, List, ListKind, Snapshot } from "./snapshots.js";
import type { Fields } from "./values.js";

/** Wakes the readers of one field, after it has been written behind its proxy. */
export type Announcer = () => void;

/** What an entry knows about changes to an app's objects. `tickfold` knows nothing, and so looks each time. */
export interface Tracker {
  snapshot(kind: Kind, value: unknown, path: string): Snapshot;
  list(kind: ListKind, array: unknown, path: string, limit: number): List;
  /** Is shown each other object that is read. */
  note(object: object): void;
  /** The object behind a proxy. */
  raw<T>(value: T): T;
  /** Whether writing to it would be dropped in silence. */
  ignoresWrites(object: object): boolean;
  /** Nothing for a field that must be written through the proxy. */
  announcer(owner: Fields, key: string): Announcer | undefined;
}

export const looking: Tracker = {
  snapshot: (kind, value, path) => kind.snapshot(value, path),
  list: (kind, array, path, limit) => kind.list(array, path, limit),
  note() {},
  raw: (value) => value,
  ignoresWrites: () => false,
  announcer: () => undefined,
};
