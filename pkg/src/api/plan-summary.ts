import { refusal } from "../error.js";
import { Reader } from "../read/reader.js";
import { type Field, listOf } from "../read/shape.js";

const PURCHASE: Field[] = [
  ["id", { kind: "string" }, false],
  ["time", { kind: "number" }, false],
];
const PLAN: Field[] = [
  ["seconds", { kind: "number" }, true],
  ["purchases", listOf({ kind: "object", fields: PURCHASE }), false],
];

/** A stretch of a plan in which nothing is bought. */
export interface Wait<Id = string> {
  /** When it begins, in seconds since the start. */
  time: number;
  /** How long it lasts. */
  seconds: number;
  /** What is bought at its end, or `null` if it ends with the goal. */
  id: Id | null;
}

/** What a designer looks for first in a plan. */
export interface PlanSummary<Id = string> {
  /** Each item that is bought at all, in the order of first purchase. */
  firstPurchases: { id: Id; time: number }[];
  /** Up to five, the longest first. */
  longestWaits: Wait<Id>[];
}

/** When each item is first bought, and where the game drags. It takes a plan, or a simulation. */
export function summarizePlan<Id extends string>(plan: {
  readonly seconds: number | null;
  readonly purchases: readonly { readonly id: Id; readonly time: number }[];
}): PlanSummary<Id> {
  new Reader("plan").read({ kind: "object", fields: PLAN }, plan);
  const firsts = new Map<Id, number>();
  const waits: Wait<Id>[] = [];
  let now = 0;
  for (const [at, { id, time }] of [...plan.purchases, { id: null, time: plan.seconds ?? 0 }].entries()) {
    if (!(time >= 0 && time < Infinity)) {
      const path = id === null ? "plan.seconds" : `plan.purchases[${at}].time`;
      throw refusal("INVALID_VALUE", path, `must be a finite number, 0 or more, but is ${time}`);
    }
    if (id !== null && !firsts.has(id)) firsts.set(id, time);
    if (time > now) waits.push({ time: now, seconds: time - now, id });
    now = time;
  }
  return {
    firstPurchases: Array.from(firsts, ([id, time]) => ({ id, time })),
    longestWaits: waits.sort((a, b) => b.seconds - a.seconds).slice(0, 5),
  };
}
