// One compiled game in the module, with a record of what it has been told. It holds snapshots only, never a save.
import type { CompiledGame, Query } from "../generated/bindings.js";
import type { Instance } from "../module/instance.js";
import { escape, unescape } from "../read/text.js";
import { type Fields, isSameList, partsOf } from "../read/values.js";
import type { AmountType } from "../save/amounts.js";
import { type Carries, carryOf, type Counter, type Plan, type Read } from "../save/counters.js";
import type { Items, ModifierLists } from "../save/lists.js";
import type { Learner, Subject } from "./subjects.js";

export type QueryName = keyof typeof Query;

/** What is known about one kind of command on one subject. */
export interface Question {
  readonly secondKey: unknown;
  readonly handles: number[];
  /** Whether the game must know the names of the save's resources. */
  readonly resets: boolean;
  plan: Plan;
  /** The version of the lists for which the plan holds. */
  version: number;
}

/** In a row, in place of a carry, which is never so large. */
export const ABSENT = Infinity;

type Definitions = readonly Fields[];

/** Room for a page that asks about each item of a large content, one by one. */
const SPARE_WEIGHT = 4096;
const BUYING = new Set<QueryName>(["Trade", "Preview", "Autobuy", "Advice", "Plan"]);
/** Makes a string that came from the module one that compares as quickly as a literal does. */
const interned = (text: string) => Object.keys({ [text]: 0 })[0];

export class Game implements Learner {
  readonly wasm: CompiledGame;
  /** Counts the changes to the lists that the game has been told. */
  version = 0;
  /** Roughly, how many definitions it has been told in all. */
  weight = 0;
  /** By entry, where each building stands in the save. */
  private readonly positions: number[] = [];

  private buildings: Definitions | undefined;
  private upgrades: Definitions | undefined;
  private targets: readonly string[] | undefined;
  private modifiers = new Map<string, Definitions>();
  private resources: readonly string[] = [];

  private readonly names = new Map<string, number>();
  private readonly entries = new Map<Fields, number>();
  private readonly offers = new Map<Fields, number>();
  private readonly buildingIds: string[] = [];
  private readonly offerIds: string[] = [];
  private readonly counters: (Counter | undefined)[] = [];
  private readonly questions: Partial<Record<QueryName, Map<unknown, Question>>> = {};
  private itemCount = 0;
  private modifierCount = 0;
  private widestSubject = 0;

  /** A change to the list of buildings may reset counters, and so starts a new era. */
  private toldEra = 1;
  private type: AmountType | undefined;
  private carries: Carries | undefined;
  private room = 0;
  private roomAt = 0;

  constructor(readonly instance: Instance) {
    this.wasm = new instance.exports.CompiledGame();
  }

  /** Whether it is mostly definitions that have come and gone, so that compiling afresh would shrink it. */
  isOvergrown(): boolean {
    return (
      this.weight > SPARE_WEIGHT &&
      this.weight > SPARE_WEIGHT + 4 * (this.itemCount + this.modifierCount + this.widestSubject)
    );
  }

  private once<K>(known: Map<K, number>, key: K, learn: () => number): number {
    let handle = known.get(key);
    if (handle === undefined) {
      known.set(key, (handle = learn()));
      this.weight++;
    }
    return handle;
  }

  name(name: string): number {
    return this.once(this.names, name, () => this.wasm.learnName(name));
  }

  formula(formula: unknown, path: string): number {
    return this.wasm.learnFormula(formula, path);
  }

  item(data: Fields, root: string, position?: number): number {
    const item = (data.item ?? data) as Fields;
    const offer = this.once(this.offers, data, () => this.wasm.learnItem(item, data.when, root, position));
    this.offerIds[offer] = item.id as string;
    return offer;
  }

  holdsItems({ buildings, upgrades }: Items): boolean {
    return this.buildings === buildings.definitions && this.upgrades === upgrades.definitions;
  }

  holdItems(items: Items): void {
    const { wasm, entries } = this;
    const [buildings, upgrades] = [items.buildings.definitions, items.upgrades.definitions];
    if (!this.buildings || !isSameList(buildings, this.buildings)) {
      const handles = buildings.map((data, i) => this.once(entries, data, () => wasm.learnBuilding(data, i)));
      wasm.holdBuildings(handles);
      this.toldEra++;
      handles.forEach(
        (entry, i) => ([this.positions[entry], this.buildingIds[entry]] = [i, buildings[i].id as string]),
      );
      this.version++;
    }
    if (!this.upgrades || !isSameList(upgrades, this.upgrades)) {
      wasm.holdUpgrades(
        upgrades.map((data, i) => entries.get(data) ?? this.once(entries, data, () => wasm.learnUpgrade(data, i))),
      );
      this.version++;
    }
    this.buildings = buildings;
    this.upgrades = upgrades;
    this.itemCount = buildings.length + upgrades.length;
  }

  /** For a building that a command has added. */
  nameBuilding(entry: number, offer: number): void {
    this.buildingIds[entry] = this.offerIds[offer];
  }

  /** A new list of targets comes with every change to any of their lists. */
  holdsModifiers({ targets }: ModifierLists): boolean {
    return this.targets === targets;
  }

  holdModifiers({ targets, lists }: ModifierLists): void {
    const { wasm, entries } = this;
    const before = this.modifiers;
    this.modifiers = new Map(targets.map((target, i) => [target, lists[i].definitions]));
    let hasChanged = !this.targets || !isSameList(targets, this.targets);
    for (const [target, list] of this.modifiers) {
      if (list === before.get(target)) continue;
      const path = `modifiers.${escape(target)}`;
      const handles = list.map(
        (data, i) => entries.get(data) ?? this.once(entries, data, () => wasm.learnModifier(data, path, i)),
      );
      wasm.holdModifiers(this.name(escape(target)), handles);
      hasChanged = true;
    }
    if (hasChanged) {
      wasm.holdModifierTargets(targets.map((target) => this.name(escape(target))));
      this.version++;
    }
    this.targets = targets;
    this.modifierCount = lists.reduce((count, { objects }) => count + 1 + objects.length, 0);
  }

