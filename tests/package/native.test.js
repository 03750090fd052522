// The package and the Rust crate must be one engine: the same calls give the same results and saves, to the bit.
import { execFileSync } from "node:child_process";
import * as plain from "tickfold";
import { beforeAll, expect, test } from "vitest";
import { json } from "../support/build.js";
import { argumentsOf, gameCalls, playsOf } from "../support/calls.js";
import { games } from "../support/economy.js";
import { ways } from "../support/entries.js";
import { check } from "../support/generate.js";

let program;
beforeAll(() => {
  const build = ["build", "--locked", "--profile=test", "-p", "tickfold-core", "--example", "play_script"];
  const messages = execFileSync("cargo", [...build, "--quiet", "--message-format=json"], { maxBuffer: Infinity });
  program = String(messages)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .findLast((it) => it.executable).executable;
}, 1_200_000);

/** What Rust gives and stores after each call. */
function playNatively(game, calls) {
  const script = { ...game, calls: calls.map((call) => [call[0], ...argumentsOf(call, game).slice(1)]) };
  return JSON.parse(execFileSync(program, { input: JSON.stringify([script]), maxBuffer: Infinity }))[0];
}

const stored = (save) => plain.toStoredSave(save);

/** Where the package hands back the app's own objects, Rust gives their positions. */
const IN_RUST_FORM = {
  getActiveModifiers: (active, { save }) =>
    active.map(({ source, effects, duration, createdAtTick, ...times }) => {
      const own = JSON.stringify([source, effects, duration, createdAtTick]);
      const textOf = (it) => JSON.stringify([it.source, it.effects, it.duration, it.createdAtTick]);
      return { ...times, position: save.modifiers[times.target].map(textOf).indexOf(own) };
    }),
  getShop: (rows, { content }) =>
    rows.map(({ item, ok, reason, costs, grants, waitSeconds, ...row }) => ({
      position: [...content.buildings, ...content.upgrades].findIndex(({ id }) => id === item.id),
      offer: { ok, reason, costs, grants, waitSeconds },
      ...row,
    })),
  getUnlockedUpgrades: (unlocked, { content }) =>
    unlocked.map((upgrade) => content.upgrades.findIndex(({ id }) => id === upgrade.id)),
  loadSave: ({ save }) => stored(save),
  newSave: stored,
  simulate: ({ save, ...rest }) => ({ save: stored(save), ...rest }),
};

/** Rust leaves out a record that is empty. */
const withoutEmptyRecords = (value) =>
  JSON.parse(
    JSON.stringify(value, (key, field) =>
      ["resources", "levels", "earned"].includes(key) && Object.keys(field).length === 0 ? undefined : field,
    ),
  );

function expectAsNative({ t, hold }, game, calls, native) {
  const { content } = game;
  const save = hold(json(game.save));
  const [ours, theirs] = [[], []];
  calls.forEach((call, step) => {
    const [name, [first, ...rest]] = [call[0], argumentsOf(call, { content, save })];
    const result = t[name](first, ...json(rest)) ?? null;
    if (name === "getSaveRevision") {
      // A revision means nothing alone, so it need only equal the same earlier ones.
      ours.push(result);
      theirs.push(native[step].result);
      expect(ours.indexOf(result), `step ${step}: ${name}`).toBe(theirs.indexOf(theirs.at(-1)));
      return;
    }
    const played = { result: IN_RUST_FORM[name]?.(result, { save, content }) ?? result, stored: stored(save) };
    expect(withoutEmptyRecords(played), `step ${step}: ${name}`).toEqual(native[step]);
  });
}

test("both entries play as Rust does", { timeout: 0 }, async () => {
  const [steps, called] = [[], new Set()];
  for (const sort of Object.values(games)) {
    await check(12, playsOf(sort, 100), ({ game, calls }) => {
      const native = playNatively(game, calls);
      for (const way of ways.filter((it) => !it.way.includes(","))) expectAsNative(way, json(game), calls, native);
      steps.push(...native);
      calls.forEach(([name]) => called.add(name));
    });
  }

  // That was every function, and it reached resets, levels, chains and autobuyers.
  expect(called).toEqual(new Set(Object.keys(gameCalls)));
  const reached = {
    reset: steps.some(({ stored }) => stored.boughtUpgrades.includes("ascend")),
    level: steps.some(({ stored }) => Object.values(stored.levels ?? {}).some((level) => level > 1)),
    chain: steps.some(({ stored }) => stored.boughtBuildings.some(({ amount }) => amount % 1 > 0)),
    autobuyer: steps.some(({ result }) => result?.bought?.length > 1),
  };
  expect(reached).toEqual({ reset: true, level: true, chain: true, autobuyer: true });
});
