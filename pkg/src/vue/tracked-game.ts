import { isReadonly, toRaw } from "vue";
import type { Blueprint, Evaluation } from "../game/compiled.js";
import type { Counter } from "../game/counters.js";
import { Game, type Roster, type Structure } from "../game/game.js";
import type { AllModifiers, TargetModifiers } from "../game/standings.js";
import { isFields, type Reader } from "../read/reader.js";
import { sameTape, type Tape } from "../read/tape.js";
import { Alarm } from "./alarm.js";
import { BuildingPowers } from "./building-powers.js";
import { isTrackable, lookUp, remember } from "./remember.js";
import { TrackedRoster } from "./tracked-roster.js";
import { type Memory, TrackingReader } from "./tracking-reader.js";

/** Goes round the proxy for reading, unless an accessor or a read-only proxy must have its say. */
function withRaw(counter: Counter): Counter {
  const { owner, key } = counter;
  const raw = toRaw(owner);
  return !isReadonly(owner) && Object.getOwnPropertyDescriptor(raw, key)?.writable ? { owner, raw, key } : counter;
}

/** A reactive save, with each of its parts in a computed, so that a change redoes only what depends on it. */
export class TrackedGame extends Game {
  ticksSeen = 0;
  private readonly memory: Memory = new Map();
  readonly alarm = new Alarm(this.save);
  private readonly buildingPowers = new BuildingPowers(this);
  private readonly unagedTargets = new Map<string, () => TargetModifiers>();
  private readonly targets = new Map<string, () => TargetModifiers>();
  private readonly contents = new WeakMap<object, () => Tape>();
  private quoted?: { evaluation: Evaluation; content: Tape; clicks: number | undefined; quotes: Tape };

  override readonly roster = remember((): Roster => new TrackedRoster(super.roster(), this.names));
  override readonly checkedRoster = remember((): Roster => super.checkedRoster());
  override readonly baseValues = remember((): Tape => super.baseValues());
  override readonly upgradeIds = remember((): Tape => super.upgradeIds());
  override readonly blueprint = remember((): Blueprint => super.blueprint());
  protected override readonly unagedModifiers = remember((): AllModifiers => super.unagedModifiers());
  override readonly modifiers = remember((): AllModifiers => super.modifiers());
  override readonly structure = remember((): Structure => super.structure());
  override readonly evaluation = remember((): Evaluation => super.evaluation());
  override readonly counters = remember((): Counter[] => super.counters().map(withRaw));

  protected override reader(expected?: Tape): Reader {
    return new TrackingReader(this.names, this.memory, expected);
  }

  override raw<T>(object: T): T {
    return toRaw(object);
  }

  override ignoresWrites(object: object): boolean {
    return isReadonly(object);
  }

  override amounts(roster: Roster): Tape {
    return (roster as TrackedRoster).amounts() ?? super.amounts(roster);
  }

  override buildingPower(building: unknown): number {
    const { buildingPowers } = this;
    return (
      buildingPowers.get(building) ??
      buildingPowers.get(this.idOf(building, "building")) ??
      super.buildingPower(building)
    );
  }

  protected override overdueAt(firstExpiry: number): number | undefined {
    return firstExpiry < Infinity && this.alarm.isBefore(firstExpiry) ? undefined : super.overdueAt(firstExpiry);
  }

  protected override unagedTarget(key: string): TargetModifiers {
    return lookUp(this.unagedTargets, key, () => remember(() => super.unagedTarget(key)))();
  }

  override target(key: string): TargetModifiers {
    return lookUp(this.targets, key, () => remember(() => super.target(key)))();
  }

  override content(content: unknown): Tape {
    if (!isFields(content) || !isTrackable(content)) return super.content(content);
    return lookUp(this.contents, content, () => remember(() => super.content(content)))();
  }

  override quotes(content: Tape, clicks: number | undefined): Tape {
    const evaluation = this.evaluation();
    const last = this.quoted;
    if (last?.evaluation === evaluation && last.clicks === clicks && sameTape(last.content, content))
      return last.quotes;
    this.quoted = { evaluation, content, clicks, quotes: super.quotes(content, clicks) };
    return this.quoted.quotes;
  }
}
