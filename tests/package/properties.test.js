import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { expect, test } from "vitest";
import { computed, effect as subscribe, reactive } from "vue";
import { json } from "../support/build.js";
import { numbersIn, randomCall } from "../support/calls.js";
import { outcome } from "../support/entries.js";
import { randomContent, randomModifier, randomness, randomSave } from "../support/generate.js";

const seeds = Array.from({ length: Number(process.env.SEEDS ?? 25) }, (_, seed) => seed);

function setUp(seed) {
  const random = randomness(seed);
  const content = randomContent(random, 5, 20);
  return { random, content, save: randomSave(random, content, { upgrades: 10, modifiers: 6, minTicks: 20 }) };
}

test.each(seeds)("any calls leave a sound save that stores and loads, the same through both entries (%i)", (seed) => {
  const { random, content, save } = setUp(seed);
  const twin = reactive(structuredClone(save));
  for (let step = 0; step < 80; step++) {
    const stored = json(plain.toStoredSave(save));
    const [name, [first, ...rest]] = randomCall(random, save, stored, content);
    const result = plain[name](first, ...rest);
    expect(tuned[name](first === save ? twin : first, ...rest), name).toEqual(result);
    expect(twin, name).toEqual(save);

    expect(plain.loadSave(json(plain.toStoredSave(save)), content), name).toEqual({ save, warnings: [] });
    expect(numbersIn([result, save]).every(Number.isFinite), name).toBe(true);
    expect(Math.min(...numbersIn([save.noPoints, save.tick, save.boughtBuildings])), name).toBeGreaterThanOrEqual(0);
    if (name === "prestigeReset") twin.noPoints = save.noPoints = 1e6;
  }
});

/** Edits a save by hand, as a store would. Some of these make it invalid, and a later one may mend it. */
function randomEdit({ pick, below, next }, save, content) {
  const [building, upgrade] = [pick(save.boughtBuildings), pick(save.boughtUpgrades)];
  const [effect, list] = [upgrade?.effects[0], pick(Object.values(save.modifiers ?? {}))];
  const target = () => pick([pick(content.buildings).id, "Mouse", "Building"]);
  const absent = (items, owned) => structuredClone(items.find(({ id }) => !owned.some((item) => item.id === id)));
  const [newBuilding, newUpgrade] = [
    absent(content.buildings, save.boughtBuildings),
    absent(content.upgrades, save.boughtUpgrades),
  ];
  return pick([
    () => building && (building.amount = below(4)),
    () => building && (building.amount += 1),
    () => building && (building.baseValue = below(3)),
    () => building && newBuilding && (building.id = newBuilding.id),
    () => newBuilding && save.boughtBuildings.unshift({ ...newBuilding, amount: below(3), producedValue: 0 }),
    () => save.boughtBuildings.splice(below(5), 1),
    () => save.boughtBuildings.reverse(),
    () => (save.boughtBuildings = json(save.boughtBuildings)),
    () => newUpgrade && save.boughtUpgrades.splice(below(5), 0, newUpgrade),
    () => newUpgrade && save.boughtUpgrades.push(newUpgrade),
    () => save.boughtUpgrades.splice(below(9), 1),
    () => save.boughtUpgrades.reverse(),
    () => effect && (effect.value = next() < 0.05 ? "3" : below(4)),
    () => effect?.configuration.type !== "ProductionShare" && effect?.targets.push(pick(content.buildings).id),
    () => effect && (effect.configuration.targets = [target()]),
    () => effect && (effect.configuration.type = pick(["Additive", "BuildingAdditiveNor", "BuildingMultiplicative"])),
    () => effect && delete effect.configuration.itemType,
    () => ((save.modifiers ??= {})[target()] = [randomModifier({ pick, below, next }, below(60))]),
    () => list?.[0] && (list[0].effects[0].value = below(3)),
    () => list?.[0] && (list[0].duration = pick(["Permanent", { ticks: below(60) }])),
    () => list?.shift(),
    () => delete save.modifiers?.[target()],
    () => next() < 0.2 && delete save.modifiers,
    () => (save.tick = below(50)),
  ])();
}

test.each(seeds)("no edit leaves a computed stale (%i)", (seed) => {
  const { random, content, save: raw } = setUp(seed);
  const save = reactive(raw);
  const targets = [...content.buildings.map(({ id }) => id), "Mouse", "Building"];
  const views = [
    (t) => t.allBuildingPower(save),
    (t) => t.mousePower(save),
    ...save.boughtBuildings.map((item) => (t) => t.getBoughtBuildingPower(save, item)),
    (t) => t.rankPurchases(save, content),
    (t) => t.getUnlockedUpgrades(save, content.upgrades),
    ...content.buildings.map((item) => (t) => t.getMaxAffordable(save, item)),
    ...["getBoughtBuildingPower", "getModifierStacks", "getModifierAggregate", "explainPower"].flatMap((name) =>
      targets.map((target) => (t) => t[name](save, target)),
    ),
  ].map((read) => ({ read, shown: computed(() => outcome(() => read(tuned))) }));
  // Vue checks a computed differently with a subscriber and without, and when it is read late.
  views.filter(() => random.next() < 0.5).forEach(({ shown }) => subscribe(() => shown.value, { scheduler() {} }));
  for (let step = 0; step < 120; step++) {
    randomEdit(random, save, content);
    for (const { read, shown } of views.filter(() => random.next() < 0.4)) {
      expect(shown.value, `step ${step}: ${read}`).toEqual(outcome(() => read(plain)));
    }
  }
});
