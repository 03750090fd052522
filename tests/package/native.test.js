// The package and the Rust crate must be one engine: the same calls give the same results and saves, to the bit.
import { execFileSync } from "node:child_process";
import * as plain from "tickfold";
import { beforeAll, describe, expect, test } from "vitest";
import { json } from "../support/build.js";
import { randomCall } from "../support/calls.js";
import { randomGames } from "../support/economy.js";
import { ways } from "../support/entries.js";
import { randomness } from "../support/generate.js";

const seeds = Array.from({ length: Number(process.env.SEEDS ?? 12) }, (_, seed) => seed);

function randomScript(sort, seed) {
  const random = randomness(seed);
  const { content, save } = randomGames[sort](random, plain);
  const calls = Array.from({ length: 100 }, () => randomCall(random, save, undefined, content));
  return json({ sort, seed, content, save, calls: calls.map(([name, [, ...rest]]) => [name, ...rest]) });
}

const scripts = Object.keys(randomGames).flatMap((sort) => seeds.map((seed) => randomScript(sort, seed)));

let native;
beforeAll(() => {
  const example = ["run", "--quiet", "--locked", "--profile=test", "-p", "tickfold-core", "--example", "play_script"];
  native = JSON.parse(execFileSync("cargo", example, { input: JSON.stringify(scripts), maxBuffer: Infinity }));
}, 1_200_000);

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

describe.each(ways.filter(({ way }) => !way.includes(",")))("$way", ({ t, hold }) => {
  test.each(scripts.map((script, at) => ({ ...script, at })))("plays $sort as Rust does ($seed)", (script) => {
    const { content, calls, at } = script;
    const save = hold(json(script.save));
    const [ours, theirs] = [[], []];
    calls.forEach(([name, ...rest], step) => {
      const first = { loadSave: json(stored(save)), newSave: content, validateContent: content }[name] ?? save;
      const result = t[name](first, ...json(rest)) ?? null;
      if (name === "getSaveRevision") {
        // A revision means nothing alone, so it need only equal the same earlier ones.
        ours.push(result);
        theirs.push(native[at][step].result);
        expect(ours.indexOf(result), `step ${step}: ${name}`).toBe(theirs.indexOf(theirs.at(-1)));
        return;
      }
      const played = { result: IN_RUST_FORM[name]?.(result, { save, content }) ?? result, stored: stored(save) };
      expect(withoutEmptyRecords(played), `step ${step}: ${name}`).toEqual(native[at][step]);
    });
  });
});

test("the scripts call every function that takes a save or a content", () => {
  const called = new Set(scripts.flatMap(({ calls }) => calls.map(([name]) => name)));
  const uncalled = Object.keys(plain).filter((name) => !called.has(name));
  expect(uncalled.sort()).toEqual(["TickfoldError", "formatAmount", "formatDuration", "init", "wasmBytes"]);
});

test("the scripts reach resets, levels, chains and autobuyers", () => {
  const steps = native.flat();
  const reached = {
    reset: steps.some(({ stored }) => stored.boughtUpgrades.includes("ascend")),
    level: steps.some(({ stored }) => Object.values(stored.levels ?? {}).some((level) => level > 1)),
    chain: steps.some(({ stored }) => stored.boughtBuildings.some(({ amount }) => amount % 1 > 0)),
    autobuyer: steps.some(({ result }) => result?.bought?.length > 1),
  };
  expect(reached).toEqual({ reset: true, level: true, chain: true, autobuyer: true });
});