  holdResources(names: readonly string[]): void {
    if (isSameList(names, this.resources)) return;
    this.wasm.holdResources(names.map((name) => this.name(escape(name))));
    this.resources = names;
    this.version++;
  }

  /** After a command has changed lists in the module: the game is told them again, as the save then has them. */
  forget(buildings: boolean, upgrades: boolean, targets: readonly string[]): void {
    if (buildings) this.buildings = undefined;
    if (upgrades) this.upgrades = undefined;
    if (targets.length > 0) this.targets = undefined;
    for (const target of targets) this.modifiers.delete(target);
    this.weight += targets.length;
    this.toldEra++;
    this.version++;
  }

  question(query: QueryName, subject: Subject): Question {
    const questions = (this.questions[query] ??= new Map());
    let question = questions.get(subject.key);
    if (!question || question.secondKey !== subject.secondKey) {
      const handles = subject.learn(this);
      const resets = BUYING.has(query) && this.wasm.mayReset(handles);
      question = { secondKey: subject.secondKey, handles, resets, plan: { counters: [], values: [] }, version: -1 };
      questions.set(subject.key, question);
      this.weight += 0.25 + handles.length / 16;
      this.widestSubject = Math.max(this.widestSubject, handles.length);
    }
    return question;
  }

  /** Asks the core what the command reads. The plan stays the same object if that hasn't changed. */
  plan(query: QueryName, question: Question): void {
    const { instance } = this;
    const start = (this.wasm.reads(instance.exports.Query[query], question.handles) >>> 3) + 1;
    const { numbers } = instance;
    const { counters } = question.plan;
    const count = numbers[start - 1];
    let isSame = count === counters.length;
    for (let i = 0; isSame && i < count; i++) {
      isSame = numbers[start + i] === 2 * counters[i].counter.id + (counters[i].isFallback ? 1 : 0);
    }
    if (!isSame) {
      const toRead = (code: number): Read => ({ counter: this.counter(code >>> 1), isFallback: code % 2 === 1 });
      question.plan = { counters: Array.from(numbers.slice(start, start + count), toRead), values: [] };
    }
    for (const { counter } of question.plan.counters) this.located(counter);
    question.version = this.version;
  }

  counter(id: number): Counter {
    return (this.counters[id] ??= this.newCounter(id));
  }

  located(counter: Counter): Counter {
    if (counter.building !== null) counter.position = this.positions[counter.building] ?? -1;
    return counter;
  }

  private newCounter(id: number): Counter {
    const { building, isAmount, isOptional, isRough, ...names } = this.wasm.locate(id);
    const field = interned(names.field) as Counter["field"];
    const key = names.key === null ? null : interned(unescape(names.key));
    const name = `${field} ${building === null ? key : this.buildingIds[building]}`;
    const carry = { m: NaN, e: 0, dropped: 0 };
    return {
      id,
      field,
      key,
      building,
      isAmount,
      isOptional,
      isRough,
      name,
      position: -1,
      told: undefined,
      toldEra: 0,
      toldM: NaN,
      toldE: 0,
      before: undefined,
      carry,
      carries: undefined,
    };
  }

  /** Sends the counters that differ from what the module has, which in a frame is most often none. */
  setCounters({ counters, values }: Plan, type: AmountType, carries: Carries): void {
    if (4 * counters.length > this.room) this.roomAt = this.wasm.makeRoom((this.room = 8 * counters.length)) >>> 3;
    const isNewEra = type !== this.type || carries !== this.carries;
    if (isNewEra) [this.type, this.carries, this.toldEra] = [type, carries, this.toldEra + 1];
    const { toldEra } = this;
    let at = this.roomAt;
    // The core takes an `amount` in the light of the `bought` before it.
    for (let i = 0, followsBought = false; i < counters.length; i++) {
      const { counter } = counters[i];
      const value = values[i];
      const { told } = counter;
      const isOfEra = counter.toldEra === toldEra && !followsBought;
      followsBought = false;
      // Each comparison sees one type only, which makes it several times quicker.
      if (typeof value === "number") {
        if (isOfEra && typeof told === "number" && value === told) continue;
      } else if (value === undefined ? isOfEra && told === undefined : typeof value === "symbol") continue;
      const parts = typeof value === "object" ? partsOf(value)! : undefined;
      const m = parts ? parts[0] : ((value as number | undefined) ?? 0);
      const e = parts ? parts[1] : 0;
      if (parts && isOfEra && told !== undefined && counter.toldM === m && counter.toldE === e) {
        counter.told = value;
        continue;
      }
      followsBought = counter.field === "bought";
      const carry = carryOf(counter, carries);
      const { numbers } = this.instance;
      numbers[at++] = counter.id;
      numbers[at++] = m;
      numbers[at++] = e;
      numbers[at++] = value === undefined ? ABSENT : carry.m === m && carry.e === e ? carry.dropped : 0;
      this.noteTold(counter, value, m, e);
    }
    if (at > this.roomAt || isNewEra)
      this.wasm.setCounters(this.instance.exports.Notation[type.notation], at - this.roomAt);
  }

  noteTold(counter: Counter, value: unknown, m: number, e: number): void {
    counter.told = value;
    counter.toldM = m;
    counter.toldE = e;
    // The core has two counters for its one clock, so neither can be taken as known.
    counter.toldEra = counter.field === "tick" ? 0 : this.toldEra;
  }
}
