// The lists of a save, as they were read.
import type { List } from "../read/snapshots.js";

export interface Items {
  readonly buildings: List;
  readonly upgrades: List;
}

export interface ModifierLists {
  readonly targets: readonly string[];
  /** By target. */
  readonly lists: readonly List[];
}
