// Copied into each project, as a test of the app's own for those that have a test runner.
import { applyGameTick, evaluate, loadSave, TickfoldError, toStoredSave } from "tickfold";
import { allBuildingPower } from "tickfold/vue";
import { computed, reactive } from "vue";
import { newSave } from "./save.js";

test("the plain entry plays, stores and refuses", () => {
  const save = { ...newSave(), resources: { blé: 2 } };
  expect(applyGameTick(save, { ticks: 120 })).toEqual({ points: 60, expired: [] });
  const loaded = loadSave(toStoredSave(save), { buildings: save.boughtBuildings, upgrades: [] }).save;
  expect(evaluate(loaded, "Points * 'blé'")).toBe(120);
  expect(() => applyGameTick(save, { ticks: -1 })).toThrow(TickfoldError);
  expect(() => evaluate(save, "1 +")).toThrow(TickfoldError);
});

test("the Vue entry follows an edit", () => {
  const save = reactive(newSave());
  const total = computed(() => allBuildingPower(save));
  expect(total.value).toBe(30);
  save.boughtBuildings[0].amount++;
  expect(total.value).toBe(40);
});
