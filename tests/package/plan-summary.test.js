import * as fc from "fast-check";
import { summarizePlan } from "tickfold";
import { expect, test } from "vitest";
import { anyOf, below, check, like } from "../support/generate.js";

const bought = (id, time) => ({ id, quantity: 1, time });

test("a summary has each first purchase, and the waits from the start up to the goal", () => {
  const purchases = [bought("b", 4), bought("a", 4), bought("b", 14)];
  expect(summarizePlan({ seconds: 20, purchases })).toEqual({
    firstPurchases: [
      { id: "b", time: 4 },
      { id: "a", time: 4 },
    ],
    longestWaits: [
      { time: 4, seconds: 10, id: "b" },
      { time: 14, seconds: 6, id: null },
      { time: 0, seconds: 4, id: "b" },
    ],
  });
});

test.each([null, 0])("a plan of %s seconds has nothing to tell", (seconds) => {
  expect(summarizePlan({ seconds, purchases: [] })).toEqual({ firstPurchases: [], longestWaits: [] });
});

test("the waits are the five longest, and nothing is bought inside one", async () => {
  await check(
    50,
    fc.array(like([below(30), anyOf("a", "b", "c")]), { minLength: 1, maxLength: 20, size: "max" }),
    (steps) => {
      const gaps = steps.map(([gap]) => gap);
      let now = 0;
      const purchases = steps.map(([gap, id]) => bought(id, (now += gap)));
      const { longestWaits } = summarizePlan({ seconds: purchases.pop().time, purchases });
      const longest = gaps.filter(Boolean).sort((a, b) => b - a);
      expect(longestWaits.map(({ seconds }) => seconds)).toEqual(longest.slice(0, 5));
      for (const { time, seconds } of longestWaits) {
        expect(purchases.filter((it) => it.time > time && it.time < time + seconds)).toEqual([]);
      }
    },
  );
});
