import { createPinia, defineStore, setActivePinia } from "pinia";
import * as plain from "tickfold";
import * as t from "tickfold/vue";
import { beforeEach, describe, expect, test } from "vitest";
import {
  computed,
  effectScope,
  isReactive,
  markRaw,
  reactive,
  ref,
  shallowReactive,
  toRaw,
  watch,
  watchEffect,
} from "vue";
import { building, deepFreeze, doubler, effect, farm, game, modifier, upgrade } from "../support/build.js";
import { outcome } from "../support/entries.js";
import { counted, spyOn } from "../support/reactivity.js";

class Clicker {
  noPoints = 1000;
  boughtBuildings = [building("Farm", 10, 1), building("Mine", 50, 1)];
  boughtUpgrades = [doubler("plough", "Farm")];
  updatedAt = new Date();
}

const useClicker = defineStore("clicker", () => {
  const clicker = ref(new Clicker());
  return { clicker, total: computed(() => t.allBuildingPower(clicker.value)) };
});

beforeEach(() => setActivePinia(createPinia()));

test("a store follows edits, purchases, expiries and a replaced save", () => {
  const store = useClicker();
  const totals = [
    () => {},
    (save) => (save.boughtBuildings[0].amount += 10),
    (save) => t.buyUpgrade(save, doubler("pick", "Mine")),
    (save) => t.addModifier(save, "Building", modifier("frenzy", 2, { MulFactor: 2 })),
    (save) => t.applyGameTick(save, { ticks: 2 }),
    () => store.$patch({ clicker: { boughtUpgrades: [] } }),
    () => (store.clicker = new Clicker()),
  ].map((change) => (change(store.clicker), store.total));
  expect(totals).toEqual([70, 270, 320, 640, 320, 160, 70]);
});

test.each([
  ["an options store", { state: farm }],
  ["a setup store", () => Object.fromEntries(Object.entries(farm()).map(([key, value]) => [key, ref(value)]))],
])("%s can be the save itself", (_, definition) => {
  const store = defineStore("save", definition)();
  const shown = counted(() => store.noPoints);
  t.applyGameTick(store, { ticks: 120 });
  t.buyBuilding(store, store.boughtBuildings[0]);
  expect([shown()[0], store.$state.noPoints, t.allBuildingPower(store)]).toEqual([9, 9, 20]);
});

test("a tick re-runs no power, price, unlock, preview, breakdown or aggregate", () => {
  const { clicker: save } = useClicker();
  t.addModifier(save, "Farm", modifier("frenzy", 100, { MulFactor: 2 }));
  const [item, offers] = [building("Farm", 10, 1), [upgrade("u")]];
  const shown = [
    () => t.allBuildingPower(save),
    () => t.mousePower(save),
    () => t.getBoughtBuildingPower(save, "Farm"),
    () => t.getBuildingPriceForQuantity(save, item, 10),
    () => t.getUnlockedUpgrades(save, offers),
    () => t.previewPurchase(save, item),
    () => t.explainPower(save, "Farm"),
    () => t.getModifierAggregate(save, "Farm"),
  ].map(counted);
  for (let i = 0; i < 10; i++) t.applyGameTick(save);
  expect(shown.map((read) => read()[1])).toEqual(shown.map(() => 1));
});

test("a tick writes only the counters and the clock", () => {
  const { clicker: save } = useClicker();
  t.addModifier(save, "Farm", modifier("frenzy", 100, { MulFactor: 2 }));
  const woken = [];
  for (const owner of [save, save.boughtBuildings[0]]) {
    const keys = new Set([...Object.keys(owner), "tick"]);
    keys.delete("boughtBuildings");
    for (const key of keys)
      watch(
        () => owner[key],
        () => woken.push(key),
        { flush: "sync", deep: true },
      );
  }
  t.applyGameTick(save);
  expect(woken.sort()).toEqual(["noPoints", "producedValue", "tick"]);
});

