// What wakes a reader, and what doesn't.
import Decimal from "break_infinity.js";
import * as plain from "tickfold";
import * as t from "tickfold/vue";
import { describe, expect, test } from "vitest";
import { computed, reactive, toRaw, watch } from "vue";
import { building, doubler, effect, farm, game, modifier, upgrade } from "../support/build.js";
import { orchard } from "../support/orchard.js";
import { counted } from "../support/reactivity.js";

const SYNC = { flush: "sync" };

function setUp(...ids) {
  const items = orchard();
  const save = reactive(t.newSave(items.content));
  for (const id of ids) expect(t.buyBuilding(save, items[id]).ok).toBe(true);
  return { ...items, save };
}

// The package subscribes to a save that is in steady use, so each of these must hold before and after that.
describe.each([0, 200])("after %i ticks", (warmUp) => {
  const warm = (save) => Array.from({ length: warmUp }, () => t.applyGameTick(save, { ticks: 0 }));

  test("a tick wakes each kind of reader of what a building has produced", () => {
    const { save } = setUp("Tree");
    warm(save);
    t.applyGameTick(save);
    const [tree] = save.boughtBuildings;
    const [unwatched, seen] = [computed(() => tree.producedValue), []];
    const before = unwatched.value;
    watch(tree, () => seen.push(["deep", tree.producedValue]), SYNC);
    watch(
      () => tree.producedValue,
      (value) => seen.push(["one", value]),
      SYNC,
    );
    t.applyGameTick(save);
    const after = toRaw(tree).producedValue;
    expect(after).toBeGreaterThan(before);
    expect(unwatched.value).toBe(after);
    expect(seen.sort()).toEqual([
      ["deep", after],
      ["one", after],
    ]);
  });

  test.each([Number, (value) => new Decimal(value)])(
    "a tick wakes the readers of each counter that it moves",
    (amount) => {
      const mine = building("Mine", 3, amount(1), { produces: "ore" });
      const records = { resources: { ore: amount(0) }, earned: { Points: amount(0) } };
      const save = reactive({ ...game([building("Farm", 2, amount(1)), mine], [], amount(0)), ...records });
      warm(save);
      const seen = [];
      const reads = () => [save.noPoints, save.resources.ore, save.earned.Points].map(Number);
      watch(reads, (values) => seen.push(values), SYNC);
      t.applyGameTick(save, { seconds: 1 });
      save.resources = { ore: amount(10) };
      t.applyGameTick(save, { seconds: 1 });
      expect(seen).toEqual([
        [2, 3, 2],
        [2, 10, 2],
        [4, 13, 4],
      ]);
    },
  );

  test("a balance with a setter wakes the readers of the field behind it", () => {
    const save = reactive({
      ...farm(),
      wallet: 0,
      get noPoints() {
        return this.wallet;
      },
      set noPoints(value) {
        this.wallet = value;
      },
    });
    warm(save);
    const wallet = computed(() => save.wallet);
    expect(wallet.value).toBe(0);
    t.applyGameTick(save, { seconds: 1 });
    expect(wallet.value).toBe(10);
  });

  test("a gain too small to show wakes no reader of the balance", () => {
    const save = reactive(farm(1e30));
    warm(save);
    let runs = 0;
    watch(
      () => (runs++, save.noPoints),
      () => {},
      SYNC,
    );
    t.applyGameTick(save);
    expect(runs).toBe(1);
  });

  test("an upgrade that comes and goes brings and takes what it reads", () => {
    const save = reactive({ ...farm(), resources: { sun: 3 } });
    const [steady, sunny] = [doubler("steady", "Farm"), upgrade("sunny", effect("Multiplicative", "sun", ["Farm"]))];
    const power = computed(() => t.getBoughtBuildingPower(save, save.boughtBuildings[0]));
    warm(save);
    for (const owned of [[steady, sunny], [], [steady], [steady, sunny], [sunny], [steady]]) {
      save.boughtUpgrades = owned;
      void power.value;
      const sun = ++save.resources.sun;
      const expected = 10 * (owned.includes(steady) ? 2 : 1) * (owned.includes(sunny) ? sun : 1);
      expect(power.value).toBe(expected);
      expect(t.applyGameTick(save, { seconds: 1 }).points).toBe(expected);
    }
  });

  test("a sync watcher is never stale, whether it watches a result or reads one", () => {
    const { save, content, Tree, Nursery, compost, coupon, replant } = setUp("Tree");
    warm(save);
    const views = [
      (entry, of) => entry.allBuildingPower(of),
      (entry, of) => entry.getBoughtBuildingPower(of, "Tree"),
      (entry, of) => entry.mousePower(of),
      (entry, of) => entry.evaluate(of, "rate(Points) + wood + compost"),
      (entry, of) => entry.getOffer(of, Tree),
      (entry, of) => entry.getShop(of, content),
      (entry, of) => entry.getActiveModifiers(of),
    ];
    const truth = () => views.map((view) => view(plain, structuredClone(toRaw(save))));
    const [watched, readings] = [[], []];
    views.forEach((view, i) =>
      watch(
        () => view(t, save),
        (value) => (watched[i] = value),
        { ...SYNC, immediate: true },
      ),
    );
    watch(save, () => readings.push([views.map((view) => view(t, save)), truth()]), SYNC);
    const changes = [
      () => t.buyBuilding(save, Tree),
      () => t.buyUpgrade(save, compost),
      () => t.buyUpgrade(save, compost),
      () => t.buyUpgrade(save, coupon),
      () => (save.levels.compost = 3),
      () => save.boughtBuildings[0].amount++,
      () => (save.resources.seeds = 1),
      () => t.addModifier(save, "plant", modifier("rain", 300, { MulFactor: 2 })),
      () => t.addModifier(save, "Mouse", modifier("gloves", 500, { MulFactor: 3 })),
      () => (save.tick = 400),
      () => t.buyBuilding(save, Nursery),
      () => t.applyGameTick(save, { seconds: 20 }),
      () => t.sellBuilding(save, Tree),
      () => t.buyUpgrade(save, replant),
      () => t.prestigeReset(save),
    ];
    for (const change of changes) {
      change();
      expect(watched, String(change)).toEqual(truth());
      expect(readings.length, String(change)).toBeGreaterThan(0);
      for (const [read, right] of readings.splice(0)) expect(read, String(change)).toEqual(right);
    }
  });

  test.each([
    ["a call", (read) => read],
    [
      "a computed",
      (read) =>
        (
          (shown) => () =>
            shown.value
        )(computed(read)),
    ],
    [
      "a subscribed computed",
      (read) =>
        (
          (shown) => () =>
            shown()[0]
        )(counted(read)),
    ],
  ])("a buff stops counting for %s when the clock is set past it", (_, through) => {
    const save = reactive(farm());
    t.addModifier(save, "Farm", modifier("rain", 300, { MulFactor: 7 }));
    warm(save);
    const total = through(() => t.allBuildingPower(save));
    expect([0, 299, 400, 100, 300].map((tick) => ((save.tick = tick), total()))).toEqual([70, 70, 10, 70, 10]);
  });
});

