// Calls that must end soon, and shortcuts that must change no answer.
import * as t from "tickfold";
import { expect, test } from "vitest";
import { building, doubler, effect, farm, game, modifier, upgrade } from "../support/build.js";

test("a tick that is worth aeons passes its events, and ends", () => {
  const later = upgrade("later", effect("Multiplicative", "if(Points > 1, 2, 1)", ["Farm"]));
  const save = game([building("Farm", 10, 1)], [later]);
  t.applyGameTick(save, { ticks: 1, ticksPerSecond: Number.MIN_VALUE });
  expect(save.noPoints).toBe(Number.MAX_VALUE);
});

test("an autobuyer's rounds thin out once it has priced ten million units one by one", { timeout: 60_000 }, () => {
  const save = game([], [], 1e300);
  const autobuy = [{ id: "Farm", baseValue: 0, basePrice: "n + 1" }];
  const { bought } = t.applyGameTick(save, { ticks: 13, autobuy, autobuyEvery: 1 });
  expect(bought).toEqual([{ id: "Farm", quantity: 11e6 }]);
});

test("a formula that nothing moves never comes to hold, unless an expiry moves it", () => {
  const save = farm();
  expect(t.getSecondsUntil(save, "rate(Points) < 15 and Farm > 1")).toBe(null);
  t.addModifier(save, "Farm", modifier("boost", 120, { MulFactor: 2 }));
  expect(t.getSecondsUntil(save, "rate(Points) < 15")).toBe(2);
});

test("an item that was only asked about can't spoil the purchase of another", () => {
  const save = farm(1000);
  const [circle, plough] = [
    upgrade(
      "circle",
      effect("Additive", "stat(luck, 1)", ["luck"], { property: "stat" }),
      effect("Additive", "stat(luck, 1)", ["Farm"]),
    ),
    doubler("plough", "Farm"),
  ];
  expect(t.getUnlockedUpgrades(save, [circle, plough])).toHaveLength(2);
  expect(t.buyUpgrade(save, plough).ok).toBe(true);
  expect(t.allBuildingPower(save)).toBe(20);
});
