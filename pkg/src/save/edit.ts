// The writes of one call. If one fails, as on a frozen object, those before it are taken back.
import { refusal } from "../error.js";
import type { Tracker } from "../read/tracker.js";
import type { Fields } from "../read/values.js";
import { type Counter, pathOf } from "./counters.js";

/** As a value: delete the key. */
export const REMOVE = Symbol("remove");
/** As a key: add to the end of the array. */
export const PUSH = "length";

interface Write {
  readonly owner: Fields;
  /** The owner without its proxy. */
  readonly raw: Fields;
  readonly key: string;
  readonly value: unknown;
  /** What is being written, for an error. */
  readonly place: Counter | string;
  before: unknown;
}

const unwritable = (place: Counter | string, cause: unknown) =>
  refusal("UNWRITABLE", typeof place === "string" ? place : pathOf(place), "could not be written", cause);

let unfinished: Edit | undefined;

/**
 * Where writes can't be batched, a watcher that one of them wakes may call the engine. It must not find a purchase half
 * made, so each call starts with this.
 */
export function finishEdit(): void {
  unfinished?.finish();
}

export class Edit {
  private readonly writes: Write[] = [];
  private begun = 0;
  private failure: unknown;

  constructor(private readonly tracker: Tracker) {}

  /** A caller that knows that the owner takes writes gives its `raw` object. */
  add(owner: Fields, key: string, value: unknown, place: Counter | string, raw?: Fields): void {
    if (!raw && this.tracker.ignoresWrites(owner)) throw unwritable(place, new Error("it is read-only"));
    this.writes.push({ owner, raw: raw ?? this.tracker.raw(owner), key, value, place, before: undefined });
  }

  static run(edit: Edit): void {
    unfinished = edit;
    edit.finish();
    if (edit.failure) throw edit.failure;
  }

  finish(): void {
    const { writes } = this;
    try {
      while (this.begun < writes.length) this.write(writes[this.begun++]);
    } catch (cause) {
      const begun = writes.splice(0).slice(0, this.begun);
      const { place } = begun[begun.length - 1] ?? { place: "save" };
      this.failure ??= unwritable(place, cause);
      begun.reverse().forEach(undo);
    } finally {
      if (unfinished === this) unfinished = undefined;
    }
  }

  private write(write: Write): void {
    const { owner, raw, key, place } = write;
    let { value } = write;
    // Spelled out for the field that every tick writes on every building.
    const kept = key === "producedValue" ? raw.producedValue : raw[key];
    // Only the proxy knows what to do with a ref.
    const isDirect = typeof kept === "number";
    const before = isDirect ? kept : owner[key];
    write.before = before === undefined && !(key in raw) ? REMOVE : before;

    if (typeof place !== "string" && typeof value === "number" && before !== place.before) {
      // A watcher has changed it by hand since it was read, and that change must not be lost.
      if (typeof before === "number" && typeof place.before === "number")
        value = Math.max(0, value + (before - place.before));
    }
    if (value === REMOVE) delete owner[key];
    else if (key === PUSH && Array.isArray(owner)) owner.push(value);
    // Through the proxy. Naming the object itself as the receiver spares a second trip through it: a third of the time.
    else if (isDirect && owner !== raw && Reflect.set(owner, key, value, raw)) return;
    else if (key === "producedValue") owner.producedValue = value;
    else owner[key] = value;
  }
}

function undo({ owner, key, before }: Write): void {
  try {
    if (before === REMOVE) delete owner[key];
    else owner[key] = before;
  } catch {
    // The write that failed fails to be taken back too, and needn't be.
  }
}
