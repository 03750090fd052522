import type { Formula } from "../amount-types.js";
import { changing, reading, run } from "../game/run.js";
import { formulaSubject, nameSubject, NOTHING } from "../game/subjects.js";
import { readId } from "../read/arguments.js";
import { type Source, sourceOf } from "../save/source.js";
import type { AmountOf, AnySave } from "../types.js";

const [POWER, FORMULA, CLICK] = [reading("Power"), reading("Formula"), changing("Click")];

/** Of `"Building"`, of `"Mouse"`, or of one building. */
export function powerOf(source: Source, name: string): unknown {
  return run(source, POWER, nameSubject(name), (call) => call.rows(call.wasm.power(call.handle)).amount());
}

/** The name under which the core knows a building's power. The other two that it knows there are no building's. */
export function buildingName(building: unknown): string {
  const id = readId(building, "building");
  return id === "Building" || id === "Mouse" ? "Upgrade" : id;
}

/**
 * Points per second from all buildings.
 *
 * @example
 * const total = computed(() => allBuildingPower(save.value));
 */
export function allBuildingPower<S extends AnySave>(save: S): AmountOf<S> {
  return powerOf(sourceOf(save), "Building") as AmountOf<S>;
}

/** What one building makes per second, given by its id or as an object that has one. 0 if it isn't in the save. */
export function getBoughtBuildingPower<S extends AnySave>(
  save: S,
  building: string | { readonly id: string },
): AmountOf<S> {
  return powerOf(sourceOf(save), buildingName(building)) as AmountOf<S>;
}

/** Points per click. */
export function mousePower<S extends AnySave>(save: S): AmountOf<S> {
  return powerOf(sourceOf(save), "Mouse") as AmountOf<S>;
}

/** Pays one click into `noPoints`, and returns what it paid. Unlike `+=`, it can't overflow to Infinity. */
export function applyClick<S extends AnySave>(save: S): AmountOf<S> {
  return run(sourceOf(save), CLICK, NOTHING, (call) => call.rows<AmountOf<S>>(call.wasm.click()).amount());
}

/**
 * The value of a formula.
 *
 * @example
 * const soulsToGain = computed(() => evaluate(save, "floor(cbrt(earned(Points) / 1e12)) - souls"));
 */
export function evaluate<S extends AnySave>(save: S, formula: Formula): AmountOf<S> {
  const [source, subject] = [sourceOf(save), formulaSubject(formula, "formula")];
  return run(source, FORMULA, subject, (call) => call.rows<AmountOf<S>>(call.wasm.evaluate(call.handle)).amount());
}
