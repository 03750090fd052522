// The fields that a save and its stored form have in common.
import type { StoredSave, UnknownItems } from "../generated/bindings.js";
import * as shapes from "../generated/shapes.js";
import { instance } from "../module/instance.js";
import { guarded, Reader } from "./reader.js";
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

/** The app's own objects for the buildings of a save or of a stored save, by id, the unknown among them. */
export function buildingsById(save: Fields): Map<unknown, Fields> {
  const unknown = isFields(save.unknownItems) ? (save.unknownItems.buildings as { building: Fields }[]) : [];
  const all = [...unknown.map(({ building }) => building), ...(save.boughtBuildings as Fields[])];
  return new Map(all.map((building) => [building.id, building]));
}
