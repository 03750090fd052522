// Turns the changes that a command has made in the module into writes to the save.
import type { ListChange, ListChanges, ModifierChange } from "../generated/bindings.js";
import { guarded, mistyped } from "../read/reader.js";
import type { List } from "../read/snapshots.js";
import { unescape } from "../read/text.js";
import { type Fields, isAbsent, isFields, own } from "../read/values.js";
import type { AmountType } from "../save/amounts.js";
import { boughtBuilding } from "../save/copy.js";
import type { Counter } from "../save/counters.js";
import { type ChangedCounters, Edit, PUSH, REMOVE } from "../save/edit.js";
import type { Buildings, Items } from "../save/lists.js";
import type { Source } from "../save/source.js";
import type { Game } from "./game.js";

/** A command's changes, out of the module. */
export interface Changes {
  readonly counters: ChangedCounters;
  readonly lists: ListChanges | undefined;
}

/** What a command was given, of which its changes speak. */
export interface Given {
  readonly items: Items | undefined;
  readonly objectOf: (offer: number) => Fields;
  /** The app's own copy of a modifier that the command adds. */
  readonly modifier: Fields | undefined;
}

const isEdit = ({ added, removed }: ListChange) => added.length + removed.length > 0;

export function takeChanges(game: Game): Changes {
  const start = (game.wasm.takeChanges() >>> 3) + 1;
  const { numbers } = game.instance;
  const count = numbers[start - 1] >> 2;
  const lists = numbers[start] ? game.wasm.takeListChanges() : undefined;
  if (lists)
    game.forget(
      isEdit(lists.buildings),
      isEdit(lists.upgrades),
      lists.modifiers.map(({ target }) => unescape(target)),
    );
  for (const { offer, entry } of lists?.buildings.added ?? []) game.nameBuilding(entry, offer);
  return { counters: game.counters.receive(start + 1, count), lists };
}

function without<T>(items: readonly T[], positions: readonly number[]): T[] {
  const gone = new Set(positions);
  return items.filter((_, position) => !gone.has(position));
}

export class WriteBack {
  private readonly edit: Edit;
  /** The buildings as they were read. */
  private readonly buildings: Buildings;
  /** The objects that this makes, which are filled in before the save gains them. */
  private made: Map<unknown, Fields> | undefined;

  constructor(
    private readonly source: Source,
    private readonly given: Given,
    private readonly changed: ChangedCounters,
  ) {
    this.buildings = source.behind(given.items?.buildings.objects ?? []);
    this.edit = new Edit(source.tracker, this.buildings, changed);
  }

  run(lists: ListChanges | undefined, type: AmountType): void {
    const { counters } = this.changed;
    // The balance goes first, so that no watcher finds points that are already spent.
    const first = counters[0]?.field === "noPoints" ? 1 : 0;
    if (first) this.counter(0);
    if (lists) guarded("save", () => this.lists(lists, type));
    for (let i = first; i < counters.length; i++) this.counter(i);
    Edit.run(this.edit);
  }

  private counter(i: number): void {
    const counter = this.changed.counters[i];
    const { field, key, building } = counter;
    const made = building === null ? undefined : this.made?.get(building);
    if (building !== null && !made) return this.edit.addOfBuilding(i);
    const value = this.changed.values[i];
    if (made) made[field] = value;
    else if (key !== null) this.inRecord(field, key, value, counter, this.changed.read[i]);
    else this.edit.add(this.source.save, field, value, counter, this.changed.read[i], this.source.raw);
  }

  /** Writes a key of one of the save's records, which is made if the save lacks it. */
  private inRecord(field: string, key: string, value: unknown, place: Counter | string, read?: number): void {
    const { save } = this.source;
    const [holder, made] = [save[field], this.made?.get(field)];
    if (isFields(holder)) this.edit.add(holder, key, value, place, read);
    else if (!isAbsent(holder)) throw mistyped(field, "an object for the engine to write in", holder);
    else if (made) made[key] = value;
    else {
      const record = { [key]: value };
      (this.made ??= new Map()).set(field, record);
      this.edit.add(save, field, record, field);
    }
  }

  private lists({ buildings, upgrades, modifiers, clearsUnknownItems }: ListChanges, type: AmountType): void {
    const { source, given } = this;
    const made = (this.made ??= new Map());
    if (given.items) {
      const added = buildings.added.map(({ offer, entry }) => {
        const counters = { amount: type.make(0, 0), producedValue: type.make(0, 0) };
        made.set(entry, boughtBuilding(given.objectOf(offer), counters, source.tracker));
        return made.get(entry)!;
      });
      this.list("boughtBuildings", given.items.buildings, buildings, added);
      this.list(
        "boughtUpgrades",
        given.items.upgrades,
        upgrades,
        upgrades.added.map(({ offer }) => source.tracker.raw(given.objectOf(offer))),
      );
    }
    modifiers.forEach((change) => this.modifiers(change));
    if (clearsUnknownItems && !isAbsent(source.save.unknownItems))
      this.edit.add(source.save, "unknownItems", REMOVE, "unknownItems");
  }

  private list(field: string, { objects }: List, { removed }: ListChange, added: Fields[]): void {
    const { save, tracker } = this.source;
    if (removed.length === 0) added.forEach((item) => this.edit.add(save[field] as Fields, PUSH, item, field));
    else this.edit.add(save, field, [...without(objects, removed).map(tracker.raw), ...added], field);
  }

  private modifiers(change: ModifierChange): void {
    const [target, holder] = [unescape(change.target), this.source.modifierHolder()];
    const [path, list] = [`modifiers.${target}`, holder && own(holder, target)];
    if (!isAbsent(list) && !Array.isArray(list)) throw mistyped(path, "an array", list);
    const added = change.added.map(({ duration, createdAtTick }) => ({
      ...this.given.modifier,
      duration,
      createdAtTick,
    }));
    // A list that had to be fetched around the proxy can't be changed through it.
    if (list && added.length === 1 && change.removed.length === 0 && list === holder?.[target]) {
      return this.edit.add(list as unknown as Fields, PUSH, added[0], path);
    }
    const after = [...without(this.source.tracker.raw(list ?? []), change.removed), ...added];
    this.inRecord("modifiers", target, after.length > 0 ? after : REMOVE, path);
  }
}
