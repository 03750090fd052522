import type { Amount } from "../amount-types.js";
import { changing, reading, run } from "../game/run.js";
import { namesSubject, NOTHING } from "../game/subjects.js";
import type { Content, Opened, StoredSave } from "../generated/bindings.js";
import * as shapes from "../generated/shapes.js";
import { enter } from "../module/instance.js";
import { checkOptions, readNumber } from "../read/arguments.js";
import { guarded, mistyped, Reader } from "../read/reader.js";
import { listOf } from "../read/shape.js";
import { buildingsById, quoting, readStoredFields, readUnknownItems, RECORDS } from "../read/stored.js";
import { looking, type Tracker } from "../read/tracker.js";
import { type Fields, isAbsent, isFields, isRecord, partsOf } from "../read/values.js";
import { type AmountType, NUMBERS, revive, typeOfClass } from "../save/amounts.js";
import { appFieldsOf, boughtBuilding, copyData, copyModifiers, extrasOf, joined, table } from "../save/copy.js";
import { finishEdit } from "../save/edit.js";
import { sourceOf } from "../save/source.js";
import type { AnySave, Loaded, NewSave, OpenOptions, Stored } from "../types.js";
import { parse, type ReadContent, readContent } from "./content.js";

/** Where a `version` of the app's own waits while that key holds the format's. */
const OWN_VERSION = "versionOfApp";
/** What is copied with more care than the app's other fields, or not at all. */
const SET_APART = ["version", "boughtBuildings", "boughtUpgrades", "modifiers", "unknownItems"];

/** The app's fields, the clock, the records and the modifiers, which are the same in a save and in its stored form. */
function commonFields(from: Fields, tracker: Tracker): Fields {
  const copy = appFieldsOf(from, tracker, SET_APART);
  for (const key of ["tick", ...RECORDS])
    if (!(key in copy) && !isAbsent(from[key])) copy[key] = copyData(from[key], tracker);
  if (isFields(from.modifiers)) copy.modifiers = copyModifiers(from.modifiers, tracker);
  if (isAbsent(copy.tick)) delete copy.tick;
  return copy;
}

/** The form to store: ids and counters, modifiers, and the app's other fields. `loadSave` opens it. */
export function toStoredSave<S extends AnySave>(save: S): Stored<S> {
  finishEdit();
  const { save: fields, tracker } = sourceOf(save);
  const counters = readStoredFields(fields, { version: undefined, boughtUpgrades: [] });
  const upgrades = new Reader("boughtUpgrades").read(
    listOf(shapes.OwnedUpgrade),
    guarded("boughtUpgrades", () => fields.boughtUpgrades),
  );
  const unknown = readUnknownItems(fields);
  const stored = revive<StoredSave>(
    shapes.StoredSave,
    quoting(counters, unknown, () => enter(({ exports }) => exports.store(counters, upgrades, unknown))),
    NUMBERS,
  );

  return guarded("save", () => {
    const [common, buildings] = [commonFields(fields, tracker), buildingsById(fields)];
    for (const key of ["resources", "earned"] as const) {
      const record = common[key];
      if (!isRecord(record)) continue;
      for (const name of Object.keys(record)) if (partsOf(record[name])) record[name] = stored[key]![name];
    }
    if (fields.version !== undefined) common[OWN_VERSION] = copyData(fields.version, tracker);
    const { version, noPoints, boughtUpgrades } = stored;
    const boughtBuildings = stored.boughtBuildings.map((it) => ({
      ...it,
      ...extrasOf(buildings.get(it.id)!, tracker),
    }));
    return {
      modifiers: {},
      tick: 0,
      ...common,
      version,
      noPoints,
      boughtBuildings,
      boughtUpgrades,
    } as unknown as Stored<S>;
  });
}

function readAmountType(options: OpenOptions<Amount> | null | undefined): AmountType {
  checkOptions(options);
  const Decimal = guarded("Decimal", () => options?.Decimal);
  const type = isAbsent(Decimal) ? NUMBERS : guarded("Decimal", () => typeOfClass(Decimal));
  if (!type)
    throw mistyped("Decimal", "the Decimal class of break_infinity.js, break_eternity.js or emath.js", Decimal);
  return type;
}

function open(content: ReadContent, type: AmountType, stored?: StoredSave, unknown?: unknown): Opened<never> {
  const opened = enter((running) =>
    parse(content, running).open(stored, unknown, running.exports.Notation[type.notation]),
  );
  return revive(shapes.Opened, opened, type);
}