test("a purchase re-reads no upgrade and no modifier, and wakes no building that it leaves alone", () => {
  const { clicker: save } = useClicker();
  t.addModifier(save, "Farm", modifier("coin", null, { AddPercent: 1 }));
  const spies = [toRaw(save.boughtUpgrades[0]), toRaw(save.modifiers.Farm[0])].map((item) => spyOn(item, "effects"));
  const [total, farmPower] = [() => t.allBuildingPower(save), () => t.getBoughtBuildingPower(save, "Farm")].map(
    counted,
  );
  t.buyBuilding(save, save.boughtBuildings[1]);
  t.buyUpgrade(save, doubler("pick", "Mine"));
  t.addModifier(save, "Mine", modifier("coin", 1, { AddPercent: 1 }));
  t.applyGameTick(save);
  expect([total()[0], farmPower(), spies.map(({ reads }) => reads)]).toEqual([240, [40, 1], [1, 1]]);
});

test("a ranking follows the balance without re-reading frozen content, and follows edits to plain content", () => {
  const { clicker: save } = useClicker();
  const offer = { ...doubler("pick", "Mine"), price: 1070 };
  const [spy, content] = [spyOn(offer, "price"), deepFreeze({ buildings: [], upgrades: [offer] })];
  const wait = counted(() => t.rankPurchases(save, content)[0].waitSeconds);
  const { reads } = spy;
  t.applyGameTick(save, { ticks: 30 });
  expect([wait()[0], spy.reads]).toEqual([0.5, reads]);

  const loose = { buildings: [], upgrades: [doubler("pick", "Mine")] };
  t.rankPurchases(save, loose);
  loose.upgrades[0].effects[0].value = 3;
  expect(t.rankPurchases(save, loose)[0].gain).toBe(100);
});

test("a refusal repeats until the save is mended, and then the number is back", () => {
  const { clicker: save } = useClicker();
  const shown = counted(() => outcome(() => t.getBoughtBuildingPower(save, "Farm")));
  save.boughtUpgrades[0].effects[0].value = NaN;
  const refusal = { code: "INVALID_VALUE", path: "boughtUpgrades[0].effects[0].value" };
  expect([shown()[0], outcome(() => t.mousePower(save)), outcome(() => t.mousePower(save))]).toEqual([
    refusal,
    refusal,
    refusal,
  ]);
  save.boughtUpgrades[0].effects[0].value = 3;
  expect(shown()[0]).toEqual({ value: 30 });
});

test.each([
  ["a shallow save", (save) => shallowReactive(save)],
  ["a raw building", (save) => (markRaw(save.boughtBuildings[0]), reactive(save))],
  ["a raw list", (save) => (markRaw(save.boughtUpgrades), reactive(save))],
  ["a raw effect", (save) => (markRaw(save.boughtUpgrades[0].effects[0]), reactive(save))],
  ["an upgrade frozen one level deep", (save) => (Object.freeze(save.boughtUpgrades[0]), reactive(save))],
])("%s, which Vue can't track, is read afresh", (_, hold) => {
  const save = hold(game([building("Farm", 10, 1)], [doubler("plough", "Farm")], 100));
  const powers = () => [t.allBuildingPower(save), t.getBoughtBuildingPower(save, "Farm")];
  expect(powers()).toEqual([20, 20]);
  save.boughtUpgrades[0].effects[0].value = 3;
  expect(powers()).toEqual([30, 30]);
  t.buyBuilding(save, save.boughtBuildings[0]);
  expect(powers()).toEqual([60, 60]);
});

test("two saves take turns without mixing", () => {
  const saves = [1, 2].map((n) =>
    reactive(game([building(`b${n}`, n, 1)], [upgrade(`u${n}`, effect("Additive", n, [`b${n}`]))])),
  );
  saves.forEach(t.allBuildingPower);
  expect(saves.map((save, i) => t.explainPower(save, `b${i + 1}`).steps[1].id)).toEqual(["u1", "u2"]);
  saves.forEach((save) => save.boughtBuildings[0].amount++);
  expect(saves.map((save) => t.allBuildingPower(save))).toEqual([4, 8]);
});

