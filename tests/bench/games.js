import { computed, effect, reactive } from "vue";
import { randomContent, randomness, randomSave } from "../support/generate.js";

/** Buildings, upgrades owned, and modifiers. The content has twice as many upgrades. */
export const SIZES = {
  early: [3, 3, 0],
  late: [20, 150, 10],
  large: [200, 3000, 10_000],
  "10× large": [2000, 30_000, 100_000],
};

export function gameOf(seed, size, overrides) {
  const [buildings, upgrades, modifiers] = SIZES[size];
  const random = randomness(seed);
  const content = randomContent(random, buildings, 2 * upgrades);
  return { content, save: randomSave(random, content, { upgrades, modifiers, ...overrides }) };
}

/** A page that shows the total, the click and every building, subscribed as a component would be. */
export function pageOf(engine, data) {
  const save = reactive(data);
  const rows = save.boughtBuildings.map((building) => computed(() => engine.getBoughtBuildingPower(save, building)));
  const shown = [computed(() => engine.allBuildingPower(save)), computed(() => engine.mousePower(save)), ...rows];
  const render = effect(() => shown.reduce((sum, { value }) => sum + value, 0), { scheduler() {} });
  return { save, render, total: shown[0] };
}
