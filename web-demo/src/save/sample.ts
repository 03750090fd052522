import { addModifier, newSave, simulate } from "tickfold/vue";
import { coins, content, type GameSave, oneDive } from "../content";

/** A second dive, five hours in, as the engine's own best-buy player would have it, with a few coins caught. */
export function lateGame(): GameSave {
  const surfaced = { ...newSave(content), resources: { memories: 1 } };
  const { save } = simulate(surfaced, oneDive, { seconds: 5 * 3600, clicksPerSecond: 2 });
  const [green, gold, silver] = coins;
  for (const { modifier, target = "Lanternfish" } of [green, green, green, gold, silver]) {
    addModifier(save, target, modifier);
  }
  return save;
}
