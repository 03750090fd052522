import { describe, expect, test } from "vitest";
import { building, effect, game, json, modifier, upgrade } from "../support/build.js";
import { ways } from "../support/entries.js";
import { orchard } from "../support/orchard.js";

describe.each(ways)("$way", ({ t, hold }) => {
  test("a gain has the same bits whatever else the save has been asked about", () => {
    const mills = Array.from({ length: 12 }, (_, i) => building(`Mill ${i}`, 0.7 * 5.3 ** i, 97));
    const upgrades = [1.03, 1.07, 1.3, 1.9].map((by) => upgrade(`${by}`, effect("Multiplicative", by, ["Building"])));
    const [save, content] = [hold(game(json(mills.slice(0, 5)))), { buildings: mills.slice(0, 5), upgrades }];
    const before = t.rankPurchases(save, content);
    t.rankPurchases(save, { buildings: mills, upgrades });
    expect(t.rankPurchases(save, content)).toEqual(before);
  });

  test("a gain has the same bits whatever the save has owned before", () => {
    const mills = Array.from({ length: 5 }, (_, i) => building(`Mill ${i}`, 0.7 * 5.3 ** i, 97));
    const wind = (by) => upgrade("wind", effect("Multiplicative", by, ["Building"]));
    const gust = (by) => upgrade(`${by}`, effect("Multiplicative", by, ["wind"], { itemType: "Upgrade" }));
    const content = { buildings: mills, upgrades: [wind(1.01), ...[1.03, 1.07, 1.3, 1.9].map(gust)] };
    const save = hold(game(json(mills), [wind(1.01)]));
    const rankWith = (by) => ((save.boughtUpgrades[0] = wind(by)), t.rankPurchases(save, content));
    const [before, stronger] = [rankWith(1.01), rankWith(2.02)];
    expect(stronger[0].gain / before[0].gain).toBeCloseTo(2, 9);
    expect(rankWith(1.01)).toEqual(before);
  });

  test("a gain on a base value of 1 has the same bits after a modifier has come and gone", () => {
    const flat = (by) => upgrade(`${by}`, effect("Additive", by, ["Kiln"]));
    const content = { buildings: [], upgrades: [0.3, 1.1, 1.9, 2.3, 3.7].map(flat) };
    const save = hold(game([building("Kiln", 1, 177)], [upgrade("draught", effect("Multiplicative", 1.37, ["Kiln"]))]));
    const before = t.rankPurchases(save, content);
    t.addModifier(save, "Kiln", modifier("coal", 1, { FlatFps: 1 }));
    t.tickModifiers(save);
    expect(t.rankPurchases(save, content)).toEqual(before);
  });

  test("a ranking counts an upgrade from outside the content for as long as the save has it", () => {
    const [well, spring] = [
      building("Well", 2, 1),
      upgrade("spring", effect("BuildingAdditive", 1, ["Well"], { targets: ["Well"] })),
    ];
    const [save, content] = [hold(game([json(well)])), { buildings: [well], upgrades: [] }];
    const gainWith = (upgrades) => ((save.boughtUpgrades = upgrades), t.rankPurchases(save, content)[0].gain);
    expect([[spring], [], [spring], []].map(gainWith)).toEqual([5, 2, 5, 2]);
  });

  test.each([
    ["is the only income", 0, { FlatFps: 5 }, 6000, 12],
    ["runs out on the way", 1, { MulFactor: 5 }, 240, 14],
  ])("a simulation spends what a timed buff pays when it %s", (_, amount, effects, ticks, time) => {
    const save = hold(game([building("Well", 2, amount)]));
    t.addModifier(save, "Well", modifier("gift", ticks, effects));
    const content = { buildings: [{ id: "Mill", baseValue: 9, basePrice: 60 }], upgrades: [] };
    expect(t.simulate(save, content, { seconds: 30 }).purchases[0].time).toBeCloseTo(time, 6);
  });

  test("with no income, what is nearest ranks first, in any order of content", () => {
    const buildings = [700, 20, 90].map((basePrice) => ({
      id: `at ${basePrice}`,
      baseValue: basePrice ** 2,
      basePrice,
    }));
    for (const list of [buildings, buildings.toReversed()]) {
      expect(t.rankPurchases(hold(game()), { buildings: list, upgrades: [] })[0].id).toBe("at 20");
    }
  });

  test("content is checked for shrinking prices, misspelt names and bad formulas", () => {
    const { content, Tree, compost, clover, grove } = orchard();
    expect(t.validateContent(hold(content))).toEqual([]);
    Tree.priceGrowth = 0.07;
    compost.priceGrowth = 0.5;
    clover.effects[0].targets = ["lcuk"];
    grove.unlockConditions = ["Tre >= 5"];
    content.upgrades.push({ ...upgrade("odd"), price: "2 +" });
    const problems = t.validateContent(hold(content));
    expect(problems.map(({ path }) => path).sort()).toEqual([
      "buildings[0].priceGrowth",
      "upgrades[2].priceGrowth",
      "upgrades[4].effects[0].targets[0]",
      "upgrades[5].unlockConditions[0]",
      "upgrades[7].price",
    ]);
    expect(problems.find(({ path }) => path.startsWith("upgrades[5]")).message).toContain('"Tree"');
  });
});
