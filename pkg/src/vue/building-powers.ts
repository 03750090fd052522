import { take } from "../engine.js";
import { callOn, type Evaluation } from "../game/compiled.js";
import type { Game, Roster } from "../game/game.js";
import * as wasm from "../generated/bindings.js";
import { sameTape } from "../read/tape.js";
import { peek } from "./batch.js";
import { remember } from "./remember.js";

/** The powers as they were when anything but an amount last changed. */
interface Snapshot {
  readonly roster: Roster;
  readonly evaluation: Evaluation;
  /** By position, the other buildings whose amounts that one follows, if there are any. -1 stands for all. */
  readonly followed: readonly (number[] | undefined)[];
}

/** One building in a snapshot. It stays the same object for as long as later snapshots agree on that building. */
interface Mark {
  readonly snapshot: Snapshot;
  readonly position: number;
  /** Absent if it may follow any amount. */
  readonly others: number[] | undefined;
}

const NO_OTHERS: number[] = [];

function snapshotOf(roster: Roster, evaluation: Evaluation): Snapshot {
  const rows = take(callOn(evaluation, wasm.followedAmounts));
  const followed = new Array<number[] | undefined>(roster.items.length);
  for (let row = 0; row < rows.length; row += 2) (followed[rows[row]] ??= []).push(rows[row + 1]);
  return { roster, evaluation, followed };
}

/** The same power from the same amounts. A reader that ran on other amounts is woken by those. */
function agrees({ snapshot: { roster, evaluation: then }, position, others }: Mark, snapshot: Snapshot): boolean {
  const { powers, amounts } = snapshot.evaluation;
  if (!others || roster !== snapshot.roster || then.powers[position] !== powers[position]) return false;
  for (const other of others) if (then.amounts[other] !== amounts[other]) return false;
  return then.amounts[position] === amounts[position] && sameTape(others, snapshot.followed[position] ?? NO_OTHERS);
}

function markIn(snapshot: Snapshot, building: unknown): Mark | undefined {
  const position = snapshot.roster.position(building);
  if (position < 0) return undefined;
  const others = snapshot.followed[position] ?? NO_OTHERS;
  return { snapshot, position, others: others.includes(-1) ? undefined : others };
}

/**
 * Reads one building's power, and subscribes the caller to that building alone: to its mark, and to the amounts that it
 * follows. So a purchase that leaves a building as it was doesn't wake its readers.
 */
export class BuildingPowers {
  /** For the buildings of `roster`, by id and by the save's own object. */
  private readonly marks = new Map<unknown, () => Mark | undefined>();
  private roster: Roster | undefined;
  private readonly evaluation = () => this.game.evaluation();
  private readonly snapshot = remember(() => {
    const { roster } = this.game.structure();
    const evaluation = peek(this.evaluation);
    return evaluation && snapshotOf(roster, evaluation);
  });

  constructor(private readonly game: Game) {}

  /** Nothing if `building` is not an id or an object in the save, or if the save is invalid. */
  get(building: unknown): number | undefined {
    const mark = (this.marks.get(building) ?? this.markOf(building))?.();
    if (!mark) return undefined;
    const { snapshot, position, others } = mark;
    if (!others) return this.evaluation().powers[position];
    const { items } = snapshot.roster;
    const power = peek(this.evaluation)?.powers[position];
    if (power === undefined) return undefined;
    void items[position].amount;
    for (const other of others) void items[other].amount;
    return power;
  }

  private markOf(building: unknown): (() => Mark | undefined) | undefined {
    const roster = this.game.roster();
    if (roster.position(building) < 0) return undefined;
    if (roster !== this.roster) this.marks.clear();
    this.roster = roster;
    let last: Mark | undefined;
    const mark = remember(() => {
      const snapshot = this.snapshot();
      return last && snapshot && agrees(last, snapshot) ? last : (last = snapshot && markIn(snapshot, building));
    });
    this.marks.set(building, mark);
    return mark;
  }
}
