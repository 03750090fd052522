// The writes of one call. If one fails, as on a frozen object, those before it are taken back.
import { refusal } from "../error.js";
import type { Tracker } from "../read/tracker.js";
import { type Fields, partsOf } from "../read/values.js";
import { type Counter, pathOf } from "./counters.js";
import type { Buildings } from "./lists.js";

/** As a value: delete the key. */
export const REMOVE = Symbol("remove");
/** As a key: add to the end of the array. */
export const PUSH = "length";

/** As what was there before: the write hasn't got as far as looking. */
const UNTOUCHED = Symbol("untouched");

/** The counters that a command has changed, the balance first. */
export interface ChangedCounters {
  readonly counters: readonly Counter[];
  readonly values: unknown[];
  /** The number that each was read as, or NaN. */
  readonly read: readonly number[];
}

interface Write {
  readonly owner: Fields;
  /** The owner without its proxy. */
  readonly raw: Fields;
  readonly key: string;
  readonly value: unknown;
  /** What is being written, for an error. */
  readonly place: Counter | string;
  /** As in `ChangedCounters`. */
  readonly read: number;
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
function rebased(value: unknown, read: number, now: unknown): unknown {
  const isMoved = typeof now === "number" && typeof value === "number" && now !== read && !Number.isNaN(read);
  return isMoved ? Math.max(0, value + (now - read)) : value;
}

/** Whether what an object holds may be overwritten behind its proxy. Only the proxy knows what to do with a ref. */
const isAsRead = (kept: unknown, read: number) => (typeof kept === "number" ? kept === read : Boolean(partsOf(kept)));

/** They are spelled out, because a key that varies makes each access several times slower. */
function counterOf(building: Fields, field: Counter["field"]): unknown {
  return field === "producedValue" ? building.producedValue : field === "amount" ? building.amount : building.bought;
}

function setCounter(building: Fields, field: Counter["field"], value: unknown): void {
  if (field === "producedValue") building.producedValue = value;
  else if (field === "amount") building.amount = value;
  else building.bought = value;
}

export class Edit {
  private readonly writes: Write[] = [];
  /** Positions among the changed counters. Every tick writes to each building, so those have a loop of their own. */
  private readonly ofBuildings: number[] = [];
  private begun = 0;
  private failure: unknown;

  constructor(
    private readonly tracker: Tracker,
    private readonly buildings: Buildings,
    private readonly changed: ChangedCounters,
  ) {}

  private expectWritable(owner: Fields, place: Counter | string): void {
    if (this.tracker.ignoresWrites(owner)) throw unwritable(place, new Error("it is read-only"));
  }

  /** A caller that knows that the owner takes writes gives its `raw` object. */
  add(owner: Fields, key: string, value: unknown, place: Counter | string, read = NaN, raw?: Fields): void {
    if (!raw) this.expectWritable(owner, place);
    this.writes.push({ owner, raw: raw ?? this.tracker.raw(owner), key, value, place, read, before: UNTOUCHED });
  }

  addOfBuilding(i: number): void {
    const { buildings, changed } = this;
    if (!buildings.areWritable)
      this.expectWritable(buildings.objects[changed.counters[i].position], changed.counters[i]);
    this.ofBuildings.push(i);
  }

  static run(edit: Edit): void {
    unfinished = edit;
    edit.finish();
    if (edit.failure) throw edit.failure;
  }

  finish(): void {
    const { writes, ofBuildings } = this;
    try {
      while (this.begun < writes.length) write(writes[this.begun++], this.tracker);
      while (this.begun < writes.length + ofBuildings.length)
        this.writeOfBuilding(ofBuildings[this.begun++ - writes.length]);
    } catch (cause) {
      this.takeBack(cause);
    } finally {
      if (unfinished === this) unfinished = undefined;
    }
  }

  /** Leaves what was there before among the values. */
  private writeOfBuilding(i: number): void {
    const { counters, values, read } = this.changed;
    const { objects, raws, announcers } = this.buildings;
    const { field, position } = counters[i];
    const value = values[i];
    values[i] = UNTOUCHED;
    const kept = counterOf(raws[position], field);
    const slot = 3 * position + (field === "producedValue" ? 0 : field === "amount" ? 1 : 2);
    const announce =
      announcers &&
      isAsRead(kept, read[i]) &&
      (announcers[slot] ??= this.tracker.announcer(objects[position], field) ?? false);
    const before = announce || !announcers ? kept : counterOf(objects[position], field);
    values[i] = before === undefined ? REMOVE : before;
    if (!announce) return setCounter(objects[position], field, rebased(value, read[i], before));
    setCounter(raws[position], field, value);
    if (value !== kept) announce();
  }

  private takeBack(cause: unknown): void {
    const asWrite = (i: number) => {
      const place = this.changed.counters[i];
      return { owner: this.buildings.objects[place.position], key: place.field, before: this.changed.values[i], place };
    };
    const begun = [...this.writes.splice(0), ...this.ofBuildings.splice(0).map(asWrite)].slice(0, this.begun);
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
  const { owner, raw, key, place, read } = write;
  const kept = raw[key];
  const isPlain = typeof place !== "string" && isAsRead(kept, read) && write.value !== REMOVE && write.value !== kept;
  const announce = isPlain && tracker.announcer(owner, key);
  if (announce) {
    write.before = kept;
    raw[key] = write.value;
    return announce();
  }
  const before = typeof kept === "number" ? kept : owner[key];
  write.before = before === undefined && !(key in raw) ? REMOVE : before;
  const value = rebased(write.value, read, before);
  if (value === REMOVE) delete owner[key];
  else if (key === PUSH && Array.isArray(owner)) owner.push(value);
  else owner[key] = value;
}
