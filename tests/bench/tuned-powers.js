// The hand-tuned model behind the power functions: cached in two computeds for a reactive save.
import { computed, isReactive, toRaw } from "vue";
import { TunedModel } from "./tuned-model.js";

function compile(save) {
  const buildings = [...save.boughtBuildings];
  return { buildings, raws: buildings.map(toRaw), model: new TunedModel(buildings, save.boughtUpgrades, Infinity) };
}

function evaluate({ buildings, raws, model }) {
  for (let i = 0; i < buildings.length; i++) model.amounts[i] = buildings[i].amount;
  model.evaluate();
  return { buildings, raws, model };
}

const kept = new WeakMap();

function current(save) {
  if (!kept.has(save)) {
    if (!isReactive(save)) return evaluate(compile(save));
    const compiled = computed(() => compile(save));
    kept.set(
      save,
      computed(() => evaluate(compiled.value)),
    );
  }
  return kept.get(save).value;
}

export const allBuildingPower = (save) => current(save).model.total;
export const mousePower = (save) => current(save).model.mouse;

export function getBoughtBuildingPower(save, { id }) {
  const { model } = current(save);
  return model.powers[model.slots.get(id)];
}

export function applyGameTick(save) {
  const { buildings, raws, model } = current(save);
  for (let i = 0; i < raws.length; i++) buildings[i].producedValue = raws[i].producedValue + model.powers[i] / 60;
  save.noPoints = toRaw(save).noPoints + model.total / 60;
}
