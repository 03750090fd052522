import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { expect, test } from "vitest";
import { computed, effect as subscribe, reactive } from "vue";
import { json } from "../support/build.js";
import { numbersIn, randomCall } from "../support/calls.js";
import { FORMULAS, GOALS, randomGames } from "../support/economy.js";
import { outcome } from "../support/entries.js";
import { randomModifier, randomness } from "../support/generate.js";

const seeds = Array.from({ length: Number(process.env.SEEDS ?? 12) }, (_, seed) => seed);
const games = Object.keys(randomGames).flatMap((sort) => seeds.map((seed) => [sort, seed]));

function setUp(sort, seed) {
  const random = randomness(seed);
  return { random, ...randomGames[sort](random, plain) };
}

test.each(games)("any calls leave a sound save that reloads, alike through both entries (%s, %i)", (sort, seed) => {
  const { random, content, save } = setUp(sort, seed);
  const twin = reactive(structuredClone(save));
  for (let step = 0; step < 80; step++) {
    const stored = json(plain.toStoredSave(save));
    const [name, [first, ...rest]] = randomCall(random, save, stored, content);
    const result = plain[name](first, ...rest);
    expect(tuned[name](first === save ? twin : first, ...rest), name).toEqual(result);
    expect(twin, name).toEqual(save);

    expect(plain.loadSave(json(plain.toStoredSave(save)), content), name).toEqual({ save, warnings: [] });
    expect(numbersIn([result, save]).every(Number.isFinite), name).toBe(true);
    expect(Math.min(...numbersIn({ ...plain.toStoredSave(save), modifiers: {} })), name).toBeGreaterThanOrEqual(0);
    if (name === "prestigeReset") twin.noPoints = save.noPoints = 1e6;
  }
});

/** An edit by hand, as a store would make. Some of these make it invalid, and a later one may mend it. */
function randomEdit({ pick, below, next }, save, content) {
  const [building, upgrade] = [pick(save.boughtBuildings), pick(save.boughtUpgrades)];
  const [effect, list] = [upgrade?.effects[0], pick(Object.values(save.modifiers ?? {}))];
  const target = () => pick([pick(content.buildings).id, "Mouse", "Building", "worker"]);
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
    () => (save.noPoints = below(1e5)),
    () => building && (building.bought = below(4)),
    () => building && delete building.bought,
    () => building && (building.producedValue = below(100)),
    () => building && (building.tags = pick([[], ["worker"], ["worker", "machine"]])),
    () => building && (building.produces = pick([undefined, "Points", "wood", "building 0"])),
    () => upgrade && (upgrade.tags ??= []).push(pick(["badge", "worker"])),
    () => upgrade && ((upgrade.maxLevel = 5), ((save.levels ??= {})[upgrade.id] = 1 + below(4))),
    () => upgrade && delete save.levels?.[upgrade.id],
    () => effect && (effect.value = pick(["1 + gems", "n + 1", "1 + badge", "stat(luck, 1)", "2 + Points / 1e5"])),
    () => effect && (effect.configuration.property = pick([undefined, "baseValue", "price"])),
    () => ((save.resources ??= {})[pick(["wood", "gems", "souls"])] = below(500)),
    () => delete save.resources?.gems,
    () => (save.resources = { wood: 1, ...save.resources, gems: below(9) }),
    () => ((save.earned ??= {})[pick(["Points", "Mouse"])] = below(1e6)),
    () => next() < 0.2 && delete save[pick(["resources", "levels", "earned"])],
  ]);
}

test.each(games)("no edit leaves a computed stale (%s, %i)", (sort, seed) => {
  const { random, content, save: raw } = setUp(sort, seed);
  const save = reactive(raw);
  const targets = [...content.buildings.map(({ id }) => id), "Mouse", "Building"];
  const views = [
    (t) => t.allBuildingPower(save),
    (t) => t.mousePower(save),
    ...save.boughtBuildings.map((item) => (t) => t.getBoughtBuildingPower(save, item)),
    (t) => t.rankPurchases(save, content),
    (t) => t.getUnlockedUpgrades(save, content.upgrades),
    (t) => t.getShop(save, content, { quantity: "max" }),
    (t) => t.getActiveModifiers(save),
    (t) => t.getSaveRevision(save),
    (t) => t.getSecondsUntil(save, GOALS[seed % GOALS.length]),
    (t) => t.explainCap(save, "wood"),
    (t) => t.explainStat(save, "luck", 1),
    ...FORMULAS.map((formula) => (t) => t.evaluate(save, formula)),
    ...["getMaxAffordable", "getOffer", "explainPrice"].flatMap((name) =>
      [...content.buildings.slice(0, 2), content.upgrades[2]].map((item) => (t) => t[name](save, item)),
    ),
    ...["getBoughtBuildingPower", "getModifierStacks", "getModifierAggregate", "explainPower"].flatMap((name) =>
      targets.map((target) => (t) => t[name](save, target)),
    ),
  ].map((read) => ({ read, shown: computed(() => outcome(() => read(tuned))) }));
  // Vue checks a computed differently with a subscriber and without, and when it is read late.
  views.filter(() => random.next() < 0.5).forEach(({ shown }) => subscribe(() => shown.value, { scheduler() {} }));
  for (let step = 0; step < 80; step++) {
    const edit = randomEdit(random, save, content);
    edit();
    for (const { read, shown } of views.filter(() => random.next() < 0.4)) {
      expect(shown.value, `step ${step}, after ${edit}: ${read}`).toEqual(outcome(() => read(plain)));
    }
  }
});
