import type { Formula } from "../amount-types.js";
import { type Call, changing, reading, run, runForResult } from "../game/run.js";
import { autobuySubject, formulaSubject, NOTHING } from "../game/subjects.js";
import type * as core from "../generated/bindings.js";
import * as shapes from "../generated/shapes.js";
import { readNumber, readOptions } from "../read/arguments.js";
import { guarded } from "../read/reader.js";
import { listOf } from "../read/shape.js";
import { isAbsent, isFields } from "../read/values.js";
import { type AmountType, revive } from "../save/amounts.js";
import { type Source, sourceOf } from "../save/source.js";
import type { AnySave, Autobuyer, Autobuying, ExpiredOf, OfflineOptions, TickOptions, TickResultOf } from "../types.js";

const [TIME, AUTOBUY] = [changing("Time"), changing("Autobuy")];

function pass(
  source: Source,
  options: Autobuying | null | undefined,
  act: (call: Call, autobuy?: number[]) => number,
): unknown {
  const autobuy = isAbsent(options) ? undefined : guarded("autobuy", () => options.autobuy ?? undefined);
  const subject = autobuy === undefined ? NOTHING : autobuySubject(source.tracker, autobuy);
  let type!: AmountType;
  let points: unknown;
  const eventful = run(source, autobuy === undefined ? TIME : AUTOBUY, subject, (call) => {
    const rows = call.rows(act(call, autobuy && call.handles));
    type = call.type;
    points = rows.amount();
    return rows.number() ? call.wasm.takeTickResult() : undefined;
  });
  if (eventful) return revive(shapes.TickResult, eventful, type);
  return autobuy ? { points, expired: [], bought: [] } : { points, expired: [] };
}

/**
 * Pays production, exactly across expiries and however the time is split, ages modifiers, and runs autobuyers.
 *
 * @example
 * applyGameTick(save, { seconds: elapsedMs / 1000, autobuy: achievements });
 */
export function applyGameTick<S extends AnySave, I extends Autobuyer = Autobuyer>(
  save: S,
  options?: TickOptions<I> | null,
): TickResultOf<S, I> {
  const source = sourceOf(save);
  const span = readOptions(shapes.TickOptions, options);
  return pass(source, options, (call, autobuy) => call.wasm.tick(span, autobuy)) as TickResultOf<S, I>;
}

/** Pays for the first `capMs` of an absence at `rate`, and ages modifiers over all of it. Does nothing for 0 or less. */
export function applyOfflineProgress<S extends AnySave, I extends Autobuyer = Autobuyer>(
  save: S,
  elapsedMs: number,
  options?: OfflineOptions<I> | null,
): TickResultOf<S, I> {
  const source = sourceOf(save);
  const [elapsed, terms] = [readNumber(elapsedMs, "elapsedMs"), readOptions(shapes.OfflineOptions, options)];
  return pass(source, options, (call, autobuy) => call.wasm.catchUp(elapsed, terms, autobuy)) as TickResultOf<S, I>;
}

/** Ages modifiers by some ticks, 1 by default, or by `{ seconds }`, and pays nothing. Returns those that dropped. */
export function tickModifiers<S extends AnySave>(
  save: S,
  ticks?: number | Omit<core.TickOptions, "autobuyEvery"> | null,
): ExpiredOf<S>[] {
  const source = sourceOf(save);
  const span = readOptions(shapes.TickOptions, isFields(ticks) ? ticks : { ticks });
  return runForResult(source, changing("Clock", "modifiers"), NOTHING, listOf(shapes.Expired), (call) =>
    call.wasm.age(span),
  ) as ExpiredOf<S>[];
}

/** Seconds until a formula holds if the player only waits: 0 if it does, and `null` if it won't within 1e12. */
export function getSecondsUntil(save: AnySave, formula: Formula, options?: core.ClockOptions | null): number | null {
  const [source, subject] = [sourceOf(save), formulaSubject(formula, "formula")];
  const clock = readOptions(shapes.ClockOptions, options);
  return run(source, reading("Until"), subject, (call) => call.wasm.secondsUntil(call.handle, clock)) ?? null;
}
