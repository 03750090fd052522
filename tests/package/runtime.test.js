// The runtime without a page. tests/runtime has it in a browser.
import * as fc from "fast-check";
import * as t from "tickfold";
import { createGame } from "tickfold/runtime";
import { createGame as createVueGame } from "tickfold/runtime/vue";
import { describe, expect, test, vi } from "vitest";
import { json } from "../support/build.js";
import { outcome } from "../support/entries.js";
import { damage, faults, pathsIn } from "../support/faults.js";
import { anyOf, below, check, listOf, times, weighted } from "../support/generate.js";

const content = { buildings: [{ id: "Farm", baseValue: 1000, basePrice: 1 }], upgrades: [], start: { Farm: 1 } };
const turn = () => new Promise(setImmediate);

async function wait(turns) {
  for (let i = 0; i < turns; i++) await turn();
}

/** A game that is never stopped keeps its lock, so each set-up has a key of its own. */
let setUps = 0;

/** A point a millisecond, away or not, with a clock to step and a storage whose every call goes through `answer`. */
function setUp(create, answer = (job) => job()) {
  const [items, time, frames] = [new Map(), { now: 1e12, uptime: 0 }, []];
  const key = `farm ${++setUps}`;
  const storage = {
    getItem: (key) => answer(() => items.get(key)),
    setItem: (key, text) => answer(() => items.set(key, text)),
    removeItem: (key) => answer(() => items.delete(key)),
    keys: () => answer(() => items.keys()),
  };
  const clock = { now: () => time.now, uptime: () => time.uptime, nextFrame: (frame) => frames.push(frame) };
  const options = { content, key, fields: { marks: 0 }, offline: { rate: 1, capMs: 1e15 }, storage, clock };
  function pass(dateMs, uptimeMs = dateMs) {
    time.now += dateMs;
    time.uptime += uptimeMs;
    for (const frame of frames.splice(0)) frame();
  }
  return { key, items, time, pass, newGame: (more) => create({ ...options, ...more }) };
}

