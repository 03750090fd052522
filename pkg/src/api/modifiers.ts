import { schema, take } from "../engine.js";
import { copyModifier } from "../game/copy.js";
import { Edit } from "../game/edit.js";
import { open } from "../game/fresh.js";
import type { Game } from "../game/game.js";
import * as wasm from "../generated/bindings.js";
import type { AddModifierOptions, Modifier, ModifierAggregate, ModifierStack, Save } from "../generated/bindings.js";
import { countModifiers, ownList, readHolder, readModifier, readTarget } from "../read/modifiers.js";
import { type Fields, isAbsent } from "../read/reader.js";

function targetOf(game: Game, target: unknown): string {
  return game.read((reader) => readTarget(reader, target, "target"));
}

function without(items: readonly unknown[], positions: Iterable<number>): unknown[] {
  const gone = new Set(positions);
  return items.filter((_, position) => !gone.has(position));
}

/** Replaces a target's list in one write, and leaves no empty list behind. */
export function writeList(edit: Edit, save: Fields, target: string, list: unknown[]): void {
  const holder = save.modifiers as Fields | null | undefined;
  if (isAbsent(holder)) edit.set(save, "modifiers", { [target]: list });
  else if (list.length > 0) edit.set(holder, target, list, `modifiers.${target}`);
  else edit.delete(holder, target, `modifiers.${target}`);
}

/**
 * Attaches a copy of `modifier` to a building id, `"Mouse"` or `"Building"`. The building need not be owned yet.
 *
 * @example
 * addModifier(save, "Building", { source: "frenzy", duration: { ticks: 1800 }, effects: [{ type: "MulFactor", value: 7 }] });
 */
export function addModifier(save: Save, target: string, modifier: Modifier, options?: AddModifierOptions): void {
  const game = open(save);
  const key = targetOf(game, target);
  const now = game.clock();
  const { addition, copy, current, total, displaces } = game.read((reader) => {
    reader.within("modifier", modifier, readModifier);
    const { stacking, maxStacks } = reader.options(options);
    if (reader.has(stacking)) reader.variant(stacking, "stacking", schema().stackings);
    if (reader.has(maxStacks)) reader.number(maxStacks, "maxStacks");
    const holder = readHolder(reader, game.save);
    const list = ownList(holder, key);
    return {
      addition: reader.tape(),
      copy: { ...copyModifier(game, modifier), createdAtTick: now },
      // A list that had to be fetched around the proxy can't be changed through it.
      current: Array.isArray(list) && list === holder?.[key] ? (list as unknown[]) : undefined,
      total: holder ? countModifiers(game.raw(holder)) : 0,
      displaces: (stacking ?? "stack") !== "stack" || !isAbsent(maxStacks),
    };
  });

  // Plain stacking reads none of the list, which keeps a long run of additions linear.
  const existing = current && !displaces ? undefined : game.target(key);
  const list = existing?.list ?? [game.names.symbol(key), 0];
  const { displaced, ticks } = game.names.call(wasm.attach, list, addition, now, total);
  copy.duration = isAbsent(ticks) ? "Permanent" : { ticks };
  Edit.run(game, (edit) => {
    if (current && displaced.length === 0) edit.push(current, copy, `modifiers.${key}`);
    else writeList(edit, game.save, key, [...without(existing?.items ?? [], displaced), copy]);
  });
}

/** Removes the oldest `count` modifiers of `source` from `target`, or all of them, and returns how many went. */
export function removeModifiers(save: Save, target: string, source: string, count?: number | null): number {
  const game = open(save);
  const key = targetOf(game, target);
  const symbol = game.read((reader) => game.names.symbol(reader.string(source, "source")));
  const most = game.read((reader) => reader.option(count, "count"));
  const { items, list } = game.target(key);
  const positions = take(game.names.call(wasm.oldest, list, symbol, most));
  if (positions.length > 0) Edit.run(game, (edit) => writeList(edit, game.save, key, without(items, positions)));
  return positions.length;
}

/** What the live modifiers under the key `target` come to. A building's aggregate leaves out those under `"Building"`. */
export function getModifierAggregate(save: Save, target: string): ModifierAggregate {
  const game = open(save);
  return wasm.aggregate(game.target(targetOf(game, target)).standing);
}

/** The live modifiers under the key `target`, grouped by source for "3× Green Coin" chips. */
export function getModifierStacks(save: Save, target: string): ModifierStack[] {
  const game = open(save);
  const modifiers = game.target(targetOf(game, target));
  const stacks = (modifiers.stacks ??= game.names.call(wasm.stacks, modifiers.list, modifiers.asOf));
  // As of 0, the time left is the expiry itself.
  const now = modifiers.asOf === 0 && modifiers.firstExpiry < Infinity ? game.clock() : 0;
  return stacks.map(({ source, count, remainingTicks }) => ({
    source,
    count,
    remainingTicks: remainingTicks === null ? null : wasm.ticksLeft(remainingTicks, now),
  }));
}
