// The lists of a save, as they were read.
import type { List } from "../read/snapshots.js";
import type { Announcer } from "../read/tracker.js";
import type { Fields } from "../read/values.js";

export interface Items {
  readonly buildings: List;
  readonly upgrades: List;
}

export interface ModifierLists {
  readonly targets: readonly string[];
  /** By target. */
  readonly lists: readonly List[];
}

/** A save's buildings, for writing to. */
export interface Buildings {
  readonly objects: readonly Fields[];
  /** The same, without their proxies. */
  readonly raws: readonly Fields[];
  readonly areWritable: boolean;
  /** Those that have been asked for, three to a building. Objects without proxies need none. */
  readonly announcers: (Announcer | false | undefined)[] | undefined;
}
