import * as fc from "fast-check";
import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { expect, test } from "vitest";
import { computed, effect as subscribe, reactive, toRaw } from "vue";
import { json } from "../support/build.js";
import { argumentsOf, numbersIn, playsOf } from "../support/calls.js";
import { modifierOf } from "../support/clicker.js";
import { FORMULAS, games, GOALS } from "../support/economy.js";
import { outcome } from "../support/entries.js";
import { anyOf, below, check, listOf, times } from "../support/generate.js";

const sorts = Object.keys(games);

test.each(sorts)(
  "any calls leave a sound save that reloads, alike through both entries, in %s",
  { timeout: 0 },
  async (sort) => {
    await check(12, playsOf(games[sort], 80), ({ game, calls }) => {
      const { content, save } = json(game);
      const twin = reactive(json(save));
      for (const call of calls) {
        const [name, [first, ...rest]] = [call[0], argumentsOf(call, { content, save })];
        const result = plain[name](first, ...rest);
        expect(tuned[name](first === save ? twin : first, ...rest), name).toEqual(result);
        expect(toRaw(twin), name).toEqual(save);

        expect(plain.loadSave(json(plain.toStoredSave(save)), content), name).toEqual({ save, warnings: [] });
        expect(numbersIn([result, save]).every(Number.isFinite), name).toBe(true);
        expect(Math.min(...numbersIn({ ...plain.toStoredSave(save), modifiers: {} })), name).toBeGreaterThanOrEqual(0);
        if (name === "prestigeReset") twin.noPoints = save.noPoints = 1e6;
      }
    });
  },
);

/** An edit by hand, as a store would make. Some of these make it invalid, and a later one may mend it. */
function editOf({ rolls, modifier }, save, content) {
  const left = [...rolls];
  const upTo = (count) => left.pop() % count;
  const pick = (items) => items[upTo(items.length)];
  const [building, upgrade] = [pick(save.boughtBuildings), pick(save.boughtUpgrades)];
  const [effect, list] = [upgrade?.effects[0], pick(Object.values(save.modifiers ?? {}))];
  const target = () => pick([pick(content.buildings).id, "Mouse", "Building", "worker"]);
  const absent = (items, owned) => structuredClone(items.find(({ id }) => !owned.some((item) => item.id === id)));
  const [newBuilding, newUpgrade] = [
    absent(content.buildings, save.boughtBuildings),
    absent(content.upgrades, save.boughtUpgrades),
  ];
  return pick([
    () => building && (building.amount = upTo(4)),
    () => building && (building.amount += 1),
    () => building && (building.baseValue = upTo(3)),
    () => building && newBuilding && (building.id = newBuilding.id),
    () => newBuilding && save.boughtBuildings.unshift({ ...newBuilding, amount: upTo(3), producedValue: 0 }),
    () => save.boughtBuildings.splice(upTo(5), 1),
    () => save.boughtBuildings.reverse(),
    () => (save.boughtBuildings = json(save.boughtBuildings)),
    () => newUpgrade && save.boughtUpgrades.splice(upTo(5), 0, newUpgrade),
    () => newUpgrade && save.boughtUpgrades.push(newUpgrade),
    () => save.boughtUpgrades.splice(upTo(9), 1),
    () => save.boughtUpgrades.reverse(),
    () => effect && (effect.value = upTo(20) === 19 ? "3" : upTo(4)),
    () => effect?.configuration.type !== "ProductionShare" && effect?.targets.push(pick(content.buildings).id),
    () => effect && (effect.configuration.targets = [target()]),
    () => effect && (effect.configuration.type = pick(["Additive", "BuildingAdditiveNor", "BuildingMultiplicative"])),
    () => effect && delete effect.configuration.itemType,
    () => ((save.modifiers ??= {})[target()] = [json(modifier)]),
    () => list?.[0] && (list[0].effects[0].value = upTo(3)),
    () => list?.[0] && (list[0].duration = pick(["Permanent", { ticks: upTo(60) }])),
    () => list?.shift(),
    () => delete save.modifiers?.[target()],
    () => upTo(5) === 4 && delete save.modifiers,
    () => (save.tick = upTo(50)),
    () => (save.noPoints = upTo(1e5)),
    () => building && (building.bought = upTo(4)),
    () => building && delete building.bought,
    () => building && (building.producedValue = upTo(100)),
    () => building && (building.tags = pick([[], ["worker"], ["worker", "machine"]])),
    () => building && (building.produces = pick([undefined, "Points", "wood", "building 0"])),
    () => upgrade && (upgrade.tags ??= []).push(pick(["badge", "worker"])),
    () => upgrade && ((upgrade.maxLevel = 5), ((save.levels ??= {})[upgrade.id] = 1 + upTo(4))),
    () => upgrade && delete save.levels?.[upgrade.id],
    () => effect && (effect.value = pick(["1 + gems", "n + 1", "1 + badge", "stat(luck, 1)", "2 + Points / 1e5"])),
    () => effect && (effect.configuration.property = pick([undefined, "baseValue", "price"])),
    () => ((save.resources ??= {})[pick(["wood", "gems", "souls"])] = upTo(500)),
    () => delete save.resources?.gems,
    () => (save.resources = { wood: 1, ...save.resources, gems: upTo(9) }),
    () => ((save.earned ??= {})[pick(["Points", "Mouse"])] = upTo(1e6)),
    () => upTo(5) === 4 && delete save[pick(["resources", "levels", "earned"])],
  ]);
}

/** Some of a list, by the bits of a number. */
const chosen = (items, bits) => items.filter((_, i) => (bits >> BigInt(i)) & 1n);

function expectNothingStale({ game, goal, subscribed, steps }) {
  const { content, save: raw } = json(game);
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
    (t) => t.getSecondsUntil(save, goal),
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
  chosen(views, subscribed).forEach(({ shown }) => subscribe(() => shown.value, { scheduler() {} }));
  for (const step of steps) {
    const edit = editOf(step, save, content);
    edit();
    for (const { read, shown } of chosen(views, step.looksAt)) {
      expect(shown.value, `after ${edit}: ${read}`).toEqual(outcome(() => read(plain)));
    }
  }
}

test.each(sorts)("no edit leaves a computed stale in %s", { timeout: 0 }, async (sort) => {
  // A constant reads nothing that could go stale, and under feedback it is waited for at length.
  const goal = anyOf(...GOALS.filter((it) => it !== "0"));
  const bits = fc.bigInt(0n, 2n ** 96n - 1n);
  const step = { rolls: times(8, () => fc.nat()), modifier: modifierOf(below(60)), looksAt: bits };
  await check(12, { game: games[sort], goal, subscribed: bits, steps: listOf(step, 80) }, expectNothingStale);
});
