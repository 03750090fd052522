import { changing, reading, run, runForResult } from "../game/run.js";
import { nameSubject, NOTHING } from "../game/subjects.js";
import type * as core from "../generated/bindings.js";
import * as shapes from "../generated/shapes.js";
import { enter } from "../module/instance.js";
import { readNumber, readOptions, readString } from "../read/arguments.js";
import { guarded, Reader } from "../read/reader.js";
import { listOf } from "../read/shape.js";
import { type Fields, isAbsent } from "../read/values.js";
import { copyModifier } from "../save/copy.js";
import { countModifiers, sourceOf } from "../save/source.js";
import type { ActiveModifier, AnySave, ModifierOf, TargetOf } from "../types.js";

const CLOCK = reading("Clock", "modifiers");

/**
 * Attaches a copy of `modifier` to a building id, a tag, a stat, `"Mouse"` or `"Building"`. The building need not be
 * owned yet.
 *
 * @example
 * addModifier(save, "Building", { source: "frenzy", duration: { seconds: 30 }, effects: [{ type: "MulFactor", value: 7 }] });
 */
export function addModifier(
  save: AnySave,
  target: string,
  modifier: core.Modifier,
  options?: core.AddModifierOptions | null,
): void {
  const source = sourceOf(save);
  const key = readString(target, "target");
  const data = new Reader("modifier").read(shapes.Modifier, modifier);
  const rules = readOptions(shapes.AddModifierOptions, options);
  const copy = guarded("modifier", () => copyModifier(modifier as unknown as Fields, source.tracker));
  const total = guarded("modifiers", () =>
    countModifiers(Object.values(source.tracker.raw(source.modifierHolder() ?? {}))),
  );
  // Plain stacking reads none of the lists, which keeps a long run of additions linear.
  const lists = enter(({ exports }) => exports.mayDisplace(rules)) ? "modifiers" : "none";
  run(source, changing("Clock", lists), NOTHING, (call) => call.wasm.addModifier(key, data, rules, total), copy);
}

/** Removes the oldest `count` modifiers of `source` from `target`, or all of them, and returns how many went. */
export function removeModifiers(save: AnySave, target: string, source: string, count?: number | null): number {
  const [from, subject, name] = [
    sourceOf(save),
    nameSubject(readString(target, "target")),
    readString(source, "source"),
  ];
  const most = isAbsent(count) ? undefined : readNumber(count, "count");
  return run(from, changing("Nothing", "modifiers"), subject, (call) =>
    call.wasm.removeModifiers(call.handle, name, most),
  );
}

/** What the live modifiers under the key `target` come to. A building's aggregate leaves out those under `"Building"`. */
export function getModifierAggregate(save: AnySave, target: string): core.ModifierAggregate {
  const [source, subject] = [sourceOf(save), nameSubject(readString(target, "target"))];
  return runForResult(source, reading("Aggregate", "modifiers"), subject, shapes.ModifierAggregate, (call) =>
    call.wasm.modifierAggregate(call.handle),
  );
}

/** The live modifiers under the key `target`, grouped by source for "3× Green Coin" chips. */
export function getModifierStacks<S extends AnySave>(
  save: S,
  target: string,
): (core.ModifierStack & Pick<ModifierOf<S>, "source">)[] {
  const [source, subject] = [sourceOf(save), nameSubject(readString(target, "target"))];
  return runForResult(source, reading("Stacks", "modifiers"), subject, listOf(shapes.ModifierStack), (call) =>
    call.wasm.modifierStacks(call.handle),
  );
}

/** Every live modifier, with its `target`, its own fields, and its whole and remaining time. */
export function getActiveModifiers<S extends AnySave>(
  save: S,
  options?: core.ClockOptions | null,
): ActiveModifier<ModifierOf<S>, TargetOf<S>>[] {
  const [source, clock] = [sourceOf(save), readOptions(shapes.ClockOptions, options)];
  const active = runForResult(source, CLOCK, NOTHING, listOf(shapes.ActiveModifier), (call) =>
    call.wasm.activeModifiers(clock),
  );
  const { targets, lists } = source.modifiers();
  const listOn = new Map(targets.map((target, i) => [target, lists[i].objects]));
  const withFields = ({ position, ...rest }: core.ActiveModifier) => ({
    ...copyModifier(listOn.get(rest.target)![position], source.tracker),
    ...rest,
  });
  return guarded("modifiers", () => active.map(withFields)) as unknown as ActiveModifier<ModifierOf<S>, TargetOf<S>>[];
}
