// One compiled game in the module, with a record of what it has been told. It holds snapshots only, never a save.
import type { CompiledGame, Query } from "../generated/bindings.js";
import type { Instance } from "../module/instance.js";
import { escape, unescape } from "../read/text.js";
import { type Fields, isSameList } from "../read/values.js";
import type { Items, ModifierLists } from "../save/lists.js";
import { type Plan, planOf } from "../save/plan.js";
import type { Learner, Subject } from "./subjects.js";
import { ToldCounters } from "./told-counters.js";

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

type Definitions = readonly Fields[];

/** Room for a page that asks about each item of a large content, one by one. */
const SPARE_WEIGHT = 4096;
const BUYING = new Set<QueryName>(["Trade", "Preview", "Autobuy", "Advice", "Plan"]);
const NO_PLAN: Plan = { stops: [], codes: [], outbox: { unsent: [], changes: 0 } };

export class Game implements Learner {
  readonly wasm: CompiledGame;
  readonly counters: ToldCounters;
  /** Counts the changes to the lists that may change what commands read. */
  version = 0;
  /** Roughly, how many definitions it has been told in all. */
  weight = 0;

  private buildings: Definitions | undefined;
  private upgrades: Definitions | undefined;
  private readonly lastUpgrades = { definitions: [] as Definitions, handles: [] as number[] };
  private targets: readonly string[] | undefined;
  private modifiers = new Map<string, Definitions>();
  private resources: readonly string[] = [];

  private readonly names = new Map<string, number>();
  private readonly entries = new Map<Fields, number>();
  private readonly offers = new Map<Fields, number>();

  private readonly texts: (string | undefined)[] = [];
  private readonly offerIds: string[] = [];

  private readonly questions: Partial<Record<QueryName, Map<unknown, Question>>> = {};
  /** The core's, when it was last told the upgrades. */
  private era = -1;
  private itemCount = 0;
  private modifierCount = 0;
  private widestSubject = 0;

  constructor(readonly instance: Instance) {
    this.wasm = new instance.exports.CompiledGame();
    this.counters = new ToldCounters(instance, this.wasm);
  }

  /** Whether it is mostly definitions that have come and gone, so that compiling afresh would shrink it. */
  isOvergrown(): boolean {
    return (
      this.weight > SPARE_WEIGHT &&
      this.weight > SPARE_WEIGHT + 4 * (this.itemCount + this.modifierCount + this.widestSubject)
    );
  }

  /** Whether a save, or else the items that it is asked about, seem to be of the content that this was compiled for. */
  isAkinTo(items: Items | undefined, query: QueryName, subject: Subject): boolean {
    const first = items?.buildings.definitions[0];
    return first ? this.entries.has(first) : !subject.objectAt || Boolean(this.questions[query]?.has(subject.key));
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

  textOf(name: number): string {
    return (this.texts[name] ??= unescape(this.wasm.textOf(name)));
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
      handles.forEach((entry, i) => this.counters.place(entry, buildings[i].id as string, i));
      this.counters.relocate();
      this.version++;
    }
    if (!this.upgrades || !isSameList(upgrades, this.upgrades)) {
      const era = wasm.holdUpgrades(this.upgradeHandles(upgrades));
      if (era !== this.era) this.version++;
      this.era = era;
    }
    this.buildings = buildings;
    this.upgrades = upgrades;
    this.itemCount = buildings.length + upgrades.length;
  }

  /** A purchase leaves all but the last as they were. */
  private upgradeHandles(upgrades: Definitions): number[] {
    const { wasm, entries, lastUpgrades } = this;
    const { definitions, handles } = lastUpgrades;
    for (let i = 0; i < upgrades.length; i++) {
      const data = upgrades[i];
      if (data !== definitions[i])
        handles[i] = entries.get(data) ?? this.once(entries, data, () => wasm.learnUpgrade(data, i));
    }
    handles.length = upgrades.length;
    lastUpgrades.definitions = upgrades;
    return handles;
  }

  /** For a building that a command has added. */
  nameBuilding(entry: number, offer: number): void {
    this.counters.place(entry, this.offerIds[offer], -1);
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
    if (!buildings && targets.length === 0) return;
    this.counters.forget();
    this.version++;
  }

  question(query: QueryName, subject: Subject): Question {
    const questions = (this.questions[query] ??= new Map());
    let question = questions.get(subject.key);
    if (!question || question.secondKey !== subject.secondKey) {
      const handles = subject.learn(this);
      const resets = BUYING.has(query) && this.wasm.mayReset(handles);
      question = { secondKey: subject.secondKey, handles, resets, plan: NO_PLAN, version: -1 };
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
    const count = numbers[start - 1];
    let { codes } = question.plan;
    let isSame = count === codes.length;
    for (let i = 0; isSame && i < count; i++) isSame = numbers[start + i] === codes[i];
    if (!isSame) {
      codes = Array.from(numbers.subarray(start, start + count), (code) => code | 0);
      const { counters } = this;
      question.plan = planOf(codes, (id) => counters.counter(id), counters.outbox);
    }
    question.version = this.version;
  }
}
