import { Names } from "../read/names.js";
import { Game, type Roster } from "./game.js";
import type { AllModifiers } from "./standings.js";

/** A save for the length of one call. */
class FreshGame extends Game {
  private keptRoster: Roster | undefined;
  private keptModifiers: AllModifiers | undefined;

  override roster(): Roster {
    return (this.keptRoster ??= super.roster());
  }

  override modifiers(): AllModifiers {
    return (this.keptModifiers ??= super.modifiers());
  }
}

/** With one table from call to call, unchanged upgrades give the same tape, and aren't compiled again. */
let names: Names | undefined;

/** `tickfold/vue` passes a game that it remembers in place of the save. */
export function open(save: unknown): Game {
  if (Game.is(save)) return save;
  if (!names || names.isOvergrown()) names = new Names();
  return new FreshGame(save, names);
}
