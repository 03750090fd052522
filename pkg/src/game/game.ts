import { schema } from "../engine.js";
import * as wasm from "../generated/bindings.js";
import { readContent, readUpgradeEffects, readUpgradeId } from "../read/content.js";
import { countModifiers, ownList, readHolder, readModifier, readTarget } from "../read/modifiers.js";
import type { Names } from "../read/names.js";
import { type Fields, isFields, Reader, type ReadItem } from "../read/reader.js";
import type { Tape } from "../read/tape.js";
import { type Blueprint, evaluate, type Evaluation, quote } from "./compiled.js";
import type { Counter } from "./counters.js";
import { type AllModifiers, gather, NO_MODIFIERS, summarize, type TargetModifiers } from "./standings.js";

/** The bought buildings, in the save's order. */
export interface Roster {
  readonly items: readonly Fields[];
  readonly ids: Tape;
  /** Where the building with that id stands, or -1. A roster may also know its items by identity. */
  position(building: unknown): number;
}

/** All that the powers depend on, but for the amounts. */
export interface Structure {
  readonly roster: Roster;
  readonly blueprint: Blueprint;
  readonly modifiers: AllModifiers;
}

const readBaseValue: ReadItem = (reader, building) => reader.number((building as Fields).baseValue, "baseValue");
export const readAmount: ReadItem = (reader, building) => reader.number((building as Fields).amount, "amount");

/**
 * A save, seen as the parts that the module works from. Each method reads only its own part, and keeps nothing:
 * the subclasses decide for how long an answer holds.
 */
export abstract class Game {
  readonly #isGame = true;
  readonly save: Fields;

  constructor(
    save: unknown,
    readonly names: Names,
  ) {
    this.save = new Reader(names).guard((reader) => reader.object(save, "save"));
  }

  /** Unlike `instanceof`, this runs no trap of a proxy. */
  static is(value: unknown): value is Game {
    return isFields(value) && #isGame in value;
  }

  protected reader(expected?: Tape): Reader {
    return new Reader(this.names, expected);
  }

  /** The object behind a proxy. */
  raw<T>(object: T): T {
    return object;
  }

  /** Whether writes to an object would be ignored in silence. */
  ignoresWrites(_object: object): boolean {
    return false;
  }

  read<T>(read: (reader: Reader) => T): T {
    return this.reader().guard(read);
  }

  /** Reads of one `kind` mostly repeat the last, which makes them quicker. */
  tape(read: (reader: Reader) => unknown, kind?: unknown): Tape {
    const { lastTapes } = this.names;
    const last = kind === undefined ? undefined : lastTapes.get(kind);
    const tape = this.reader(last).record(read);
    if (kind !== undefined && tape !== last) lastTapes.set(kind, tape);
    return tape;
  }

  roster(): Roster {
    const items: Fields[] = [];
    const ids = this.tape((reader) => {
      const list = reader.array(this.save.boughtBuildings, "boughtBuildings", schema().maxBuildings);
      reader.each(list, "boughtBuildings", (_, item) => {
        const building = reader.object(item, "");
        items.push(building);
        reader.id(building.id, "id");
      });
    }, "roster");
    return { items, ids, position: (id) => (typeof id === "string" ? ids.indexOf(this.names.symbol(id)) : -1) };
  }

  /** The roster, for callers that don't go on to compile it, which would check it. */
  checkedRoster(): Roster {
    const roster = this.roster();
    this.names.call(wasm.checkIds, roster.ids);
    return roster;
  }

  private column(read: ReadItem, { items }: Roster): Tape {
    return this.tape((reader) => reader.each(items, "boughtBuildings", read));
  }

  amounts(roster: Roster): Tape {
    return this.column(readAmount, roster);
  }

  baseValues(): Tape {
    return this.column(readBaseValue, this.roster());
  }

  upgradeIds(): Tape {
    return this.upgrades(readUpgradeId);
  }

  private upgrades(read: ReadItem): Tape {
    return this.tape(
      (reader) => reader.pieces(this.save.boughtUpgrades, "boughtUpgrades", schema().maxUpgrades, read),
      read,
    );
  }

