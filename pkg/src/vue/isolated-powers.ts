import { schema, take } from "../engine.js";
import { callOn, type Evaluation } from "../game/compiled.js";
import type { Game, Roster } from "../game/game.js";
import * as wasm from "../generated/bindings.js";
import type { Fields, Tape } from "../read/reader.js";
import { peek } from "./batch.js";
import { remember } from "./remember.js";

/** The powers as they were when anything but an amount last changed. */
interface Snapshot {
  readonly roster: Roster;
  readonly evaluation: Evaluation;
  readonly countsOthers: Tape;
}

/** One building in a snapshot. It stays the same object for as long as the snapshots agree on that building. */
interface Mark {
  readonly building: Fields;
  readonly position: number;
  readonly amount: number;
  readonly power: number;
}

/**
 * Reads the power of a building that counts no other, and subscribes the caller to that building alone: to its amount,
 * and to its mark. So a purchase that leaves a building as it was doesn't wake its readers.
 */
export class IsolatedPowers {
  private readonly marks = new Map<string, () => Mark | undefined>();
  private readonly evaluation: () => Evaluation;
  private readonly snapshot: () => Snapshot | undefined;

  constructor(game: Game) {
    this.evaluation = () => game.evaluation();
    this.snapshot = remember(() => {
      const { roster } = game.structure();
      const evaluation = peek(this.evaluation);
      return evaluation && { roster, evaluation, countsOthers: take(callOn(evaluation, wasm.countsOthers)) };
    });
  }

  /** Nothing if the building counts others or isn't in the save, or if the save is invalid. */
  get(id: string): number | undefined {
    const mark = (this.marks.get(id) ?? this.markOf(id))();
    const evaluation = mark && peek(this.evaluation);
    if (!mark || !evaluation) return undefined;
    void mark.building.amount;
    return evaluation.powers[mark.position];
  }

  private markOf(id: string): () => Mark | undefined {
    let last: Mark | undefined;
    const mark = remember(() => {
      const snapshot = this.snapshot();
      const position = snapshot?.roster.position(id) ?? -1;
      if (!snapshot || position < 0 || snapshot.countsOthers[position]) return undefined;
      const building = snapshot.roster.items[position];
      const amount = snapshot.evaluation.amounts[position];
      const power = snapshot.evaluation.powers[position];
      if (last?.building !== building || last.position !== position || last.amount !== amount || last.power !== power) {
        last = { building, position, amount, power };
      }
      return last;
    });
    if (this.marks.size < schema().maxBuildings) this.marks.set(id, mark);
    return mark;
  }
}
