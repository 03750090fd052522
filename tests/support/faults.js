// Ways to damage one place in the arguments of a call.
import Eternal from "break_eternity.js";
import Infinite from "break_infinity.js";
import * as fc from "fast-check";
import { weighted } from "./generate.js";

const junk = () =>
  [
    [undefined, null, NaN, Infinity, -1, -0, 0.5, 2 ** 53, 1e308, 5e-324, true, 10n, Symbol("junk"), () => {}],
    ["", "3", "Mouse", "Building", "Upgrade", "__proto__", "constructor", "building 0", "Permanent", "Points", "wood"],
    ["worker", "max", "Unlimited", "1e400", "-1", "n", "1 +", "stat(luck, 1)", "cap(wood)", "rate(Points)"],
    [new Infinite("1e400"), new Infinite(NaN), new Eternal("ee20"), new Eternal(-3), { mantissa: 1, exponent: 2 }],
    [{}, [], [[]], [null], Object.create(null), new Map(), new Date(0), new Float64Array(2), { length: 1e9 }],
    [3, 2 ** 32 - 1].map((length) => Object.assign([], { length })),
  ].flat();

const isObject = (value) => typeof value === "object" && value !== null;

/** A function of an object and a key, which a counterexample shows by its name. */
const named = (name, damage) => fc.constant(Object.assign(damage, { [fc.toStringMethod]: () => name }));

function failingGetter() {
  throw new Error("a getter of the app's");
}

const replacements = junk().map((value, i) =>
  named(Array.isArray(value) ? `a list of ${value.length}` : fc.stringify(value), (owner, key) => {
    owner[key] = junk()[i];
  }),
);

export const faults = weighted(
  [8, named("deleted", (owner, key) => delete owner[key])],
  [12, named("frozen", (owner, key) => Object.freeze(owner[key]))],
  [10, named("a getter that throws", (owner, key) => Object.defineProperty(owner, key, { get: failingGetter }))],
  [70, fc.oneof(...replacements)],
);

/** The path of every place in a value, as a list of keys. */
export const pathsIn = (value) =>
  isObject(value) ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((it) => [key, ...it])]) : [];

/** The place that some numbers lead to, each choosing a key. They stop early at a value that has none. */
export function pathOf(value, [turn, ...turns]) {
  const keys = isObject(value) ? Object.keys(value) : [];
  if (turn === undefined || keys.length === 0) return [];
  const key = keys[turn % keys.length];
  return [key, ...pathOf(value[key], turns)];
}

export function damage(args, path, fault) {
  const owner = path.slice(0, -1).reduce((value, key) => value[key], args);
  fault(owner, path.at(-1));
  // An argument itself can't be a getter.
  if (owner === args && Object.getOwnPropertyDescriptor(args, path[0])?.get) delete args[path[0]];
}

/** Every path and value, without running a getter or walking a hole. */
export function snapshot(value) {
  if (!isObject(value)) return value;
  return Object.entries(Object.getOwnPropertyDescriptors(value))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, field]) => [key, field.get ? "getter" : snapshot(field.value)]);
}
