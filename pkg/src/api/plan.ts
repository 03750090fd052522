import { reading, run } from "../game/run.js";
import { contentSubject, formulaSubject, type Subject } from "../game/subjects.js";
import { vacate } from "../game/table.js";
import type { Content, Planner } from "../generated/bindings.js";
import * as shapes from "../generated/shapes.js";
import { enter, type Instance } from "../module/instance.js";
import { readOptions } from "../read/arguments.js";
import { guarded, mistyped } from "../read/reader.js";
import { looking } from "../read/tracker.js";
import { isAbsent } from "../read/values.js";
import { revive } from "../save/amounts.js";
import { Source, sourceOf } from "../save/source.js";
import type { AmountOf, AnySave, ItemOf, Plan, PlanOptions } from "../types.js";

const PLAN = reading("Plan");

/** A planner keeps the game that it starts from. That is a new one, so that no earlier call can change the plan. */
function startPlanner(save: unknown, content: unknown, goal: unknown, options: unknown) {
  const original = sourceOf(save);
  const [items, formula] = [contentSubject(original.tracker, content), formulaSubject(goal, "goal")];
  const source = new Source(original.save, { ...looking, raw: original.tracker.raw });
  source.seat.hasHadGame = true;
  let handle = 0;
  const subject: Subject = { ...items, learn: (game) => (([handle] = formula.learn(game)), items.learn(game)) };
  try {
    return run(source, PLAN, subject, ({ game: { instance }, wasm, handles, type }) => {
      const planner = new instance.exports.Planner(wasm, handles, handle, options);
      return { planner, instance, type };
    });
  } finally {
    enter((running) => vacate(source.seat, running));
  }
}

/** After a crash another instance runs, and the old one's memory goes with it. */
function release(planner: Planner, owner: Instance): void {
  enter((running) => running === owner && planner.free());
}

/**
 * The quickest way that a search finds to make the formula `goal` hold, or `seconds: null` if it finds none. Changes
 * nothing, and the same input gives the same plan. It may take seconds, so in a page, call it from a worker.
 *
 * @example
 * const { seconds, purchases } = planPurchases(newSave(content), content, { goal: "Points >= 1e6" });
 */
export function planPurchases<S extends AnySave, C extends Content>(
  save: S,
  content: C,
  options: PlanOptions,
): Plan<AmountOf<S>, ItemOf<C>["id"]> {
  const search = readOptions(shapes.SearchOptions, options ?? {});
  const [goal, onProgress] = guarded("options", () => [options?.goal, options?.onProgress] as const);
  if (!isAbsent(onProgress) && typeof onProgress !== "function") throw mistyped("onProgress", "a function", onProgress);
  const { planner, instance, type } = startPlanner(save, content, goal, search);
  try {
    for (let progress; (progress = enter(() => planner.advance()));) onProgress?.(progress);
    const plan = enter(() => planner.plan());
    return revive(shapes.Plan, plan, type) as Plan<AmountOf<S>, ItemOf<C>["id"]>;
  } finally {
    release(planner, instance);
  }
}