test("a sync watcher sees a purchase whole, with its new power", () => {
  const { clicker: save } = useClicker();
  const power = computed(() => t.getBoughtBuildingPower(save, "Mine"));
  const seen = [];
  watch(
    () => save.boughtBuildings[1].amount,
    () => seen.push([save.noPoints, power.value]),
    { flush: "sync" },
  );
  expect(power.value).toBe(50);
  t.buyBuilding(save, save.boughtBuildings[1]);
  expect(seen).toEqual([[989, 100]]);
});

test("a sync watcher on a clock that is set by hand sees the power without the buff", () => {
  const { clicker: save } = useClicker();
  const seen = [];
  const power = computed(() => t.allBuildingPower(save));
  watch(
    () => save.tick,
    () => seen.push(power.value),
    { flush: "sync" },
  );
  t.addModifier(save, "Farm", modifier("frenzy", 100, { MulFactor: 2 }));
  const component = effectScope();
  component.run(() => power.value);
  component.stop();
  for (const tick of [50, 100, 99]) save.tick = tick;
  expect(seen).toEqual([90, 70, 90]);
});

test("computeds stay right while thousands of one-off sources come and go", () => {
  const { clicker: save } = useClicker();
  t.addModifier(save, "Mouse", modifier("slow", 1e6, { MulFactor: 3 }));
  const [total, click] = [() => t.allBuildingPower(save), () => t.getModifierAggregate(save, "Mouse").mulFactor].map(
    counted,
  );
  const seen = new Set();
  for (let i = 0; i < 5000; i++) {
    t.addModifier(save, "Mine", modifier(`coin ${i}`, 1, { MulFactor: 2 }));
    const during = total()[0];
    t.applyGameTick(save);
    seen.add(`${during} ${total()[0]} ${click()[0]}`);
  }
  save.tick = 1e6;
  expect([...seen, click()[0]]).toEqual(["120 70 3", 1]);
});

test("an effect that ticks doesn't subscribe to what the tick reads", () => {
  const { clicker: save } = useClicker();
  let runs = 0;
  watchEffect(() => (runs++, t.applyGameTick(save)), { flush: "sync" });
  save.boughtBuildings[0].amount++;
  expect(runs).toBe(1);
});

test("the raw save holds no proxy and nothing of the engine's", () => {
  const { clicker: save } = useClicker();
  for (const ticks of [1, 9, 9]) t.addModifier(save, "Farm", modifier("x", ticks));
  t.applyGameTick(save);
  t.removeModifiers(save, "Farm", "x", 1);
  t.buyBuilding(save, reactive({ id: "Bank", baseValue: 1, basePrice: 1, art: { url: "bank.svg" } }));
  expect(isReactive(toRaw(save).modifiers.Farm[0])).toBe(false);
  expect(Object.keys(structuredClone(toRaw(save)))).toEqual([...Object.keys(new Clicker()), "modifiers", "tick"]);
});

describe.each([
  ["tickfold", plain],
  ["tickfold/vue", t],
])("a watcher that calls %s in the middle of a tick", (_, entry) => {
  test("keeps what it spends", () => {
    const save = reactive(farm(100));
    watch(
      () => save.boughtBuildings[0].producedValue,
      () => entry.buyUpgrade(save, upgrade("u")),
      { flush: "sync" },
    );
    entry.applyGameTick(save, { ticks: 60 });
    expect([save.noPoints, save.boughtUpgrades.length]).toEqual([10, 1]);
  });

  test("keeps the modifier that it adds", () => {
    const save = reactive(farm());
    entry.addModifier(save, "Farm", modifier("first", 1));
    watch(
      () => save.tick,
      () => entry.addModifier(save, "Farm", modifier("second", 5)),
      { flush: "sync" },
    );
    entry.applyGameTick(save);
    expect(entry.getModifierStacks(save, "Farm")).toEqual([{ source: "second", count: 1, remainingTicks: 5 }]);
  });
});
