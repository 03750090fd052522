import * as plain from "tickfold";
import { describe, expect, test } from "vitest";
import { farm, json } from "../support/build.js";
import { argumentsOf, gameCalls } from "../support/calls.js";
import { games } from "../support/economy.js";
import { outcome, ways } from "../support/entries.js";
import { samples } from "../support/generate.js";

const names = Object.keys(gameCalls);
const [game] = await samples(1, games["a whole economy"]);

/** Calls `call` with no stack left, and then with more and more, until it gets through. Returns how often it failed. */
function fromFullStack(call) {
  let failures = 0;
  // Each failure inside the module starts a new one, so only some depths are tried.
  const descend = (depth) => {
    try {
      descend(depth + 1);
    } catch (overflow) {
      if (depth % 5 > 0) throw overflow;
      failures++;
      call();
      failures--;
    }
  };
  descend(0);
  return failures;
}

describe.each(ways)("$way", ({ t, hold }) => {
  test.each(names)(
    "after the app overflows the stack in %s, the call has happened once and all works",
    async (name) => {
      const { content, save: template } = json(game);
      const [first, ...rest] = argumentsOf((await samples(1, gameCalls[name]))[0], { content, save: template });
      const play = (entry, save) => entry[name](first === template ? save : first, ...rest);

      const [calm, save] = [json(template), hold(json(template))];
      const expected = play(plain, calm);
      let result;
      expect(fromFullStack(() => (result = play(t, save)))).toBeGreaterThan(0);
      expect([result, save]).toEqual([expected, calm]);

      for (const it of [save, calm]) it.boughtBuildings[0].amount += 1;
      expect(t.allBuildingPower(save)).toBe(plain.allBuildingPower(calm));
    },
  );
});

test.each(ways)("through $way, a balance that fails at any one of its reads is never lost", ({ t, hold }) => {
  for (let failing = 1; failing < 10; failing++) {
    let [balance, reads] = [5, 0];
    const save = Object.defineProperty(farm(), "noPoints", {
      get: () => (++reads === failing ? undefined.mistake : balance),
      set(value) {
        balance = value;
      },
    });
    const { code } = outcome(() => t.applyClick(hold(save)));
    expect(balance, `read ${failing}`).toBe(code ? 5 : 6);
  }
});
