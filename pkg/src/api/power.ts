import { callOn } from "../game/compiled.js";
import { Edit } from "../game/edit.js";
import { open } from "../game/fresh.js";
import { listsOf } from "../game/standings.js";
import * as wasm from "../generated/bindings.js";
import type { Explanation, Save } from "../generated/bindings.js";

/**
 * Points per second from all buildings.
 *
 * @example
 * const total = computed(() => allBuildingPower(save.value));
 */
export function allBuildingPower(save: Save): number {
  return open(save).totalPower();
}

/** Points per second from one building, given by its id or as an object that has one. 0 if it isn't in the save. */
export function getBoughtBuildingPower(save: Save, building: string | { readonly id: string }): number {
  return open(save).buildingPower(building);
}

/** Points per click. */
export function mousePower(save: Save): number {
  return open(save).mousePower();
}

/** Pays one click into `noPoints`, and returns what it paid. Unlike `+=`, it can't overflow to Infinity. */
export function applyClick(save: Save): number {
  const game = open(save);
  const points = game.mousePower();
  const balance = wasm.credit(wasm.checkBalance(game.balance()), points);
  Edit.run(game, (edit) => edit.set(game.save, "noPoints", balance));
  return points;
}

/** The steps from base value to power, for a building, `"Mouse"`, or `"Building"` for the total. */
export function explainPower(save: Save, target: string | { readonly id: string }): Explanation {
  const game = open(save);
  const id = game.idOf(target, "target");
  const evaluation = game.evaluation();
  const relevant = game.modifiers().targets.filter((modifiers) => [id, "Building"].includes(modifiers.target));
  const asOf = Math.max(0, ...relevant.map((modifiers) => modifiers.asOf));
  return callOn(evaluation, wasm.explain, game.names.symbol(id), listsOf(relevant), asOf);
}
