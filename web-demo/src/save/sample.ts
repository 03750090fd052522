import { addModifier, simulate } from "tickfold/vue";
import { content, player } from "../content";
import { goldCoin, greenCoin, silverCoin, sunMemory } from "../content/coins";
import { type GameSave, newSave } from "../stores/game";

/** A game nine hours in, as the engine's own best-buy player would have it, with a few coins caught. */
export function lateGame(): GameSave {
  const { save } = simulate(newSave(), content, { ...player, seconds: 9 * 3600 });
  for (const { modifier, target = "Lanternfish" } of [
    greenCoin,
    greenCoin,
    greenCoin,
    sunMemory,
    goldCoin,
    silverCoin,
  ]) {
    addModifier(save, target, modifier);
  }
  return save;
}
