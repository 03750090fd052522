import { schema, take } from "../engine.js";
import { ownedCopy } from "../game/copy.js";
import { Edit } from "../game/edit.js";
import { open } from "../game/fresh.js";
import { type Game, readAmount } from "../game/game.js";
import * as wasm from "../generated/bindings.js";
import type { Building, Save, Upgrade } from "../generated/bindings.js";
import { readBuilding, readBuildingPrice, readUpgrade, readUpgradeConditions } from "../read/content.js";
import { type Fields, isAbsent, type ReadItem } from "../read/reader.js";
import type { Tape } from "../read/tape.js";
import type { Purchase } from "../types.js";

/** A building on sale, and where it stands in the save, or would. */
interface Offer {
  readonly definition: Tape;
  readonly position: number;
  readonly bought: Fields | undefined;
  readonly owned: number;
}

/** Reads no other building's amount, so that buying one doesn't reprice the rest. */
function offerOf(game: Game, building: unknown, read: ReadItem): Offer {
  const roster = game.checkedRoster();
  const { items } = roster;
  const definition = game.tape((reader) => reader.within("building", building, read));
  const position = roster.position(game.names.name(definition[0]));
  if (position < 0) return { definition, position: items.length, bought: undefined, owned: 0 };
  const [owned] = game.tape((reader) => reader.within(`boughtBuildings[${position}]`, items[position], readAmount));
  return { definition, position, bought: items[position], owned };
}

export function quantityOf(game: Game, quantity: unknown): number {
  return game.read((reader) => reader.argument(quantity ?? 1, "quantity"));
}

/** The balance goes last: it is what watchers most often watch, and they should find the purchase complete. */
function settle(game: Game, { price, reason }: wasm.Settled, deliver: (edit: Edit) => void): Purchase {
  if (!isAbsent(reason)) return { ok: false, reason };
  Edit.run(game, (edit) => {
    deliver(edit);
    edit.set(game.save, "noPoints", wasm.credit(game.balance(), -price));
  });
  return { ok: true, price };
}

/** The price of `quantity` more units, 1 by default: exactly what `buyBuilding` would charge. */
export function getBuildingPriceForQuantity(save: Save, building: Building, quantity?: number | null): number {
  const game = open(save);
  const { definition, position, owned } = offerOf(game, building, readBuildingPrice);
  return game.names.call(wasm.price, definition, position, owned, quantityOf(game, quantity));
}

/** The largest quantity that `buyBuilding` would accept. */
export function getMaxAffordable(save: Save, building: Building): number {
  const game = open(save);
  const { definition, position, owned } = offerOf(game, building, readBuildingPrice);
  return game.names.call(wasm.maxAffordable, definition, position, owned, game.balance());
}

/**
 * Buys `quantity` units, 1 by default, all or none. A first purchase copies the whole definition into the save.
 *
 * @example
 * buyBuilding(save, farm, getMaxAffordable(save, farm));
 */
export function buyBuilding(save: Save, building: Building, quantity?: number | null): Purchase {
  const game = open(save);
  const units = quantityOf(game, quantity);
  const { definition, position, bought, owned } = offerOf(game, building, readBuilding);
  const settled = game.names.call(wasm.buyBuilding, definition, position, owned, game.balance(), units);
  if (units === 0) return { ok: true, price: 0 };
  const first = bought ? undefined : game.read(() => ownedCopy(game.raw(building), units, 0));
  return settle(game, settled, (edit) => {
    if (bought) edit.set(bought, "amount", wasm.credit(owned, units), `boughtBuildings[${position}].amount`);
    else edit.push(game.save.boughtBuildings as unknown[], first, "boughtBuildings");
  });
}

/** Buys an upgrade that is unlocked and not yet owned. The save gains the object that is passed. */
export function buyUpgrade(save: Save, upgrade: Upgrade): Purchase {
  const game = open(save);
  const offer = game.tape((reader) => reader.within("upgrade", upgrade, readUpgrade));
  const roster = game.roster();
  const settled = game.names.call(
    wasm.buyUpgrade,
    roster.ids,
    game.amounts(roster),
    game.upgradeIds(),
    game.balance(),
    offer,
  );
  return settle(game, settled, (edit) => edit.push(game.save.boughtUpgrades as unknown[], upgrade, "boughtUpgrades"));
}

/** Those of `upgrades` whose conditions all hold, bought or not. */
export function getUnlockedUpgrades<U extends Upgrade>(save: Save, upgrades: readonly U[]): U[] {
  const game = open(save);
  const offers = game.tape(
    (reader) => reader.list(upgrades, "upgrades", schema().maxUpgrades, readUpgradeConditions),
    readUpgradeConditions,
  );
  const roster = game.roster();
  const positions = game.names.call(wasm.unlocked, roster.ids, game.amounts(roster), game.upgradeIds(), offers);
  return Array.from(take(positions), (position) => upgrades[position]);
}
