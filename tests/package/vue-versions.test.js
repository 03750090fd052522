import { createPinia, defineStore } from "pinia";
import * as t from "tickfold/vue";
import { describe, expect, test } from "vitest";
import * as vue from "vue";
import * as lowest from "vue-lowest";
import * as next from "vue-next";
import { building, doubler, farm, game, modifier } from "../support/build.js";
import { spyOn } from "../support/reactivity.js";

const VERSIONS = { vue: /^3\.5\.[1-9]/, "vue-lowest": /^3\.5\.0$/, "vue-next": /^3\.6\./ };
const otherVue = vue.version === lowest.version ? next : lowest;

/** The package keeps what it reads only of a save that its own copy of Vue tracks. */
function isKept(reactive) {
  const save = game([building("Farm", 10, 1)], [doubler("plough", "Farm")]);
  const spy = spyOn(save.boughtUpgrades[0], "effects");
  t.allBuildingPower(reactive(save));
  const { reads } = spy;
  t.allBuildingPower(reactive(save));
  return spy.reads === reads;
}

test("the test, the package and Pinia all run on the project's version of Vue", () => {
  expect(vue.version).toMatch(VERSIONS[process.env.VUE_PACKAGE ?? "vue"]);
  expect([isKept(vue.reactive), isKept(otherVue.reactive)]).toEqual([true, false]);
  const store = defineStore("save", { state: farm })(createPinia());
  expect(vue.reactive(vue.toRaw(store))).toBe(store);
});

describe("a save from a second copy of Vue", () => {
  test("gives right numbers, to that copy's computeds too", () => {
    const save = otherVue.reactive(farm(1000));
    const shown = otherVue.computed(() => t.allBuildingPower(save));
    const totals = [
      () => {},
      () => save.boughtBuildings[0].amount++,
      () => t.buyUpgrade(save, doubler("plough", "Farm")),
      () => (save.boughtUpgrades[0].effects[0].value = 3),
      () => t.addModifier(save, "Farm", modifier("rain", 300, { MulFactor: 2 })),
      () => (save.tick = 400),
    ].map((change) => (change(), [t.allBuildingPower(save), shown.value]));
    expect(totals).toEqual([10, 20, 40, 60, 120, 60].map((total) => [total, total]));
  });

  test("gains no duplicate building, and that copy hears of each purchase and tick", () => {
    const [save, mine] = [otherVue.reactive(game([], [], 1000)), { id: "Mine", baseValue: 5, basePrice: 10 }];
    const shown = otherVue.computed(() => [save.noPoints, save.boughtBuildings.map(({ id, amount }) => [id, amount])]);
    expect(shown.value).toEqual([1000, []]);
    t.buyBuilding(save, mine);
    t.buyBuilding(save, mine);
    expect(shown.value).toEqual([979, [["Mine", 2]]]);
    t.applyGameTick(save, { seconds: 1 });
    expect(shown.value).toEqual([989, [["Mine", 2]]]);
  });

  test("may be only a part of the save", () => {
    const part = otherVue.reactive(building("Farm", 10, 1));
    const save = vue.reactive(game([part]));
    expect(t.allBuildingPower(save)).toBe(10);
    part.amount = 3;
    expect(t.allBuildingPower(save)).toBe(30);
  });
});