describe.each([
  ["tickfold/runtime", createGame],
  ["tickfold/runtime/vue", createVueGame],
])("%s", (_, create) => {
  test("until it is started, it has a new game and touches no storage or clock", async () => {
    const touched = vi.fn();
    const game = setUp(create, touched).newGame({ clock: { now: touched, uptime: touched, nextFrame: touched } });
    game.subscribe(() => {});
    expect([game.status, game.act(t.applyClick), t.allBuildingPower(game.save)]).toEqual(["stopped", undefined, 1000]);
    expect(game.exportText).toThrow("The game isn't open.");
    await turn();
    expect(touched).not.toHaveBeenCalled();
  });

  test("a bad option is refused at once", () => {
    const refusal = (more) => outcome(() => setUp(create).newGame(more)).path;
    const mistakes = [{ key: undefined }, { autoBuy: [] }, { offline: { rate: -1 } }, { offline: { cap: 5 } }];
    expect(mistakes.map(refusal)).toEqual(["key", "autoBuy", "rate", "cap"]);
    const times = [{ autosaveMs: "5s" }, { offline: { afterMs: NaN } }];
    expect(times.map(refusal)).toEqual(["autosaveMs", "afterMs"]);
    const types = [
      { id: 7 },
      { onTick: "log" },
      { migrate: {} },
      { storage: "local" },
      { autobuy: true },
      { fields: 1 },
    ];
    expect(types.map(refusal)).toEqual(["id", "onTick", "migrate", "storage", "autobuy", "fields"]);
  });

  test("with a fault in any option, there is a game or a refusal", async () => {
    const [call, numbers] = [() => {}, { autobuyEvery: 5, ticksPerSecond: 20, autosaveMs: 5 }];
    const optionsOf = () => ({
      ...json({ content, key: "farm", id: "farm", fields: { marks: 0 }, autobuy: content.buildings, ...numbers }),
      offline: { rate: 1, capMs: 5, afterMs: 5 },
      storage: { getItem: call, setItem: call, removeItem: call, keys: call },
      clock: { now: call, uptime: call, nextFrame: call },
      migrate: call,
      onTick: call,
      Decimal: undefined,
    });
    for (const path of pathsIn([optionsOf()])) {
      await check(100, faults, (fault) => {
        const args = [optionsOf()];
        damage(args, path, fault);
        const result = outcome(() => create(...args));
        expect(result.path ?? result.value.status, path.join(".")).toMatch(result.code ? /^\w/ : "stopped");
      });
    }
  });

  test("a snapshot changes only with the game, and a subscriber's error stops neither it nor the others", async () => {
    const { newGame, pass } = setUp(create);
    const [game, seen, logged] = [newGame(), [], vi.spyOn(console, "error").mockImplementation(() => {})];
    await game.start();
    game.subscribe(({ save }) => save.noPoints > 0 && undefined.mistake);
    const unsubscribe = game.subscribe((state) => seen.push(state));
    expect(game.getSnapshot()).toBe(seen[0]);
    pass(1000);
    game.act(t.applyClick);
    unsubscribe();
    pass(1000);
    expect([new Set(seen).size, game.save.noPoints, logged.mock.calls.length]).toEqual([3, 2001, 3]);
    logged.mockRestore();
  });

  test("the last write survives a hasty start and stop, and is reported if it fails", async () => {
    let isDown = false;
    const { newGame, items, key } = setUp(create, (job) => (isDown ? Promise.reject(new Error("down")) : job()));
    const game = newGame();
    await game.start();
    await game.store();
    game.act(t.applyClick);
    await Promise.all([game.stop(), game.start(), game.stop()]);
    expect([game.status, JSON.parse(items.get(key)).noPoints]).toEqual(["stopped", 1]);
    await game.start();
    isDown = true;
    await game.stop();
    expect(game.problem.code).toBe("STORAGE_FAILED");
  });

  test.each([undefined, "yesterday", -1e300, 1e300])("a game paid until %s is paid from now", async (paidUntil) => {
    const { newGame, pass } = setUp(create);
    const game = newGame();
    await game.start();
    await game.import(JSON.stringify({ ...t.toStoredSave(game.save), paidUntil }));
    pass(60_000, 0);
    expect(game.save.noPoints).toBe(60_000);
  });

  test("however the clock is set, no time is paid twice, and no time played is unpaid", async () => {
    const steps = listOf([anyOf("play", "play", "back", "forward", "reload"), anyOf(16, 3000, 3_600_000)], 60);
    await check(20, steps, async (moves) => {
      const { newGame, pass, time } = setUp(create);
      let [game, played, furthest] = [newGame(), 0, time.now];
      await game.start();
      for (const [move, ms] of moves) {
        if (move === "reload") await game.stop().then((game = newGame()).start);
        else if (move === "play") pass(ms);
        else pass(move === "back" ? -ms : ms, 0);
        if (move === "play") played += ms;
        furthest = Math.max(furthest, time.now - played);
      }
      // The time that passed, and the furthest that the clock was ever ahead of it.
      expect(game.save.noPoints).toBeCloseTo(played + furthest - 1e12, 3);
    });
  });

  /** Returns how many games were stored. */
  async function expectNoGameLost({ answers, steps }) {
    let [isFailing, asked, named] = [false, 0, 0];
    async function answer(job) {
      const { turns, failure } = answers[asked++ % answers.length];
      await wait(turns);
      if (isFailing && failure === "not done") throw new Error(failure);
      const result = job();
      if (isFailing && failure) throw new Error(failure);
      return result;
    }
    const { newGame, pass } = setUp(create, answer);
    const game = newGame();
    await game.start();

    // Each game has its own name, and marks that only go up.
    const [stored, pending] = [new Map(), []];
    const mark = (save) => ((save.name ??= ++named), ++save.marks, [save.name, save.marks]);
    const moves = {
      play: () => pass(3000),
      replace: () => game.replace(),
      restore: () => game.listSetAside().then(([entry]) => entry && game.restore(entry), turn),
      restart: () => (game.stop(), game.start()),
      async store() {
        const [name, marks] = game.act(mark) ?? [];
        if ((await game.store()).ok && name) stored.set(name, Math.max(marks, stored.get(name) ?? 0));
      },
    };
    isFailing = true;
    for (const [move, turns] of steps) {
      pending.push(moves[move]());
      await wait(turns);
    }
    await Promise.all(pending);
    isFailing = false;
    await game.stop();

    const next = newGame();
    await next.start();
    const kept = [next.save, ...(await next.listSetAside()).map(({ save }) => save)];
    expect([...stored].filter(([name, marks]) => !kept.some((it) => it.name === name && it.marks >= marks))).toEqual(
      [],
    );
    await next.stop();
    return stored.size;
  }

  test("over slow and failing storage, a game that was stored is never lost", async () => {
    const failure = weighted([18, undefined], [1, "not done"], [1, "done, but not said"]);
    const answers = times(101, () => ({ turns: anyOf(0, 0, 0, 1, 2, 4), failure }));
    const move = weighted([3, "store"], [4, anyOf("play", "replace", "restore", "restart")]);
    const steps = listOf([move, anyOf(below(3), below(20))], 80);
    await check(20, { answers, steps }, async (drawn) => fc.pre((await expectNoGameLost(drawn)) > 0));
  });
});
