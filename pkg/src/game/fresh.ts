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

/** `tickfold/vue` passes a game that it remembers in place of the save. */
export function open(save: unknown): Game {
  return save instanceof Game ? save : new FreshGame(save);
}
