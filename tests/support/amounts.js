import Eternal from "break_eternity.js";
import Infinite from "break_infinity.js";
import { Decimal as Emath } from "emath.js";
import { createPinia, defineStore } from "pinia";
import * as tuned from "tickfold/vue";
import { ref } from "vue";
import { ways } from "./entries.js";

const counting = (type, Decimal) => ({
  type,
  Decimal,
  /** An amount of this type. */
  of: (value) => (Decimal ? new Decimal(value) : value),
});

export const [NUMBERS, ...DECIMALS] = [
  counting("numbers"),
  counting("break_infinity.js", Infinite),
  counting("break_eternity.js", Eternal),
];

const inRef = (save) => defineStore("game", () => ({ save: ref(save) }))(createPinia()).save;
const asStore = (save) => defineStore("game", { state: () => save })(createPinia());

export const waysWithPinia = [
  ...ways,
  { way: "tickfold/vue, a ref in a store", t: tuned, hold: inRef },
  { way: "tickfold/vue, a store as the save", t: tuned, hold: asStore },
];

const crossed = (types) => waysWithPinia.flatMap((way) => types.map((type) => ({ ...way, ...type })));

/** Each way with each library, for `describe.each`. emath.js wraps break_eternity.js, so one way is enough for it. */
export const decimalWays = [...crossed(DECIMALS), { ...ways[2], ...counting("emath.js", Emath) }];
export const amountWays = [...crossed([NUMBERS]), ...decimalWays];

/** A copy in which each instance of exactly that class is `{ amount: number }`. */
export function marked(value, Decimal) {
  if (typeof value !== "object" || value === null) return value;
  if (Decimal && value.constructor === Decimal) return { amount: value.toNumber() };
  if (Array.isArray(value)) return value.map((item) => marked(item, Decimal));
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, marked(field, Decimal)]));
}
