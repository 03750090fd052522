// New objects for a save. Fields are named as well as spread, because a class may keep them on its prototype.
import type { BoughtBuilding, Building, Content, Ledger, Modifier } from "../generated/bindings.js";
import { ownList } from "../read/modifiers.js";
import { type Fields, isAbsent } from "../read/reader.js";
import type { SaveOf } from "../types.js";
import type { Game } from "./game.js";

export function copyModifier(game: Game, modifier: Modifier): Modifier {
  const { source, effects, duration, createdAtTick } = modifier;
  return {
    // Spreading a proxy is slow, and would put proxies into the copy.
    ...game.raw(modifier),
    source,
    effects: effects.map((effect) => ({ ...game.raw(effect), type: effect.type, value: effect.value })),
    duration: duration === "Permanent" ? duration : { ticks: duration.ticks },
    ...(isAbsent(createdAtTick) ? {} : { createdAtTick }),
  };
}

export function copyModifiers(game: Game): Record<string, Modifier[]> {
  const listOf = (target: string) => ownList(game.save.modifiers as Fields, target) as Modifier[];
  const { targets } = game.modifiers();
  return Object.fromEntries(
    targets.map(({ target }) => [target, listOf(target).map((item) => copyModifier(game, item))]),
  );
}

export function ownedCopy(building: Building, amount: number, producedValue: number): BoughtBuilding {
  const { id, baseValue, basePrice, priceGrowth } = building;
  const growth = isAbsent(priceGrowth) ? {} : { priceGrowth };
  return { ...building, id, baseValue, basePrice, ...growth, amount, producedValue };
}

/** The ids and counters of a ledger, joined to their definitions. Of two definitions of an id, the later counts. */
export function hydrate(ledger: Ledger, { buildings, upgrades }: Content): SaveOf {
  const finder = <T extends { id: string }>(items: readonly T[]) => {
    const byId = new Map(items.map((item) => [item.id, item]));
    return (id: string) => byId.get(id) as T;
  };
  const building = finder(buildings);
  return {
    noPoints: ledger.noPoints,
    boughtBuildings: ledger.boughtBuildings.map((stored) =>
      ownedCopy(building(stored.id), stored.amount, stored.producedValue),
    ),
    boughtUpgrades: ledger.boughtUpgrades.map(finder(upgrades)),
  };
}
