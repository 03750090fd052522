// Modifiers as tape records, and the object that holds them by target.
import { schema } from "../engine.js";
import { type Fields, isAbsent, isFields, MAX_LIST, type Reader, type ReadItem } from "./reader.js";

const readModifierEffect: ReadItem = (reader, item) => {
  const effect = reader.object(item, "");
  reader.variant(effect.type, "type", schema().modifierEffectTypes);
  reader.number(effect.value, "value");
};

export const readModifier: ReadItem = (reader, item) => {
  const { source, effects, duration, createdAtTick } = reader.object(item, "");
  reader.id(source, "source");
  reader.list(effects, "effects", MAX_LIST, readModifierEffect);
  if (duration === "Permanent") reader.skip();
  else if (!isFields(duration)) reader.mistyped("duration", '"Permanent" or { ticks }', duration);
  else if (reader.has(duration)) reader.number(reader.object(duration, "duration").ticks, "duration.ticks");
  reader.number(createdAtTick ?? 0, "createdAtTick");
};

/** A key under `modifiers`. Writing the refused ones would change the object itself, for JavaScript or for Vue. */
export function readTarget(reader: Reader, value: unknown, key: string): string {
  const target = reader.string(value, key);
  if (target === "__proto__" || target.startsWith("__v_")) {
    reader.fail("RESERVED_ID", key, `is "${target}", which can't be a modifier target`);
  }
  return target;
}

/** The save's `modifiers` object, if it has one. */
export function readHolder(reader: Reader, save: Fields): Fields | undefined {
  const { modifiers } = save;
  if (isAbsent(modifiers)) return undefined;
  const holder = reader.object(modifiers, "modifiers");
  // A Map has no keys of its own, so it would pass for empty.
  if (Symbol.iterator in holder)
    reader.fail("INVALID_TYPE", "modifiers", "must be a plain object, but is a collection");
  return holder;
}

/** What the holder itself has under `target`, even where that is a name such as `constructor`. */
export function ownList(holder: Fields | undefined, target: string): unknown {
  // Vue tracks `in` but not `Object.hasOwn`, and answers `hasOwnProperty` with a function of its own.
  if (!holder || !(target in holder) || !Object.hasOwn(holder, target)) return undefined;
  const list = holder[target];
  return typeof list === "function" ? Object.getOwnPropertyDescriptor(holder, target)?.value : list;
}

/** How many modifiers a holder has in all. It reads none of them. */
export function countModifiers(holder: Fields): number {
  return Object.values(holder).reduce<number>((count, list) => count + (Array.isArray(list) ? list.length : 0), 0);
}
