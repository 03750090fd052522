// Frozen definitions, immutable updates, and more saves than the module has room for.
import { freeze, produce } from "immer";
import { describe, expect, test } from "vitest";
import { amountWays } from "../support/amounts.js";
import { building, deepFreeze, doubler, game, json, modifier } from "../support/build.js";
import { outcome, ways } from "../support/entries.js";
import { orchard } from "../support/orchard.js";
import { spyOn } from "../support/reactivity.js";

describe.each(ways)("$way", ({ t, hold }) => {
  test("a deeply frozen definition is read no more once it is known, by any save", () => {
    const { content, Tree, compost } = orchard();
    const spies = [spyOn(compost.effects[0], "value"), spyOn(compost, "price"), spyOn(content.buildings[2], "grants")];
    const autobuy = [{ item: compost, when: "0" }];
    deepFreeze([content, autobuy]);
    const play = () => {
      const save = hold(t.newSave(content));
      t.buyBuilding(save, Tree);
      t.buyUpgrade(save, compost);
      t.applyGameTick(save, { seconds: 1, autobuy });
      return [t.allBuildingPower(save), t.getShop(save, content).length, t.getUnlockedUpgrades(save, [compost]).length];
    };
    expect(play()).toEqual([4, 6, 1]);
    const before = spies.map(({ reads }) => reads);
    expect(play()).toEqual([4, 6, 1]);
    expect(spies.map(({ reads }) => reads)).toEqual(before);
  });

  test.each([
    ["not frozen", () => {}],
    ["frozen at the top", (item) => Object.freeze(item)],
    ["frozen but for its effect", (item) => [item, item.effects].forEach(Object.freeze)],
    ["sealed", (item) => [item, item.effects, item.effects[0]].forEach(Object.seal)],
  ])("a definition that is %s is read afresh", (_, protect) => {
    const [plough, pick] = [doubler("plough", "Farm"), doubler("pick", "Farm")];
    [plough, pick].forEach(protect);
    const save = hold(game([building("Farm", 10, 1)], Object.freeze([plough]), 100));
    const content = Object.freeze({ buildings: Object.freeze([]), upgrades: Object.freeze([pick]) });
    const read = () => [t.allBuildingPower(save), t.rankPurchases(save, content)[0].gain];
    expect(read()).toEqual([20, 20]);
    plough.effects[0].value = 3;
    pick.effects[0].value = "2 + 3";
    expect(read()).toEqual([30, 120]);
  });

  test("an upgrade that replaces a frozen one in its place in the list counts", () => {
    const [plough, mill] = deepFreeze([doubler("plough", "Farm"), doubler("mill", "Mill")]);
    const save = hold(game([building("Farm", 10, 1), building("Mill", 1, 1)], [plough]));
    const totalAfter = (edit) => (edit(save.boughtUpgrades), t.allBuildingPower(save));
    const edits = [() => {}, (it) => it.push(mill), (it) => it.shift(), (it) => (it[0] = plough), (it) => it.pop()];
    expect(edits.map(totalAfter)).toEqual([21, 22, 12, 21, 11]);
  });

  test("an edit just before freezing counts", () => {
    const plough = doubler("plough", "Farm");
    const save = hold(game([building("Farm", 10, 1)], [plough]));
    expect(t.allBuildingPower(save)).toBe(20);
    save.boughtUpgrades[0].effects[0].value = 3;
    deepFreeze(plough);
    expect(t.allBuildingPower(save)).toBe(30);
  });

  test("300 saves take turns without mixing, and keep their revisions and their small gains", () => {
    const { content, Tree, compost } = deepFreeze(orchard());
    const saves = Array.from({ length: 300 }, (_, i) => {
      const save = hold(t.newSave({ ...content, start: { Points: 3e15, seeds: i } }));
      t.buyBuilding(save, Tree);
      t.buyUpgrade(save, compost, i % 4);
      t.addModifier(save, "Mouse", modifier(`gloves ${i}`, 1e6, { MulFactor: i }));
      return save;
    });
    const power = (i) => 2 * (1 + i) * 2 ** (i % 4);
    const [revisions, balances] = [saves.map((save) => t.getSaveRevision(save)), saves.map((save) => save.noPoints)];
    for (let turn = 0; turn < 10; turn++) saves.forEach((save) => t.applyGameTick(save, { ticks: 3 }));
    expect(saves.map((save, i) => [t.allBuildingPower(save), t.mousePower(save), save.noPoints - balances[i]])).toEqual(
      saves.map((_, i) => [power(i), i, power(i) / 2]),
    );
    expect(saves.map((save) => t.getSaveRevision(save))).toEqual(revisions);
  });
});

describe.each(amountWays.filter(({ way }) => way.endsWith("tickfold") || way.endsWith("plain save")))(
  "Immer, with $way, in $type",
  ({ t, Decimal }) => {
    const { content, Tree, Nursery, Sawmill, compost, replant } = freeze(orchard(), true);

    test("each update equals the same call in place, and leaves earlier states alone", () => {
      const updates = [
        (save) => t.buyBuilding(save, Tree, 2),
        (save) => t.buyBuilding(save, Nursery),
        (save) => t.buyUpgrade(save, compost, 2),
        (save) => t.addModifier(save, "plant", modifier("rain", 60, { MulFactor: 2 })),
        (save) => t.applyGameTick(save, { seconds: 16, autobuy: [Sawmill] }),
        (save) => t.applyClick(save),
        (save) => t.sellBuilding(save, Tree),
        (save) => t.buyUpgrade(save, replant),
        (save) => t.prestigeReset(save),
      ];
      const [inPlace, states] = [t.newSave(content, { Decimal }), [freeze(t.newSave(content, { Decimal }), true)]];
      // A copy of a building may store its definition's text, so stored saves are compared by how they load.
      const today = { ...content, buildings: content.buildings.map((it) => ({ ...it, story: "Retold" })) };
      const summary = (save) => [t.loadSave(t.toStoredSave(save), today, { Decimal }), t.allBuildingPower(save)];
      const expected = [summary(inPlace)];
      for (const update of updates) {
        update(inPlace);
        expected.push(summary(inPlace));
        states.push(produce(states.at(-1), (draft) => void update(draft)));
      }
      expect(states.map(summary)).toEqual(expected);
    });

    test("a tick shares the lists that it leaves alone, and a frozen state refuses one", () => {
      const before = produce(t.newSave(content, { Decimal }), (draft) => void t.buyBuilding(draft, Tree));
      const after = produce(before, (draft) => void t.applyGameTick(draft));
      expect(after.boughtUpgrades).toBe(before.boughtUpgrades);
      expect(outcome(() => t.applyGameTick(after)).code).toBe("UNWRITABLE");
    });

    test("a result from a draft outlives it", () => {
      let results;
      produce(t.newSave(content, { Decimal }), (draft) => {
        t.addModifier(draft, "Mouse", modifier("gloves", 60, { MulFactor: 2 }));
        results = [t.toStoredSave(draft), t.getActiveModifiers(draft), t.getShop(draft, content)];
      });
      expect(json(results)[1][0].effects).toEqual([{ type: "MulFactor", value: 2 }]);
    });
  },
);
