// Damages one place in a valid call, and makes the call.
import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";
import * as plain from "tickfold";
import schema from "tickfold/content.schema.json" with { type: "json" };
import { expect, test } from "vitest";
import { optionNames, Save } from "../../pkg/dist/generated/shapes.js";
import { farm, json } from "../support/build.js";
import { anyCall, argumentsOf, gameCalls, numbersIn, otherCalls } from "../support/calls.js";
import { games } from "../support/economy.js";
import { outcome, ways } from "../support/entries.js";
import { damage, faults, pathOf, pathsIn, snapshot } from "../support/faults.js";
import { below, check, listOf, samples, SEED } from "../support/generate.js";

const READERS =
  /^(get|allB|mouse|evaluate|explain|preview|rank|simulate|plan|toStored|load|new|validate|format|summarize)/;
const calls = { ...gameCalls, ...otherCalls };

/** A result without its definitions, which come back as they were given, checked only where a function needs them. */
function workedOut(name, value) {
  if (name === "getUnlockedUpgrades") return value.length;
  // These may be records of the app's own, which only the content could tell.
  if (name === "toStoredSave") return { ...value, resources: undefined, levels: undefined, earned: undefined };
  if (name === "getShop") return value.map((row) => ({ ...row, item: undefined }));
  return value?.save ? { ...value, save: undefined } : value;
}

/** Answers or refuses, changes nothing on a refusal, and works afterwards. Returns whether it refused. */
function expectToCope({ t, hold }, { game: template, call, path, fault }) {
  const [name, game] = [call[0], json(template)];
  const args = argumentsOf(call, game);
  damage(args, path, fault);
  const [first, ...rest] = args;
  const before = snapshot(first);

  const label = `${name}, with ${path.join(".")} as ${fc.stringify(fault)}`;
  const { code, path: place, value } = outcome(() => t[name](first === game.save ? hold(first) : first, ...rest));
  // Vitest's own comparison would take most of the test's time.
  if ((code || READERS.test(name)) && !isDeepStrictEqual(snapshot(first), before)) {
    expect(snapshot(first), label).toEqual(before);
  }
  if (code) expect(place, label).toMatch(/^\w/);
  else if (name.startsWith("format")) expect(value, label).not.toMatch(/undefined|null|object|Symbol|native/);
  else expect(numbersIn(workedOut(name, value)).every(Number.isFinite), label).toBe(true);
  expect(t.allBuildingPower(hold(farm())), label).toBe(10);
  return Boolean(code);
}

test.each(ways.flatMap((way) => Object.keys(games).map((sort) => ({ ...way, sort }))))(
  "$way, in $sort, answers or refuses, changes nothing on a refusal, and works afterwards",
  { timeout: 0 },
  async ({ sort, ...way }) => {
    const refusals = [];
    const turns = fc.array(below(840), { minLength: 1, maxLength: 10, size: "max" });
    await check(
      250,
      { game: games[sort], tries: listOf({ call: anyCall, turns, fault: faults }, 5) },
      ({ game, tries }) => {
        for (const { call, turns: choices, fault } of tries) {
          const path = pathOf(argumentsOf(call, game), choices);
          refusals.push(expectToCope(way, { game, call, path, fault }));
        }
      },
    );
    const share = refusals.filter(Boolean).length / refusals.length;
    expect(share).toBeGreaterThan(0.2);
    expect(share).toBeLessThan(0.9);
  },
);

// Chance seldom reaches a rare field of a rare call, so each pair is also tried once for certain.
const examples = (await Promise.all(Object.values(games).map((sort) => samples(8, sort)))).flat();
const unknown = { id: "retired", amount: 2, bought: 1, producedValue: 5 };
examples[0].save.unknownItems = {
  buildings: [{ position: 0, building: unknown }],
  upgrades: [{ position: 1, id: "forgotten" }],
};

/** For each field in a function's arguments, a call that has it. The entries of a list count as one field. */
async function fieldsOf(name) {
  const fields = new Map();
  (await samples(examples.length, calls[name])).forEach((call, i) => {
    for (const path of pathsIn(argumentsOf(call, examples[i]))) {
      fields.set(path.join(".").replaceAll(/(?<=[. ])\d+/g, ""), { game: examples[i], call, path });
    }
  });
  return [...fields.values()];
}

test.each(Object.keys(calls))("%s copes with a fault in each of its fields", { timeout: 0 }, async (name) => {
  const fields = await fieldsOf(name);
  const tries = fields.map(() => [below(ways.length), faults]);
  await check(
    name in otherCalls ? 200 : 1,
    tries,
    (drawn) => {
      drawn.forEach(([way, fault], i) => expectToCope(ways[way], { ...fields[i], fault }));
    },
    { seed: SEED + Object.keys(calls).indexOf(name) },
  );
});

test("the faults reach every function, and every field of a content, a save and some options", async () => {
  expect(
    Object.keys(plain)
      .filter((name) => !(name in calls))
      .sort(),
  ).toEqual(["TickfoldError", "init", "wasmBytes"]);
  const declared = [
    ...[schema, ...Object.values(schema.definitions)].flatMap(({ properties }) => Object.keys(properties)),
    ...Save.fields.map(([field]) => field),
    ...optionNames,
  ];
  const fields = await Promise.all(Object.keys(calls).map(fieldsOf));
  const reached = new Set(fields.flat().map(({ path }) => path.at(-1)));
  expect(declared.filter((field) => field !== "$schema" && !reached.has(field))).toEqual([]);
});
