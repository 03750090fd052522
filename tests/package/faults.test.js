// Damages one place in a valid call, and makes the call. FAULTS sets how many calls each entry gets.
import * as plain from "tickfold";
import { expect, test } from "vitest";
import { farm, json } from "../support/build.js";
import { numbersIn, randomCall } from "../support/calls.js";
import { outcome, ways } from "../support/entries.js";
import { randomContent, randomness, randomSave } from "../support/generate.js";

const FAULTS = Number(process.env.FAULTS ?? 2500);
const READERS = /^(get|allB|mouse|explain|preview|rank|simulate|toStored|load|validate)/;

const junk = () =>
  [
    [undefined, null, NaN, Infinity, -1, -0, 0.5, 2 ** 53, 1e308, 5e-324, true, 10n, Symbol("junk"), () => {}],
    ["", "3", "Mouse", "Building", "Upgrade", "__proto__", "constructor", "building 0", "Permanent"],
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

test.each(ways)(
  "$way answers or refuses, changes nothing on a refusal, and works afterwards",
  { timeout: 0 },
  ({ t, hold }) => {
    let refusals = 0;
    for (let seed = 0; seed < FAULTS; seed++) {
      const random = randomness(seed);
      const content = randomContent(random, 3, 6);
      const save = randomSave(random, content, { upgrades: 3, modifiers: 4, minTicks: 5 });
      const [name, args] = randomCall(random, save, json(plain.toStoredSave(save)), content);
      damage(random, args);
      const [first, ...rest] = args;
      const before = snapshot(first);

      const result = outcome(() => t[name](first === save ? hold(first) : first, ...rest));
      const label = `seed ${seed}: ${name}`;
      if (result.code || READERS.test(name)) expect(snapshot(first), label).toEqual(before);
      if (result.code) {
        refusals++;
        expect(result.path, label).toMatch(/^[a-z]/);
      } else if (name !== "getUnlockedUpgrades") {
        // Definitions come back as they were given, checked only where a function needs them.
        const { save: _, ...answer } = Object(result.value);
        expect(numbersIn([result.value?.save ? answer : result.value]).every(Number.isFinite), label).toBe(true);
      }
      expect(t.allBuildingPower(hold(farm())), label).toBe(10);
    }
    expect(refusals).toBeGreaterThan(FAULTS / 5);
    expect(refusals).toBeLessThan(FAULTS * 0.9);
  },
);
