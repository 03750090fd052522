// The ids and counters of a save, or of a stored one, as tape records.
import { schema } from "../engine.js";
import type { Fields, Reader, ReadItem } from "./reader.js";

const readStoredBuilding: ReadItem = (reader, item) => {
  const { id, amount, producedValue } = reader.object(item, "");
  reader.id(id, "id");
  reader.number(amount, "amount");
  reader.number(producedValue, "producedValue");
};

export const readId: ReadItem = (reader, id) => reader.id(id, "");

export const readOwnId: ReadItem = (reader, item) => reader.id(reader.object(item, "").id, "id");

/** The modifier lists follow this on the tape. */
export function readLedger(reader: Reader, save: Fields, readUpgrade: ReadItem): void {
  reader.number(save.noPoints, "noPoints");
  reader.number(save.tick ?? 0, "tick");
  reader.list(save.boughtBuildings, "boughtBuildings", schema().maxBuildings, readStoredBuilding);
  reader.list(save.boughtUpgrades, "boughtUpgrades", schema().maxUpgrades, readUpgrade);
}

const readUnknownBuilding: ReadItem = (reader, item) => {
  const { position, building } = reader.object(item, "");
  reader.number(position, "position");
  reader.within("building", building, readStoredBuilding);
};

const readUnknownUpgrade: ReadItem = (reader, item) => {
  const { position, id } = reader.object(item, "");
  reader.number(position, "position");
  reader.id(id, "id");
};

export function readUnknownItems(reader: Reader, { unknownItems }: Fields): void {
  if (!reader.has(unknownItems)) return;
  const { buildings, upgrades } = reader.object(unknownItems, "unknownItems");
  reader.list(buildings, "unknownItems.buildings", schema().maxBuildings, readUnknownBuilding);
  reader.list(upgrades, "unknownItems.upgrades", schema().maxUpgrades, readUnknownUpgrade);
}
