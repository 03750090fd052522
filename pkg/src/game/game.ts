import { schema } from "../engine.js";
import * as wasm from "../generated/bindings.js";
import { readContent, readUpgradeEffects, readUpgradeId } from "../read/content.js";
import { ownList, readHolder, readModifier, readTargets } from "../read/modifiers.js";
import { Names } from "../read/names.js";
import { type Fields, Reader, type ReadItem, type Tape } from "../read/reader.js";
import { type Blueprint, callOn, evaluate, type Evaluation } from "./compiled.js";
import { type AllModifiers, gather, NO_MODIFIERS, summarize, type TargetModifiers } from "./standings.js";

/** The bought buildings, in the save's order. */
export interface Roster {
  readonly items: readonly Fields[];
  readonly ids: Tape;
}

/** The objects whose counters a tick writes: the buildings, then the save. */
export interface Counters {
  readonly owners: readonly Fields[];
  /** For each, the same object without its proxy, where using that is safe. */
  readonly raws: readonly Fields[];
}

const readBaseValue: ReadItem = (reader, building) => reader.number((building as Fields).baseValue, "baseValue");
export const readAmount: ReadItem = (reader, building) => reader.number((building as Fields).amount, "amount");

/**
 * A save, seen as the parts that the module works from. Each method reads only its own part, and keeps nothing:
 * the subclasses decide for how long an answer holds.
 */
export abstract class Game {
  readonly names = new Names();
  readonly save: Fields;

  constructor(save: unknown) {
    this.save = new Reader(this.names).guard((reader) => reader.object(save, "save"));
  }

  protected reader(): Reader {
    return new Reader(this.names);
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

  tape(read: (reader: Reader) => unknown): Tape {
    const reader = this.reader();
    reader.guard(read);
    return reader.tape;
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
    });
    return { items, ids };
  }

  /** The roster, for callers that don't go on to compile it, which would check it. */
  checkedRoster(): Roster {
    const roster = this.roster();
    this.names.call(wasm.checkIds, roster.ids);
    return roster;
  }

  protected column(read: ReadItem): Tape {
    const { items } = this.roster();
    return this.tape((reader) => reader.each(items, "boughtBuildings", read));
  }

  amounts(): Tape {
    return this.column(readAmount);
  }

  baseValues(): Tape {
    return this.column(readBaseValue);
  }

  upgradeEffects(): Tape {
    return this.upgrades(readUpgradeEffects);
  }

  upgradeIds(): Tape {
    return this.upgrades(readUpgradeId);
  }

  private upgrades(read: ReadItem): Tape {
    return this.tape((reader) => reader.pieces(this.save.boughtUpgrades, "boughtUpgrades", schema().maxUpgrades, read));
  }

  blueprint(): Blueprint {
    return {
      names: this.names,
      ids: this.roster().ids,
      baseValues: this.baseValues(),
      upgrades: this.upgradeEffects(),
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
      const list = ownList(readHolder(reader, this.save), target) ?? Object.freeze([]);
      reader.id(target, "target");
      const items = reader.pieces(list, `modifiers.${target}`, schema().maxModifiers, readModifier);
      return summarize(this.names, { target, items, list: reader.tape }, 0);
    });
  }

  protected unagedModifiers(): AllModifiers {
    return this.read((reader) => {
      const holder = readHolder(reader, this.save);
      if (!holder) return NO_MODIFIERS;
      let numbers = 0;
      const targets = readTargets(reader, holder).targets.map((key) => {
        const target = this.unagedTarget(key);
        reader.checkSize((numbers += target.list.length), "modifiers");
        return target;
      });
      return gather(targets.filter(({ items }) => items.length > 0));
    });
  }

  /** The clock, if it has passed `firstExpiry`. That takes an edit by hand, or a modifier of 0 ticks. */
  private overdueAt(firstExpiry: number): number | undefined {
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

  evaluation(): Evaluation {
    return evaluate(this.blueprint(), this.amounts(), this.modifiers().standings);
  }

  totalPower(): number {
    const { powers } = this.evaluation();
    return powers[powers.length - 2];
  }

  mousePower(): number {
    const { powers } = this.evaluation();
    return powers[powers.length - 1];
  }

  buildingPower(id: string): number {
    const { blueprint, powers } = this.evaluation();
    const position = this.position(blueprint.ids, id);
    return position < 0 ? 0 : powers[position];
  }

  /** Where `id` stands among the ids of a roster, or -1. */
  position(ids: Tape, id: string): number {
    return ids.indexOf(this.names.symbol(id));
  }

  counters(): Counters {
    const owners = [...this.roster().items, this.save];
    return { owners, raws: owners };
  }

  content(content: unknown): Tape {
    return this.tape((reader) => readContent(reader, content));
  }

  /** The prices and gains of what is on sale: the part of a ranking that doesn't depend on the balance. */
  quotes(content: Tape, clicksPerSecond: number | undefined): Float64Array {
    return callOn(this.evaluation(), wasm.quotes, content, clicksPerSecond);
  }
}
