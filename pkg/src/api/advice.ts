import type { Amount } from "../amount-types.js";
import { changing, reading, run, runForResult } from "../game/run.js";
import { contentSubject, itemSubject } from "../game/subjects.js";
import type { Advice, Content, Preview, RankOptions, SimulateOptions } from "../generated/bindings.js";
import * as shapes from "../generated/shapes.js";
import { readOptions, readQuantity } from "../read/arguments.js";
import { guarded } from "../read/reader.js";

import { looking } from "../read/tracker.js";
import type { Fields } from "../read/values.js";
import { NUMBERS, revive } from "../save/amounts.js";
import { copySave } from "../save/copy.js";
import { Source, sourceOf } from "../save/source.js";
import type { AmountOf, AnySave, Item, ItemOf, Simulation, WithId } from "../types.js";

/**
 * What buying a building or an upgrade would cost, and the powers after it, whether or not it is affordable or
 * unlocked. Changes nothing.
 */
export function previewPurchase<S extends AnySave>(
  save: S,
  item: Item,
  quantity?: Amount | null,
): Preview<AmountOf<S>> {
  const source = sourceOf(save);
  const [subject, [m, e]] = [itemSubject(source.tracker, item, "item"), readQuantity(quantity)];
  return runForResult(source, reading("Preview"), subject, shapes.Preview, (call) =>
    call.wasm.preview(call.handle, m, e),
  );
}

/** Every item that is on sale, with the least wait plus payback first. */
export function rankPurchases<S extends AnySave, C extends Content>(
  save: S,
  content: C,
  options?: RankOptions | null,
): WithId<Advice<AmountOf<S>>, ItemOf<C>["id"]>[] {
  const source = sourceOf(save);
  const [player, subject] = [readOptions(shapes.RankOptions, options), contentSubject(source.tracker, content)];
  return run(source, reading("Advice"), subject, (call) => {
    const rows = call.rows<AmountOf<S>>(call.wasm.rank(call.handles, player));
    return rows.list(() => rows.advice());
  });
}

/**
 * Plays a copy of the save as someone who always waits for the best buy and buys it. The run ends early after 100,000
 * purchases. Changes nothing.
 *
 * @example
 * const { purchases } = simulate(save, content, { seconds: 86_400, clicksPerSecond: 3 });
 */
export function simulate<S extends AnySave, C extends Content>(
  save: S,
  content: C,
  options: SimulateOptions,
): Simulation<S, C> {
  const original = sourceOf(save);
  const { tracker } = original;
  const [player, subject] = [readOptions(shapes.SimulateOptions, options ?? {}), contentSubject(tracker, content)];
  const items = original.items();
  original.modifiers();
  const offered = new Set<unknown>(guarded("upgrades", () => content.upgrades));
  const copy: Fields = guarded("save", () =>
    copySave(original.save, items, tracker, (upgrade) => offered.has(upgrade)),
  );
  const source = new Source(copy, { ...looking, raw: tracker.raw });
  return run(source, changing("Advice"), subject, (call) => {
    const rows = call.rows(call.wasm.simulate(call.handles, player));
    const seconds = rows.number();
    const played = { save: copy, purchases: rows.list(() => rows.purchase()), seconds };
    const stall = call.wasm.takeStall();
    return stall ? { ...played, stall: revive(shapes.Stall, stall, NUMBERS) } : played;
  }) as unknown as Simulation<S, C>;
}
