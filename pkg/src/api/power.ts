import { callOn } from "../game/compiled.js";
import { open } from "../game/fresh.js";
import type { Game } from "../game/game.js";
import { listsOf } from "../game/standings.js";
import * as wasm from "../generated/bindings.js";
import type { Explanation, Save } from "../generated/bindings.js";
import { isFields } from "../read/reader.js";

function idOf(game: Game, value: unknown, key: string): string {
  try {
    const id = isFields(value) ? value.id : value;
    if (typeof id === "string") return id;
  } catch {
    // A reader is slower, but says what is wrong.
  }
  return game.read((reader) => (isFields(value) ? reader.string(value.id, `${key}.id`) : reader.string(value, key)));
}

/**
 * Points per second from all buildings.
 *
 * @example
 * const total = computed(() => allBuildingPower(save.value));
 */
export function allBuildingPower(save: Save): number {
  const { powers } = open(save).evaluation();
  return powers[powers.length - 2];
}

/** Points per second from one building, given by its id or as an object that has one. 0 if it isn't in the save. */
export function getBoughtBuildingPower(save: Save, building: string | { readonly id: string }): number {
  const game = open(save);
  return game.buildingPower(idOf(game, building, "building"));
}

/** Points per click. */
export function mousePower(save: Save): number {
  const { powers } = open(save).evaluation();
  return powers[powers.length - 1];
}

/** The steps from base value to power, for a building, `"Mouse"`, or `"Building"` for the total. */
export function explainPower(save: Save, target: string | { readonly id: string }): Explanation {
  const game = open(save);
  const id = idOf(game, target, "target");
  const evaluation = game.evaluation();
  const relevant = game.modifiers().targets.filter((modifiers) => [id, "Building"].includes(modifiers.target));
  const asOf = Math.max(0, ...relevant.map((modifiers) => modifiers.asOf));
  return callOn(evaluation, wasm.explain, game.names.symbol(id), listsOf(relevant), asOf);
}