test("evaluate re-runs only for what its formula reads", () => {
  const { save, Tree, Sawmill, compost, clover } = setUp("Tree", "Sawmill");
  t.buyUpgrade(save, compost);
  const formulas = ["Points", "wood", "seeds", "Tree", "Sawmill", "compost", "earned(Points)", "stat(luck, 1)", "7"];
  const shown = formulas.map((formula) => counted(() => t.evaluate(save, formula)));
  const wokenBy = (change) => {
    const before = shown.map((read) => read()[1]);
    change();
    return formulas.filter((_, i) => shown[i]()[1] > before[i]);
  };
  expect(wokenBy(() => (save.resources.seeds = 2))).toEqual(["seeds"]);
  expect(wokenBy(() => save.noPoints++)).toEqual(["Points"]);
  expect(wokenBy(() => t.applyClick(save))).toEqual(["Points", "earned(Points)"]);
  expect(wokenBy(() => t.applyGameTick(save))).toEqual(["Points", "wood", "earned(Points)"]);
  expect(wokenBy(() => t.buyBuilding(save, Tree))).toEqual(["Points", "Tree"]);
  expect(wokenBy(() => t.buyBuilding(save, Sawmill))).toEqual(["Points", "wood", "Sawmill"]);
  expect(wokenBy(() => t.buyUpgrade(save, compost))).toEqual(["Points", "compost"]);
  expect(wokenBy(() => t.buyUpgrade(save, clover))).toContain("stat(luck, 1)");
  expect(shown.map((read) => read()[0])).toEqual(formulas.map((formula) => plain.evaluate(toRaw(save), formula)));
});

test("a tick that moves earned(Points) re-runs no power", () => {
  const { save } = setUp("Tree", "Sawmill");
  const shown = [
    () => t.allBuildingPower(save),
    () => t.mousePower(save),
    () => t.getBoughtBuildingPower(save, "Sawmill"),
    () => t.evaluate(save, "rate(Points)"),
    () => t.explainPower(save, "Tree").power,
  ].map(counted);
  for (let i = 0; i < 100; i++) t.applyGameTick(save, { seconds: 1 });
  expect(save.earned.Points).toBe(200);
  expect(shown.map((read) => read())).toEqual([2, 1, 3, 2, 2].map((power) => [power, 1]));
});

test.each([
  ["steady production", ["Tree"]],
  ["a resource that fills its cap", ["Tree", "Sawmill"]],
  ["a chain", ["Tree", "Nursery"]],
  ["a chain whose product was never bought", ["Nursery"]],
])("a watcher of the revision isn't re-run by ticks and clicks with %s", (_, ids) => {
  const { save, compost, replant } = setUp(...ids);
  t.addModifier(save, "Tree", modifier("rain", 1e6, { MulFactor: 2 }));
  const revision = counted(() => t.getSaveRevision(save));
  const [first] = revision();
  for (let i = 0; i < 100; i++) {
    t.applyGameTick(save, { ticks: 7, autobuy: [{ item: replant, when: "0" }] });
    t.applyClick(save);
  }
  expect(revision()).toEqual([first, 1]);
  t.buyUpgrade(save, compost);
  expect(revision()[0]).not.toBe(first);
});
