import { isReadonly, toRaw } from "vue";
import type { Blueprint, Evaluation } from "../game/compiled.js";
import { type Counters, Game, type Roster } from "../game/game.js";
import type { AllModifiers, TargetModifiers } from "../game/standings.js";
import { type Fields, isFields, type Reader, type Tape } from "../read/reader.js";
import { attempt, isTrackable, remember } from "./remember.js";
import { type Memory, TrackingReader } from "./tracking-reader.js";

/** More ids than a save and its content can hold at the limits. */
const MAX_NAMES = 250_000;

function lookUp<K, V>(map: { get(key: K): V | undefined; set(key: K, value: V): unknown }, key: K, make: () => V): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

const sameNumbers = (a: Tape, b: Tape) => a === b || (a.length === b.length && a.every((x, i) => Object.is(x, b[i])));

/** The raw object, unless an accessor or a read-only proxy must have its say in a write. */
function writableRaw(owner: Fields, key: string): Fields {
  const raw = toRaw(owner);
  return !isReadonly(owner) && Object.getOwnPropertyDescriptor(raw, key)?.writable ? raw : owner;
}

/** A reactive save, with each of its parts in a computed, so that a change redoes only what depends on it. */
export class TrackedGame extends Game {
  private readonly memory: Memory = new Map();
  private readonly buildingPowers = new Map<string, () => number>();
  private readonly unagedTargets = new Map<string, () => TargetModifiers>();
  private readonly targets = new Map<string, () => TargetModifiers>();
  private readonly contents = new WeakMap<object, () => Tape>();
  private readonly positions = new WeakMap<Tape, Map<string, number>>();
  private quoted?: { evaluation: Evaluation; content: Tape; clicks: number | undefined; quotes: Float64Array };

  override readonly roster = remember((): Roster => super.roster());
  override readonly checkedRoster = remember((): Roster => super.checkedRoster());
  override readonly amounts = remember((): Tape => super.amounts());
  override readonly baseValues = remember((): Tape => super.baseValues());
  override readonly upgradeEffects = remember((): Tape => super.upgradeEffects());
  override readonly upgradeIds = remember((): Tape => super.upgradeIds());
  override readonly blueprint = remember((): Blueprint => super.blueprint());
  protected override readonly unagedModifiers = remember((): AllModifiers => super.unagedModifiers());
  override readonly modifiers = remember((): AllModifiers => super.modifiers());
  override readonly evaluation = remember((): Evaluation => super.evaluation());
  override readonly totalPower = remember((): number => super.totalPower());
  override readonly mousePower = remember((): number => super.mousePower());
  override readonly counters = remember((): Counters => {
    const { owners } = super.counters();
    return {
      owners,
      raws: owners.map((owner) => writableRaw(owner, owner === this.save ? "noPoints" : "producedValue")),
    };
  });

  protected override reader(): Reader {
    return new TrackingReader(this.names, this.memory);
  }

  override raw<T>(object: T): T {
    return toRaw(object);
  }

  override ignoresWrites(object: object): boolean {
    return isReadonly(object);
  }

  override buildingPower(id: string): number {
    return lookUp(this.buildingPowers, id, () => remember(() => super.buildingPower(id)))();
  }

  protected override unagedTarget(key: string): TargetModifiers {
    return lookUp(this.unagedTargets, key, () => remember(() => super.unagedTarget(key)))();
  }

  override target(key: string): TargetModifiers {
    return lookUp(this.targets, key, () => remember(() => super.target(key)))();
  }

  override position(ids: Tape, id: string): number {
    const byId = lookUp(this.positions, ids, () => new Map(ids.map((symbol, i) => [this.names.name(symbol), i])));
    return byId.get(id) ?? -1;
  }

  override content(content: unknown): Tape {
    if (!isFields(content) || !isTrackable(content)) return super.content(content);
    return lookUp(this.contents, content, () => remember(() => super.content(content)))();
  }

  override quotes(content: Tape, clicks: number | undefined): Float64Array {
    const evaluation = this.evaluation();
    const last = this.quoted;
    if (last?.evaluation === evaluation && last.clicks === clicks && sameNumbers(last.content, content))
      return last.quotes;
    this.quoted = { evaluation, content, clicks, quotes: super.quotes(content, clicks) };
    return this.quoted.quotes;
  }

  /** Makes the running effect depend on all that a tick reads. */
  touch(): void {
    void attempt(() => [this.evaluation(), this.counters()]).value;
  }

  /** Whether ids that have come and gone, such as one-off modifier sources, make it time to start afresh. */
  isOvergrown(): boolean {
    return this.names.size > MAX_NAMES;
  }
}
