import { take } from "../engine.js";
import { callOn } from "../game/compiled.js";
import { payInto, readCounters } from "../game/counters.js";
import { Edit } from "../game/edit.js";
import { open } from "../game/fresh.js";
import type { Game } from "../game/game.js";
import { listsOf, type TargetModifiers } from "../game/standings.js";
import * as wasm from "../generated/bindings.js";
import type { Expired, OfflineOptions, Save, TickOptions, TickResult } from "../generated/bindings.js";
import { ownList } from "../read/modifiers.js";
import type { Fields } from "../read/reader.js";
import type { Tape } from "../read/tape.js";
import { writeList } from "./modifiers.js";

/** What a span does to a save's modifiers. */
interface Ageing {
  readonly now: number;
  readonly tick: number;
  /** The targets on which something expires. */
  readonly due: readonly TargetModifiers[];
  readonly dropped: unknown[];
  readonly expired: Expired[];
}

function planAgeing(game: Game, span: Tape): Ageing | undefined {
  const { targets, firstExpiry, lastExpiry } = game.modifiers();
  if (targets.length === 0) return undefined;
  const now = game.clock();
  const end = wasm.spanEnd(span, now);
  const due = firstExpiry <= end ? targets.filter((target) => target.firstExpiry <= end) : [];
  const ageing: Ageing = { now, tick: wasm.clockAfter(end, lastExpiry), due, dropped: [], expired: [] };
  for (const { target, items, list } of due) {
    const rows = take(wasm.expired(list, end));
    for (let row = 0; row < rows.length; row += 2) {
      ageing.dropped.push(items[rows[row]]);
      ageing.expired.push({ target, source: game.names.name(rows[row + 1]) });
    }
  }
  return ageing;
}

function writeAgeing(edit: Edit, game: Game, { tick, due, dropped }: Ageing): void {
  edit.set(game.save, "tick", tick);
  if (due.length === 0) return;
  // By identity, from the list as it is now: a watcher woken by an earlier write may have changed it.
  const gone = new Set(dropped);
  for (const { target } of due) {
    const list = ownList(game.save.modifiers as Fields | undefined, target);
    if (!Array.isArray(list)) continue;
    const kept = game.raw(list).filter((modifier) => !gone.has(modifier));
    writeList(edit, game.save, target, kept);
  }
}

function advance(game: Game, span: Tape): TickResult {
  const evaluation = game.evaluation();
  const ageing = planAgeing(game, span);
  const counters = game.counters();
  const before = readCounters(game, counters);
  const payout = take(
    ageing?.due.length
      ? callOn(evaluation, wasm.payAcrossExpiries, before, listsOf(ageing.due), ageing.now, span)
      : wasm.pay(before, evaluation.powers, span),
  );
  Edit.run(game, (edit) => {
    if (ageing) writeAgeing(edit, game, ageing);
    payInto(edit, counters, before, payout);
  });
  return { points: payout[payout.length - 2], expired: ageing?.expired ?? [] };
}

let oneTick: Tape | undefined;

function spanOf(game: Game, options: unknown): Tape {
  return game.read((reader) => {
    const { ticks, ticksPerSecond } = reader.options(options);
    return take(wasm.spanOfTicks(reader.option(ticks, "ticks"), reader.option(ticksPerSecond, "ticksPerSecond")));
  });
}

/**
 * Pays production into `noPoints` and each `producedValue`, exactly across expiries, and ages modifiers.
 *
 * @example
 * applyGameTick(save, { ticks: (elapsedMs * 60) / 1000 });
 */
export function applyGameTick(save: Save, options?: TickOptions): TickResult {
  const game = open(save);
  return advance(game, options === undefined ? (oneTick ??= spanOf(game, options)) : spanOf(game, options));
}

/** Pays for the first `capMs` of an absence at `rate`, and ages modifiers over all of it. Does nothing for 0 or less. */
export function applyOfflineProgress(save: Save, elapsedMs: number, options?: OfflineOptions): TickResult {
  const game = open(save);
  const span = game.read((reader) => {
    const { capMs, rate, ticksPerSecond } = reader.options(options);
    return wasm.spanOfAbsence(
      reader.argument(elapsedMs, "elapsedMs"),
      reader.option(capMs, "capMs"),
      reader.option(rate, "rate"),
      reader.option(ticksPerSecond, "ticksPerSecond"),
    );
  });
  return span ? advance(game, take(span)) : { points: 0, expired: [] };
}

/** Ages modifiers by `ticks`, 1 by default, without paying anything. Returns those that dropped. */
export function tickModifiers(save: Save, ticks?: number | null): Expired[] {
  const game = open(save);
  const ageing = planAgeing(game, spanOf(game, { ticks }));
  if (ageing) Edit.run(game, (edit) => writeAgeing(edit, game, ageing));
  return ageing?.expired ?? [];
}
