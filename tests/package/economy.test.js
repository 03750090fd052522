// Each function on a whole economy, with its result's whole shape, in each type of amount.
import { describe, expect, test } from "vitest";
import { amountWays, marked } from "../support/amounts.js";
import { json, modifier } from "../support/build.js";
import { outcome } from "../support/entries.js";
import { orchard } from "../support/orchard.js";

describe.each(amountWays)("$way, in $type", ({ t, hold, Decimal, of }) => {
  const { content, Tree, Nursery, Sawmill, shed, heritage, compost, coupon, clover, grove, replant } = orchard();
  /** Expects a value whose amounts are of the save's class, where `a` stands for one. */
  const see = (value) => expect(marked(value, Decimal));
  const a = (amount) => (Decimal ? { amount } : amount);
  const near = (amount) => a(expect.closeTo(amount, 6));
  const owned = (save, id) => save.boughtBuildings.find((building) => building.id === id);

  function start(...items) {
    const save = hold(t.newSave(content, { Decimal }));
    for (const item of items) expect(t["effects" in item ? "buyUpgrade" : "buyBuilding"](save, item).ok).toBe(true);
    return save;
  }

  test("newSave has every field that the engine may write", () => {
    see(t.newSave(content, { Decimal })).toEqual({
      noPoints: a(1000),
      boughtBuildings: [{ ...Tree, amount: a(0), bought: a(0), producedValue: a(0) }],
      boughtUpgrades: [shed, heritage],
      modifiers: {},
      tick: 0,
      resources: { wood: a(20), seeds: a(0), Seconds: a(0) },
      levels: {},
      earned: { Points: a(0) },
    });
  });

  test("powers, clicks and formulas", () => {
    const save = start(Tree, Tree, Sawmill, compost);
    see([t.allBuildingPower(save), t.getBoughtBuildingPower(save, Sawmill), t.mousePower(save)]).toEqual(
      [8, 3, 1].map(a),
    );
    see([t.applyClick(save), save.noPoints, save.earned.Points]).toEqual([1, 821, 1].map(a));
    const formulas = ["plant + Building * 10", "rate(wood) + cap(wood)", "Upgrade", "2 ^ 3", "0 / 0", 116, of(116)];
    see(formulas.map((formula) => t.evaluate(save, formula))).toEqual([32, 53, 1, 8, 0, 116, 116].map(a));
    expect(() => t.evaluate(save, "1 + * 2")).toThrow(
      expect.objectContaining({ code: "INVALID_FORMULA", path: "formula", column: 5 }),
    );
  });

  test("an offer says what buying would do, or why not and for how long", () => {
    const save = start(Tree);
    const offer = (reason, costs, grants, waitSeconds) => ({ ok: !reason, reason, costs, grants, waitSeconds });
    see(t.getOffer(save, Nursery, 2)).toEqual(offer(null, { Points: a(200), wood: a(10) }, {}, 0));
    see(t.getOffer(save, Sawmill, of(2))).toEqual(offer(null, { Points: a(150) }, { wood: a(2) }, 0));
    see(t.getOffer(save, Tree, 6)).toEqual(offer("unaffordable", { Points: a(1260) }, {}, expect.closeTo(135, 6)));
    see(t.getOffer(save, Nursery, 5)).toEqual(offer("unaffordable", { Points: a(500), wood: a(25) }, {}, null));
    expect([t.getOffer(save, grove).reason, t.getOffer(save, compost, 4).reason]).toEqual(["locked", "already bought"]);
  });

  test("a shop has a row for each building and each upgrade on sale", () => {
    const save = start(Tree, Tree, coupon);
    const rows = t.getShop(save, content);
    const common = { ok: true, reason: null, grants: {}, waitSeconds: 0, quantity: a(1) };
    expect(rows.map(({ item }) => item.id)).toEqual(["Tree", "Nursery", "Sawmill", "compost", "clover"]);
    expect(rows[0].item).toBe(Tree);
    see([rows[0], rows[3]]).toEqual([
      { ...common, item: Tree, costs: { Points: a(20) }, owned: a(2), power: a(4), unitPower: a(2), share: 1 },
      { ...common, item: compost, costs: { Points: a(100) }, owned: a(0) },
    ]);
    see(t.getShop(save, content, { quantity: "max" }).map((row) => row.quantity)).toEqual([5, 4, 5, 3, 1].map(a));
    see(t.getShop(save, content, { quantity: of(2) })[0].costs).toEqual({ Points: a(60) });
  });

  test("levels are bought several at a time, up to the most", () => {
    const save = start(Tree);
    see([t.getMaxAffordable(save, compost), t.buyUpgrade(save, compost, 2)]).toEqual([
      a(3),
      { ok: true, price: a(300) },
    ]);
    expect(t.buyUpgrade(save, compost, 2)).toEqual({ ok: false, reason: "already bought" });
    see([save.levels, t.allBuildingPower(save)]).toEqual([{ compost: 2 }, a(8)]);
  });

  test("a purchase pays each cost and gains each grant", () => {
    const save = start();
    see(t.buyBuilding(save, Nursery, 3)).toEqual({ ok: true, price: a(300) });
    see(t.buyBuilding(save, Sawmill, 2)).toEqual({ ok: true, price: a(150) });
    see([save.noPoints, save.resources.wood, owned(save, "Sawmill")]).toEqual([
      a(550),
      a(7),
      { ...Sawmill, amount: a(2), producedValue: a(0) },
    ]);
  });

  test("a sale gives back a part of each cost", () => {
    const save = start(Nursery, Nursery, Tree);
    see(t.sellBuilding(save, Nursery)).toEqual({ ok: true, refund: { Points: a(25), wood: a(1.25) } });
    see(t.sellBuilding(save, Tree, of(1), { refund: 1 })).toEqual({ ok: true, refund: { Points: a(10) } });
    expect(t.sellBuilding(save, Nursery, 2)).toEqual({ ok: false, reason: "not owned" });
    see([save.noPoints, save.resources.wood, owned(save, "Nursery").amount]).toEqual([825, 11.25, 1].map(a));
  });

  test("time runs a chain, fills a cap and counts seconds", () => {
    const save = start(Nursery, Sawmill);
    expect(t.getSecondsUntil(save, "Points >= 950")).toBeCloseTo(10, 6);
    expect([t.getSecondsUntil(save, "wood > 50"), t.getSecondsUntil(save, "Nursery")]).toEqual([null, 0]);
    see(t.applyGameTick(save, { seconds: 20 })).toEqual({ points: near(400), expired: [] });
    see(save.resources).toEqual({ wood: a(50), seeds: a(0), Seconds: a(20) });
    see(owned(save, "Tree")).toMatchObject({ amount: a(20), bought: a(0), producedValue: near(400) });
    see(t.applyOfflineProgress(save, 1e6, { capMs: 20_000, rate: 0.5 })).toEqual({ points: near(500), expired: [] });
  });

  test("autobuyers report what they bought, in the order of first purchase", () => {
    const save = start();
    const autobuy = [grove, { item: clover, when: "Seconds > 2.5" }, Tree];
    see(t.applyGameTick(save, { seconds: 3, autobuy })).toEqual({
      points: a(24),
      expired: [],
      bought: [
        { id: "Tree", quantity: a(6) },
        { id: "grove", quantity: a(1) },
        { id: "clover", quantity: a(1) },
      ],
    });
    expect([save.tick, t.applyOfflineProgress(save, 1000, { autobuy }).bought]).toEqual([180, []]);
  });

  test("a reset clears what it names, keeps the rest, and grants afterwards", () => {
    const save = start(Tree, Tree, Tree, Tree, Tree, grove, compost, compost);
    t.addModifier(save, "Mouse", modifier("gloves", null, { MulFactor: 2 }));
    expect(t.buyUpgrade(save, replant)).toEqual({ ok: false, reason: "locked" });
    t.applyGameTick(save, { seconds: 60 });
    see(t.buyUpgrade(save, replant)).toEqual({ ok: true, price: a(0) });
    see([save.noPoints, save.resources.seeds, save.earned.Points, save.modifiers]).toEqual([a(10), a(2), a(2410), {}]);
    expect(save.boughtUpgrades.map(({ id }) => id)).toEqual(["shed", "heritage", "grove", "replant"]);
    t.buyBuilding(save, Tree);
    see([t.allBuildingPower(save), t.evaluate(save, "compost")]).toEqual([a(6), a(0)]);
  });

  test("prestigeReset clears levels, and leaves the innate, resources and earnings", () => {
    const save = start(Tree, Sawmill, compost, compost);
    t.applyClick(save);
    t.prestigeReset(save);
    see([save.noPoints, save.levels, save.resources.wood, save.earned.Points]).toEqual([a(0), {}, a(21), a(1)]);
    see([save.boughtUpgrades, save.boughtBuildings]).toEqual([
      [shed, heritage],
      [{ ...Tree, amount: a(0), bought: a(0), producedValue: a(0) }],
    ]);
  });

  test("active modifiers come with their own fields and their times", () => {
    const save = start();
    const rain = { ...modifier("rain", 120, { MulFactor: 2 }), icon: "cloud" };
    t.addModifier(save, "plant", rain);
    t.addModifier(save, "luck", modifier("charm", null));
    t.tickModifiers(save, { seconds: 0.5 });
    const times = (totalTicks, remainingTicks, totalSeconds, remainingSeconds) => ({
      createdAtTick: 0,
      totalTicks,
      remainingTicks,
      totalSeconds,
      remainingSeconds,
    });
    expect(t.getActiveModifiers(save)).toEqual([
      { ...rain, target: "plant", ...times(120, 90, 2, 1.5) },
      { ...modifier("charm", null), target: "luck", ...times(null, null, null, null) },
    ]);
  });

  test("breakdowns end at the power, the price, the stat and the cap", () => {
    const save = start(Tree, compost, coupon, clover);
    const breakdowns = [
      t.explainPower(save, Tree),
      t.explainPrice(save, Tree),
      t.explainStat(save, "luck", 2),
      t.explainCap(save, "wood"),
    ];
    see(breakdowns.map(({ power, value, steps }) => [power ?? value, steps.at(-1).result])).toEqual(
      [4, 10, 5, 50].map((value) => [a(value), a(value)]),
    );
    const steps = breakdowns.flatMap((breakdown) => breakdown.steps);
    see(["compost", "coupon", "clover", "shed"].map((id) => steps.find((step) => step.id === id)?.value)).toEqual(
      [2, 0.5, 3, 50].map(a),
    );
  });

  test("previews, rankings and simulations", () => {
    const save = start(Tree);
    see(t.previewPurchase(save, compost, 2)).toEqual({ price: a(300), allBuildingPower: a(8), mousePower: a(1) });
    see(t.rankPurchases(save, content)[0]).toEqual({
      id: "Tree",
      price: a(20),
      gain: a(2),
      waitSeconds: 0,
      paybackSeconds: 10,
    });
    const played = t.simulate(save, content, { seconds: 1 });
    see(played.purchases[0]).toEqual({ id: "Tree", time: 0, price: a(20), production: a(4) });
    see([played.save.resources.Seconds, save.resources.Seconds, save.noPoints]).toEqual([1, 0, 990].map(a));
  });

  test.each([1.07, 1.15, 3.3])("a balance of exactly the quote buys, at a growth of %d", (priceGrowth) => {
    for (const rounding of ["down", "up", "none"]) {
      for (const quantity of [1, 2, 7, 33, 116, 250]) {
        const [save, item] = [start(), { id: "Hut", baseValue: 1, basePrice: 11.6, priceGrowth, rounding }];
        const quote = (save.noPoints = t.getBuildingPriceForQuantity(save, item, quantity));
        see([t.getMaxAffordable(save, item), t.buyBuilding(save, item, quantity), save.noPoints]).toEqual(
          marked([of(quantity), { ok: true, price: quote }, of(0)], Decimal),
        );
      }
    }
  });

  test("a game stores and reloads to the same state", () => {
    const save = start(Tree, Nursery, Sawmill, compost, compost);
    t.addModifier(save, "luck", modifier("charm", 500, { FlatFps: 1 }));
    t.applyGameTick(save, { ticks: 101 });
    const stored = t.toStoredSave(save);
    const { save: reloaded, warnings } = t.loadSave(json(stored), content, { Decimal });
    expect([stored.version, stored.boughtUpgrades, warnings]).toEqual([2, ["compost"], []]);
    expect(stored).toEqual(json(stored));
    expect(reloaded).toEqual(save.$state ?? save);
    expect(t.getSaveRevision(hold(reloaded))).toBe(t.getSaveRevision(save));
  });

  test("making a name that the save lacks is refused, with newSave as the remedy", () => {
    const save = start();
    const quarry = { id: "Quarry", baseValue: 1, basePrice: 1, grants: { stone: 1 } };
    expect(outcome(() => t.buyBuilding(save, quarry)).code).toBe("UNKNOWN_ID");
    expect(() => t.buyBuilding(save, quarry)).toThrow(/newSave/);
    see(save.noPoints).toEqual(a(1000));
  });
});