/** Joins what was opened to the content's own objects. `extras` gives the app's fields for a building's id. */
function assemble(
  opened: Opened<never>,
  content: ReadContent,
  tracker: Tracker,
  extras: (id: unknown) => Fields | undefined,
): Fields {
  const buildings = opened.buildings.map(({ definition, ...counters }) => {
    const object = content.buildings.objects[definition];
    return boughtBuilding(object, counters, tracker, extras(object.id));
  });
  const upgrades = opened.upgrades.map((definition) => tracker.raw(content.upgrades.objects[definition]));
  return { noPoints: opened.noPoints, boughtBuildings: buildings, boughtUpgrades: upgrades };
}

/** As `newSave`, for an entry that can see behind proxies. */
export function newSaveWith(
  tracker: Tracker,
  content: unknown,
  options: OpenOptions<Amount> | null | undefined,
): Fields {
  const [type, read] = [readAmountType(options), readContent(content)];
  const opened = open(read, type);
  const items = guarded("content", () => assemble(opened, read, tracker, () => undefined));
  const [resources, earned] = [table(opened.resources), table(opened.earned)];
  return joined(items, { modifiers: {}, tick: 0, resources, levels: {}, earned });
}

/**
 * A new game, with every field that the engine may write.
 *
 * @example
 * const save = newSave(content, { Decimal });
 */
export function newSave<C extends Content, D extends Amount = number>(
  content: C,
  options?: OpenOptions<D> | null,
): NewSave<C, D> {
  return newSaveWith(looking, content, options) as unknown as NewSave<C, D>;
}

/** A format's version is a number, so any other that doesn't look like one is the app's own, in an unversioned save. */
function formatOf({ version }: Fields): number | undefined {
  if (isAbsent(version) || (typeof version !== "number" && Number.isNaN(Number(String(version))))) return undefined;
  return readNumber(version, "version");
}

/** As `loadSave`, for an entry that can see behind proxies. */
export function loadSaveWith(
  tracker: Tracker,
  stored: unknown,
  content: unknown,
  options: OpenOptions<Amount> | null | undefined,
): Fields {
  if (!isFields(stored)) throw mistyped("save", "an object", stored);
  // First, because a newer format may differ in any other field.
  const version = guarded("version", () => formatOf(stored));
  if (version !== undefined) enter(({ exports }) => exports.checkVersion(version));
  const [counters, unknown] = [readStoredFields(stored, { version }), readUnknownItems(stored)];
  const [type, read] = [readAmountType(options), readContent(content)];
  const opened = quoting(counters, unknown, () => open(read, type, counters, unknown));

  return guarded("save", () => {
    const { [OWN_VERSION]: ownVersion = version === undefined ? (stored.version ?? undefined) : undefined, ...save } =
      commonFields(stored, tracker);
    if (ownVersion !== undefined) save.version = ownVersion;
    for (const key of ["resources", "earned"] as const) {
      if (Object.keys(opened[key]).length === 0) continue;
      if (!isAbsent(save[key]) && !isRecord(save[key]))
        throw mistyped(key, "an object, as the content uses it", save[key]);
      save[key] = table(save[key], opened[key]);
    }
    const buildings = buildingsById(stored);
    const extras = (id: unknown) => (buildings.has(id) ? extrasOf(buildings.get(id)!, tracker) : undefined);
    for (const { building } of opened.unknownItems?.buildings ?? []) Object.assign(building, extras(building.id));
    if (opened.unknownItems) save.unknownItems = opened.unknownItems;
    return { save: joined(save, assemble(opened, read, tracker, extras)), warnings: opened.warnings };
  });
}

/**
 * Opens a stored save with today's definitions, and adds whatever of a new game's it lacks. A name that the content
 * lacks is reported in `warnings`, and is kept. A newer version or a broken value is refused.
 *
 * @example
 * const { save, warnings } = loadSave(JSON.parse(text), content);
 */
export function loadSave<T, C extends Content, D extends Amount = number>(
  stored: T,
  content: C,
  options?: OpenOptions<D> | null,
): Loaded<T, C, D> {
  return loadSaveWith(looking, stored, content, options) as unknown as Loaded<T, C, D>;
}

/**
 * A number that changes with a purchase, a reset, or a modifier that comes or goes, and not with ticks or clicks alone.
 *
 * @example
 * watch(() => getSaveRevision(save.value), autosave);
 */
export function getSaveRevision(save: AnySave): number {
  return run(sourceOf(save), reading("Revision"), NOTHING, (call) => call.wasm.revision());
}

/** Empties points, buildings, upgrades, levels and modifiers. Innate upgrades, resources and the app's fields stay. */
export function prestigeReset(save: AnySave): void {
  const source = sourceOf(save);
  const unknown = namesSubject(readUnknownItems(source.save)?.upgrades.map(({ id }) => id) ?? []);
  run(source, changing("Prestige"), unknown, (call) => call.wasm.prestige(call.handles));
}
