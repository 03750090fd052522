// What the property tests are made of. A template is any data with fast-check arbitraries in it, at any depth.
import * as fc from "fast-check";

const isObject = (value) => typeof value === "object" && value !== null;

/** The arbitrary of a template. Its values share their constant parts, so copy one before changing it. */
export function like(template) {
  if (template instanceof fc.Arbitrary) return template;
  if (Array.isArray(template)) return fc.tuple(...template.map(like));
  if (!isObject(template)) return fc.constant(template);
  const fields = Object.entries(template).map(([key, field]) => [key, like(field)]);
  return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
}

/** One of some templates, each with its weight. A failure shrinks towards the first. */
export const weighted = (...choices) =>
  fc.oneof({ withCrossShrink: true }, ...choices.map(([weight, template]) => ({ weight, arbitrary: like(template) })));

export const anyOf = (...templates) => weighted(...templates.map((template) => [1, template]));
export const maybe = (...templates) => weighted([3, undefined], [2, anyOf(...templates)]);
export const below = (count) => fc.nat(count - 1);
/** Evenly spread, where `fc.double` would nearly always be tiny. */
export const between = (low, high) => fc.nat().map((n) => low + ((high - low) * n) / 2 ** 31);
/** About `length` on average. */
export const listOf = (template, length) => fc.array(like(template), { maxLength: 2 * length, size: "max" });
export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

export const SEED = Number(globalThis.process?.env.SEED ?? 2);
const RUNS = Number(globalThis.process?.env.RUNS ?? 1);
/** Without fast-check's bias to short lists and small numbers, since a game must get going to show much. */
const settings = { seed: SEED, unbiased: true };

/** Asserts that `predicate` holds for `runs` values of a template. `RUNS` multiplies that, and `SEED` gives others. */
export const check = (runs, template, predicate, more) =>
  fc.assert(fc.property(like(template), predicate), { ...settings, numRuns: runs * RUNS, ...more });

/** Resolves to values of a template, the same each time. */
export const samples = (count, template, more) => fc.sample(like(template), { ...settings, numRuns: count, ...more });
