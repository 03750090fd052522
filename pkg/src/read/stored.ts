// The fields that a save and its stored form have in common.
import { TickfoldError } from "../error.js";
import type { StoredSave, UnknownItems } from "../generated/bindings.js";
import * as shapes from "../generated/shapes.js";
import { instance } from "../module/instance.js";
import { guarded, mistyped, Reader } from "./reader.js";
import { unescape } from "./text.js";
import { type Fields, isAbsent, isFields, isRecord, own, partsOf } from "./values.js";

export const RECORDS = ["resources", "levels", "earned"] as const;

/** A record may be the app's own, and hold anything. The core refuses a NaN only under a key that it needs. */
function amountsIn(record: unknown, isOfNumbers: boolean): Fields | undefined {
  if (!isRecord(record)) return undefined;
  const fits = (value: unknown) =>
    typeof value === "number" || (!isOfNumbers && (typeof value === "string" || partsOf(value)));
  const values = Object.keys(record).map((key) => [key, own(record, key)] as const);
  return Object.fromEntries(values.map(([key, value]) => [key, fits(value) || value === undefined ? value : NaN]));
}

/** `more` stands in for the fields of those names. */
export function readStoredFields(save: Fields, more: Fields): StoredSave {
  const { buildings, upgrades, modifiers } = instance().limits;
  const fields: Fields = {};
  for (const [key] of shapes.StoredSave.fields) fields[key] = key in more ? more[key] : guarded(key, () => save[key]);
  for (const key of RECORDS) fields[key] = guarded(key, () => amountsIn(fields[key], key === "levels"));
  return new Reader("", undefined, { boughtBuildings: buildings, boughtUpgrades: upgrades, modifiers }).read(
    shapes.StoredSave,
    fields,
  );
}

export function readUnknownItems(save: Fields): UnknownItems | undefined {
  const value = guarded("unknownItems", () => save.unknownItems);
  return isAbsent(value) ? undefined : new Reader("unknownItems").read(shapes.UnknownItems, value);
}

/** The string that stands at a path, such as `.list[2].name`, in plain data. A key may have dots of its own. */
function textAt(data: unknown, path: string): string | undefined {
  if (typeof data === "string") return path === "" ? data : undefined;
  for (const [key, value] of Object.entries(data ?? {})) {
    const step = Array.isArray(data) ? `[${key}]` : `.${key}`;
    const text = path.startsWith(step) ? textAt(value, path.slice(step.length)) : undefined;
    if (text !== undefined) return text;
  }
  return undefined;
}

/** Runs an export on what was read. The core keeps no text of an amount, so text that it refuses is quoted here. */
export function quoting<T>(stored: StoredSave, unknownItems: UnknownItems | undefined, call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof TickfoldError) || error.code !== "INVALID_TYPE") throw error;
    const text = textAt({ ...stored, unknownItems }, `.${error.path}`);
    throw text === undefined ? error : mistyped(error.path, "a number", unescape(text));
  }
}

/** The app's own objects for the buildings of a save or of a stored save, by id, the unknown among them. */
export function buildingsById(save: Fields): Map<unknown, Fields> {
  const unknown = isFields(save.unknownItems) ? (save.unknownItems.buildings as { building: Fields }[]) : [];
  const all = [...unknown.map(({ building }) => building), ...(save.boughtBuildings as Fields[])];
  return new Map(all.map((building) => [building.id, building]));
}