  blueprint(): Blueprint {
    return {
      names: this.names,
      ids: this.roster().ids,
      baseValues: this.baseValues(),
      upgrades: this.upgrades(readUpgradeEffects),
    };
  }

  balance(): number {
    return this.read((reader) => reader.argument(this.save.noPoints, "noPoints"));
  }

  clock(): number {
    return wasm.checkClock(this.read((reader) => reader.argument(this.save.tick ?? 0, "tick")));
  }

  /** One target's modifiers, whatever the clock says. */
  protected unagedTarget(target: string): TargetModifiers {
    return this.read((reader) => {
      const key = `modifiers.${target}`;
      const list = ownList(readHolder(reader, this.save), readTarget(reader, target, key)) ?? Object.freeze([]);
      reader.id(target, "target");
      const items = reader.pieces(list, key, schema().maxModifiers, readModifier);
      return summarize(this.names, { target, items, list: reader.tape() }, 0);
    });
  }

  protected unagedModifiers(): AllModifiers {
    return this.read((reader) => {
      const holder = readHolder(reader, this.save);
      if (!holder) return NO_MODIFIERS;
      reader.checkLength("modifiers", countModifiers(this.raw(holder)), schema().maxModifiers);
      let numbers = 0;
      const targets = Object.keys(holder).map((key) => {
        const target = this.unagedTarget(key);
        reader.checkSize("modifiers", (numbers += target.list.length));
        return target;
      });
      return gather(targets.filter(({ items }) => items.length > 0));
    });
  }

  /** The clock, if it has passed `firstExpiry`. That takes an edit by hand, or a modifier of 0 ticks. */
  protected overdueAt(firstExpiry: number): number | undefined {
    if (firstExpiry === Infinity) return undefined;
    const now = this.clock();
    return firstExpiry <= now ? now : undefined;
  }

  target(key: string): TargetModifiers {
    const target = this.unagedTarget(key);
    const now = this.overdueAt(target.firstExpiry);
    return now === undefined ? target : summarize(this.names, target, now);
  }

  modifiers(): AllModifiers {
    const all = this.unagedModifiers();
    const now = this.overdueAt(all.firstExpiry);
    if (now === undefined) return all;
    return gather(
      all.targets.map((target) => (target.firstExpiry <= now ? summarize(this.names, target, now) : target)),
    );
  }

  structure(): Structure {
    return { roster: this.roster(), blueprint: this.blueprint(), modifiers: this.modifiers() };
  }

  evaluation(): Evaluation {
    const { roster, blueprint, modifiers } = this.structure();
    return evaluate(blueprint, this.amounts(roster), modifiers.standings);
  }

  totalPower(): number {
    const { powers } = this.evaluation();
    return powers[powers.length - 2];
  }

  mousePower(): number {
    const { powers } = this.evaluation();
    return powers[powers.length - 1];
  }

  /** The id that an argument is, or has. */
  idOf(value: unknown, key: string): string {
    if (typeof value === "string") return value;
    return this.read((reader) => (isFields(value) ? reader.string(value.id, `${key}.id`) : reader.string(value, key)));
  }

  buildingPower(building: unknown): number {
    const id = this.idOf(building, "building");
    const { powers } = this.evaluation();
    const position = this.roster().position(id);
    return position < 0 ? 0 : powers[position];
  }

  counters(): Counter[] {
    const counters = this.roster().items.map((owner): Counter => ({ owner, raw: owner, key: "producedValue" }));
    counters.push({ owner: this.save, raw: this.save, key: "noPoints" });
    return counters;
  }

  content(content: unknown): Tape {
    return this.tape((reader) => readContent(reader, content), readContent);
  }

  /** The prices and gains of what is on sale: the part of a ranking that doesn't depend on the balance. */
  quotes(content: Tape, clicksPerSecond: number | undefined): Tape {
    return quote(this.evaluation(), content, clicksPerSecond);
  }
}
