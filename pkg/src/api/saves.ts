import { schema } from "../engine.js";
import { copyModifiers, hydrate } from "../game/copy.js";
import { Edit } from "../game/edit.js";
import { open } from "../game/fresh.js";
import type { Game } from "../game/game.js";
import { listsOf } from "../game/standings.js";
import * as wasm from "../generated/bindings.js";
import type { Content, Save, StoredSave } from "../generated/bindings.js";
import { type Fields, isAbsent, type ReadItem } from "../read/reader.js";
import { join, type Tape } from "../read/tape.js";
import { readId, readLedger, readOwnId, readUnknownItems } from "../read/stored.js";
import type { AppFields, Loaded } from "../types.js";

export function ledgerOf(game: Game, readUpgrade: ReadItem): Tape {
  const tape = game.tape((reader) => readLedger(reader, game.save, readUpgrade));
  return join([tape, listsOf(game.modifiers().targets)]);
}

const unknownItemsOf = (game: Game): Tape => game.tape((reader) => readUnknownItems(reader, game.save));

/** A shallow copy of a save, with modifiers of its own if it has any. */
export function copyOf(game: Game): Fields {
  const { modifiers, tick } = game.save;
  const copy = { ...game.save };
  if (isAbsent(modifiers)) delete copy.modifiers;
  else copy.modifiers = copyModifiers(game);
  if (isAbsent(tick)) delete copy.tick;
  else copy.tick = tick;
  return copy;
}

/** The form to store: ids and counters, modifiers, and the app's other fields as they are. `loadSave` opens it. */
export function toStoredSave<S extends Save>(save: S): AppFields<S> & Required<StoredSave> {
  const game = open(save);
  const ledger = game.names.call(wasm.store, ledgerOf(game, readOwnId), unknownItemsOf(game));
  const { unknownItems: _merged, modifiers = {}, tick = 0, ...others } = game.read(() => copyOf(game));
  const { noPoints, boughtBuildings, boughtUpgrades } = ledger;
  const stored = {
    ...others,
    version: schema().saveVersion,
    noPoints,
    boughtBuildings,
    boughtUpgrades,
    modifiers,
    tick,
  };
  return stored as AppFields<S> & Required<StoredSave>;
}

/**
 * Opens a stored save with today's definitions. An id that the content lacks is reported in `warnings`, has no effect,
 * and is kept. A newer version or a broken value is refused.
 *
 * @example
 * const { save, warnings } = loadSave(JSON.parse(text), content);
 */
export function loadSave<T, C extends Content>(stored: T, content: C): Loaded<T, C> {
  const game = open(stored);
  // First, because a newer format may differ in any other field.
  wasm.checkVersion(game.read((reader) => reader.option(game.save.version, "version")));
  const ledger = game.names.call(wasm.load, ledgerOf(game, readId), unknownItemsOf(game), game.content(content));
  return game.read(() => {
    const { version: _checked, unknownItems: _merged, ...others } = copyOf(game);
    const { unknownItems, warnings } = ledger;
    const save = { ...others, ...hydrate(ledger, content), ...(unknownItems && { unknownItems }) };
    return { save, warnings } as Loaded<T, C>;
  });
}

/** Empties points, buildings, upgrades and modifiers, permanent ones too. The app's other fields stay. */
export function prestigeReset(save: Save): void {
  const game = open(save);
  const fields = game.save;
  const { modifiers, tick, unknownItems } = game.read((reader) => {
    reader.array(fields.boughtBuildings, "boughtBuildings", Infinity);
    reader.array(fields.boughtUpgrades, "boughtUpgrades", Infinity);
    return { modifiers: fields.modifiers, tick: fields.tick, unknownItems: fields.unknownItems };
  });
  Edit.run(game, (edit) => {
    if (!isAbsent(unknownItems)) edit.delete(fields, "unknownItems");
    if (!isAbsent(modifiers)) edit.set(fields, "modifiers", {});
    if (!isAbsent(tick)) edit.set(fields, "tick", 0);
    edit.set(fields, "boughtUpgrades", []);
    edit.set(fields, "boughtBuildings", []);
    edit.set(fields, "noPoints", 0);
  });
}
