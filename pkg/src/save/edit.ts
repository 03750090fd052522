// The writes of one call. If one fails, as on a frozen object, those before it are taken back.
import { refusal } from "../error.js";
import type { Tracker } from "../read/tracker.js";
import type { Fields } from "../read/values.js";
import { type Counter, pathOf } from "./counters.js";
import type { Announcers, Buildings } from "./lists.js";

/** As a value: delete the key. */
export const REMOVE = Symbol("remove");
/** As a key: add to the end of the array. */
export const PUSH = "length";

/** As what was there before: the write hasn't got as far as looking. */
const UNTOUCHED = Symbol("untouched");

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

/** Where a watcher has changed a counter by hand since it was read, that change must not be lost. */
function rebased(value: unknown, { before }: Counter, now: unknown): unknown {
  const isMoved = now !== before && typeof value === "number" && typeof now === "number" && typeof before === "number";
  return isMoved ? Math.max(0, value + (now - before)) : value;
}

export class Edit {
  private readonly writes: Write[] = [];
  /** The `producedValue`s, which come last. Every tick writes each, so they have a loop of their own. */
  private readonly produced: Counter[] = [];
  announcers: Announcers | undefined;
  private begun = 0;
  private failure: unknown;

  constructor(
    private readonly tracker: Tracker,
    private readonly buildings: Buildings,
  ) {}

  /** A caller that knows that the owner takes writes gives its `raw` object. */
  add(owner: Fields, key: string, value: unknown, place: Counter | string, raw?: Fields): void {
    if (!raw && this.tracker.ignoresWrites(owner)) throw unwritable(place, new Error("it is read-only"));
    this.writes.push({ owner, raw: raw ?? this.tracker.raw(owner), key, value, place, before: UNTOUCHED });
  }

  addProduced(counter: Counter): void {
    this.produced.push(counter);
  }

  static run(edit: Edit): void {
    unfinished = edit;
    edit.finish();
    if (edit.failure) throw edit.failure;
  }

  finish(): void {
    const { writes, produced, announcers } = this;
    const { objects, raws } = this.buildings;
    try {
      while (this.begun < writes.length) write(writes[this.begun++], this.tracker);
      while (this.begun < writes.length + produced.length) {
        const counter = produced[this.begun++ - writes.length];
        const raw = raws[counter.position];
        const now = raw.producedValue;
        // A ref is never what was read, and only the proxy knows what to do with one.
        const isAsRead = now === counter.before;
        const announce = isAsRead ? announcers?.[counter.position] : undefined;
        if (announce) raw.producedValue = counter.told;
        else objects[counter.position].producedValue = isAsRead ? counter.told : rebased(counter.told, counter, now);
        announce?.();
      }
    } catch (cause) {
      this.takeBack(cause);
    } finally {
      if (unfinished === this) unfinished = undefined;
    }
  }

  private takeBack(cause: unknown): void {
    const asWrite = (counter: Counter) => {
      const owner = this.buildings.objects[counter.position];
      return { owner, key: "producedValue", before: counter.before, place: counter };
    };
    const begun = [...this.writes.splice(0), ...this.produced.splice(0).map(asWrite)].slice(0, this.begun);
    this.failure ??= unwritable(begun.at(-1)?.place ?? "save", cause);
    for (const { owner, key, before } of begun.reverse()) {
      try {
        if (before === REMOVE) delete owner[key];
        else if (before !== UNTOUCHED) owner[key] = before;
      } catch {
        // The write that failed fails to be taken back too, and needn't be.
      }
    }
  }
}

function write(write: Write, tracker: Tracker): void {
  const { owner, raw, key, place } = write;
  const kept = raw[key];
  const isAsRead = typeof place !== "string" && kept !== undefined && kept === place.before;
  const announce = isAsRead && write.value !== REMOVE && write.value !== kept && tracker.announcer(owner, key);
  if (announce) {
    write.before = kept;
    raw[key] = write.value;
    return announce();
  }
  const before = typeof kept === "number" ? kept : owner[key];
  write.before = before === undefined && !(key in raw) ? REMOVE : before;
  const value = typeof place === "string" ? write.value : rebased(write.value, place, before);
  if (value === REMOVE) delete owner[key];
  else if (key === PUSH && Array.isArray(owner)) owner.push(value);
  else owner[key] = value;
}
