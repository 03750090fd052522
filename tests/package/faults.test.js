// Damages one place in a valid call, and makes the call. FAULTS sets how many calls each entry gets.
import Eternal from "break_eternity.js";
import Infinite from "break_infinity.js";
import * as plain from "tickfold";
import { expect, test } from "vitest";
import { farm, json } from "../support/build.js";
import { numbersIn, randomCall } from "../support/calls.js";
import { randomGames } from "../support/economy.js";
import { outcome, ways } from "../support/entries.js";
import { randomness } from "../support/generate.js";

const FAULTS = Number(process.env.FAULTS ?? 1250);
const READERS = /^(get|allB|mouse|evaluate|explain|preview|rank|simulate|toStored|load|new|validate)/;

const junk = () =>
  [
    [undefined, null, NaN, Infinity, -1, -0, 0.5, 2 ** 53, 1e308, 5e-324, true, 10n, Symbol("junk"), () => {}],
    ["", "3", "Mouse", "Building", "Upgrade", "__proto__", "constructor", "building 0", "Permanent"],
    [
      "Points",
      "wood",
      "worker",
      "max",
      "Unlimited",
      "1e400",
      "-1",
      "n",
      "1 +",
      "stat(luck, 1)",
      "cap(wood)",
      "rate(Points)",
    ],
    [new Infinite("1e400"), new Infinite(NaN), new Eternal("ee20"), new Eternal(-3), { mantissa: 1, exponent: 2 }],
    [{}, [], [[]], [null], Object.create(null), new Map(), new Date(), new Float64Array(2), { length: 1e9 }],
    [3, 2 ** 32 - 1].map((length) => Object.assign([], { length })),
  ].flat();

const isObject = (value) => typeof value === "object" && value !== null;

function damage(random, args) {
  let [owner, key] = [args, random.below(args.length)];
  while (isObject(owner[key]) && Object.keys(owner[key]).length > 0 && random.next() < 0.85) {
    [owner, key] = [owner[key], random.pick(Object.keys(owner[key]))];
  }
  const roll = random.next();
  if (roll < 0.08) delete owner[key];
  else if (roll < 0.2) Object.freeze(owner[key]);
  else if (roll < 0.3 && owner !== args) Object.defineProperty(owner, key, { get: expect.unreachable });
  else owner[key] = random.pick(junk());
}

/** Every path and value, without running a getter or walking a hole. */
function snapshot(value) {
  if (!isObject(value)) return value;
  return Object.entries(Object.getOwnPropertyDescriptors(value))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, field]) => [key, field.get ? "getter" : snapshot(field.value)]);
}

/** A result without its definitions, which come back as they were given, checked only where a function needs them. */
function workedOut(name, value) {
  if (name === "getUnlockedUpgrades") return value.length;
  if (name === "getShop") return value.map((row) => ({ ...row, item: undefined }));
  return value?.save ? { ...value, save: undefined } : value;
}

test.each(ways.flatMap((way) => Object.keys(randomGames).map((sort) => ({ ...way, sort }))))(
  "$way, in $sort, answers or refuses, changes nothing on a refusal, and works afterwards",
  { timeout: 0 },
  ({ t, hold, sort }) => {
    let refusals = 0;
    for (let seed = 0; seed < FAULTS; seed++) {
      const random = randomness(seed);
      const { content, save } = randomGames[sort](random, plain);
      const [name, args] = randomCall(random, save, json(plain.toStoredSave(save)), content);
      damage(random, args);
      const [first, ...rest] = args;
      const before = snapshot(first);

      const result = outcome(() => t[name](first === save ? hold(first) : first, ...rest));
      const label = `seed ${seed}: ${name}`;
      if (result.code || READERS.test(name)) expect(snapshot(first), label).toEqual(before);
      if (result.code) {
        refusals++;
        expect(result.path, label).toMatch(/^\w/);
      } else {
        expect(numbersIn(workedOut(name, result.value)).every(Number.isFinite), label).toBe(true);
      }
      expect(t.allBuildingPower(hold(farm())), label).toBe(10);
    }
    expect(refusals).toBeGreaterThan(FAULTS / 5);
    expect(refusals).toBeLessThan(FAULTS * 0.9);
  },
);
