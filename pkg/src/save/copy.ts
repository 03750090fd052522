// New objects for a save and for results. They hold no proxy, so they can be cloned and stored anywhere.
import * as shapes from "../generated/shapes.js";
import type { ObjectShape } from "../read/shape.js";
import { looking, type Tracker } from "../read/tracker.js";
import { type Fields, isAbsent, isFields, own } from "../read/values.js";
import type { Items } from "./lists.js";

/** Plain data, at any depth. An instance of a class, such as a `Date`, is passed on as it is. */
export function copyData<T>(value: T, tracker: Tracker, copies = new Map<unknown, unknown>()): T {
  if (typeof value !== "object" || value === null) return value;
  const raw = tracker.raw(value);
  if (copies.has(raw)) return copies.get(raw) as T;
  const inner = (item: unknown) => copyData(item, tracker, copies);
  const start = <C>(copy: C) => (copies.set(raw, copy), copy);
  const prototype = Object.getPrototypeOf(raw);
  if (prototype === Set.prototype) {
    const copy = start(new Set());
    for (const item of value as unknown as Set<unknown>) copy.add(inner(item));
  } else if (prototype === Map.prototype) {
    const copy = start(new Map());
    for (const [key, item] of value as unknown as Map<unknown, unknown>) copy.set(inner(key), inner(item));
  } else if (Array.isArray(raw) || prototype === null || Object.getPrototypeOf(prototype) === null) {
    const copy = start((Array.isArray(raw) ? new Array(raw.length) : {}) as Fields);
    for (const key of Object.keys(value)) put(copy, key, inner(own(value as Fields, key)));
  }
  return (copies.get(raw) ?? raw) as T;
}

export function put(object: Fields, key: string, value: unknown): void {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

/** As `{ ...a, ...b }`, after which V8 would give each save a hidden class of its own, and so miss on every read. */
export const joined = (a: Fields, b: Fields): Fields =>
  Object.fromEntries([...Object.entries(a), ...Object.entries(b)]);

/** A plain object that starts with no prototype is kept as a hash table, in which a key that varies is found sooner. */
export const table = (...records: unknown[]): Fields =>
  Object.setPrototypeOf(Object.assign(Object.create(null), ...records), Object.prototype);

/** An object's own data but for some keys, without its methods. */
export function copyFields(object: Fields, tracker: Tracker, isLeftOut: (key: string) => boolean): Fields {
  const [copy, copies] = [{}, new Map()];
  for (const key of Object.keys(object).filter((it) => !isLeftOut(it))) {
    const value = own(object, key);
    if (typeof value !== "function") put(copy, key, copyData(value, tracker, copies));
  }
  return copy;
}

/** A shallow copy. The engine's fields are named as well as spread, because a class may keep them on its prototype. */
function spread(shape: ObjectShape, object: Fields, tracker: Tracker): Fields {
  const copy = { ...tracker.raw(object) };
  for (const [key] of shape.fields) {
    const value = object[key];
    if (!isAbsent(value)) copy[key] = tracker.raw(value);
  }
  return copy;
}

export function copyModifier(modifier: Fields, tracker: Tracker): Fields {
  const copy = spread(shapes.Modifier, modifier, tracker);
  copy.effects = (copy.effects as Fields[]).map((effect) => spread(shapes.ModifierEffect, effect, tracker));
  const { duration } = copy;
  if (isFields(duration))
    copy.duration = isAbsent(duration.ticks) ? { seconds: duration.seconds } : { ticks: duration.ticks };
  return copyData(copy, tracker);
}

export function copyModifiers(holder: Fields, tracker: Tracker): Fields {
  const lists = Object.keys(holder).map((target) => [target, own(holder, target) as Fields[] | undefined] as const);
  return Object.fromEntries(
    lists.flatMap(([target, list]) => (list ? [[target, list.map((it) => copyModifier(it, tracker))]] : [])),
  );
}

/**
 * Gives the keys of the definition that a bought building was made from, which tell its fields from those that the app
 * has added. It is a hidden property, since that can be found through any framework's proxy, and no copy takes it along.
 */
const DEFINED_KEYS = Symbol("defined keys");
const definedKeysOf = (building: object) => (building as { [DEFINED_KEYS]?: () => readonly string[] })[DEFINED_KEYS];

const ENGINE_FIELDS = new Set(shapes.BoughtBuilding.fields.map(([key]) => key));

/** A building for a save. Today's definition wins over the `extras` that were stored with it. */
export function boughtBuilding(definition: Fields, counters: Fields, tracker: Tracker, extras?: Fields): Fields {
  // A definition that is a building of some save already brings no counters with it.
  const { bought: _bought, ...fields } = spread(shapes.Building, definition, tracker);
  const building = { ...extras, ...fields, ...counters };
  const keys = Object.keys(fields);
  const value = "amount" in fields ? definedKeysOf(definition) : () => keys;
  return Object.defineProperty(building, DEFINED_KEYS, { value });
}

/** The fields that the app has put on a building. Of one that it made itself, any may be such a field. */
export function extrasOf(building: Fields, tracker: Tracker): Fields {
  const defined = definedKeysOf(building)?.() ?? [];
  return copyFields(building, tracker, (key) => ENGINE_FIELDS.has(key) || defined.includes(key));
}

/** The top-level data of a save. A Pinia store keeps its own among its methods, and lists it in `$state`. */
export function appFieldsOf(save: Fields, tracker: Tracker, leftOut: readonly string[]): Fields {
  const isStore = typeof save.$id === "string" && isFields(save.$state);
  return copyFields(isStore ? (save.$state as Fields) : save, tracker, (key) => leftOut.includes(key));
}

/** A save that shares nothing that play changes with the one that it is a copy of. Its lists must have been read. */
export function copySave(
  save: Fields,
  { buildings, upgrades }: Items,
  tracker: Tracker,
  isContent: (upgrade: Fields) => boolean,
): Fields {
  // An entry that can't see behind proxies gets rid of them by copying.
  const detached = <T>(value: T) =>
    tracker !== looking || Object.isFrozen(value) ? tracker.raw(value) : copyData(value, tracker);
  const copy = appFieldsOf(save, tracker, ["boughtBuildings", "boughtUpgrades", "modifiers"]);
  for (const key of ["noPoints", "tick", "resources", "levels", "earned"]) {
    if (!(key in copy) && !isAbsent(save[key])) copy[key] = copyData(save[key], tracker);
  }
  const copyBuilding = (building: Fields) => {
    const { amount, bought, producedValue } = building;
    const counters = copyData(
      isAbsent(bought) ? { amount, producedValue } : { amount, bought, producedValue },
      tracker,
    );
    const copied = boughtBuilding(building, counters, tracker);
    for (const key of Object.keys(copied)) put(copied, key, detached(copied[key]));
    return Object.assign(copied, extrasOf(building, tracker));
  };
  if (isFields(save.modifiers)) copy.modifiers = copyModifiers(save.modifiers, tracker);
  return joined(copy, {
    boughtBuildings: buildings.objects.map(copyBuilding),
    boughtUpgrades: upgrades.objects.map((upgrade) => (isContent(upgrade) ? tracker.raw(upgrade) : detached(upgrade))),
  });
}
