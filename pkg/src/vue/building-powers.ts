import { schema, take } from "../engine.js";
import { callOn, type Evaluation } from "../game/compiled.js";
import type { Game, Roster } from "../game/game.js";
import * as wasm from "../generated/bindings.js";
import { sameTape, type Tape } from "../read/tape.js";
import { peek } from "./batch.js";
import { lookUp, remember } from "./remember.js";

/** The powers as they were when anything but an amount last changed. */
interface Snapshot {
  readonly roster: Roster;
  readonly evaluation: Evaluation;
  /** By position, the other buildings whose amounts that one follows. -1 stands for any. */
  readonly followed: Map<number, number[]>;
}

/** One building in a snapshot. It stays the same object for as long as the snapshots agree on that building. */
interface Mark {
  readonly roster: Roster;
  readonly position: number;
  readonly others: number[];
  readonly amounts: Tape;
  readonly power: number;
}

const NO_OTHERS: number[] = [];

function snapshotOf(roster: Roster, evaluation: Evaluation): Snapshot {
  const rows = take(callOn(evaluation, wasm.followedAmounts));
  const followed = new Map<number, number[]>();
  for (let row = 0; row < rows.length; row += 2) lookUp(followed, rows[row], (): number[] => []).push(rows[row + 1]);
  return { roster, evaluation, followed };
}

/** The same power from the same amounts. A reader that ran on other amounts is woken by those. */
function agree(a: Mark, b: Mark): boolean {
  if (a.roster !== b.roster || a.power !== b.power || !sameTape(a.others, b.others)) return false;
  return a.amounts[a.position] === b.amounts[a.position] && a.others.every((at) => a.amounts[at] === b.amounts[at]);
}

/**
 * Reads one building's power, and subscribes the caller to that building alone: to its mark, and to the amounts that it
 * follows. So a purchase that leaves a building as it was doesn't wake its readers.
 */
export class BuildingPowers {
  private readonly marks = new Map<string, () => Mark | undefined>();
  private readonly evaluation: () => Evaluation;
  private readonly snapshot: () => Snapshot | undefined;

  constructor(game: Game) {
    this.evaluation = () => game.evaluation();
    this.snapshot = remember(() => {
      const { roster } = game.structure();
      const evaluation = peek(this.evaluation);
      return evaluation && snapshotOf(roster, evaluation);
    });
  }

  /** Nothing if the building may follow any amount or isn't in the save, or if the save is invalid. */
  get(id: string): number | undefined {
    const mark = (this.marks.get(id) ?? this.markOf(id))();
    const evaluation = mark && peek(this.evaluation);
    if (!mark || !evaluation) return undefined;
    const { items } = mark.roster;
    void items[mark.position].amount;
    for (const other of mark.others) void items[other].amount;
    return evaluation.powers[mark.position];
  }

  private markOf(id: string): () => Mark | undefined {
    let last: Mark | undefined;
    const mark = remember(() => {
      const snapshot = this.snapshot();
      if (!snapshot) return undefined;
      const { roster, evaluation, followed } = snapshot;
      const position = roster.position(id);
      const others = followed.get(position) ?? NO_OTHERS;
      if (position < 0 || others.includes(-1)) return undefined;
      const next = { roster, position, others, amounts: evaluation.amounts, power: evaluation.powers[position] };
      return last && agree(last, next) ? last : (last = next);
    });
    if (this.marks.size < schema().maxBuildings) this.marks.set(id, mark);
    return mark;
  }
}
