// Each kind of definition that the package reads.
import * as shapes from "../generated/shapes.js";
import type { ObjectShape } from "./shape.js";
import { Kind, ListKind } from "./snapshots.js";
import { type Fields, isAbsent, isFields } from "./values.js";

const listOf = (kind: Kind) => new ListKind(() => kind);

export const building = new Kind(shapes.Building);
export const upgrade = new Kind(shapes.Upgrade);

export const boughtBuildings = listOf(new Kind(shapes.BuildingRules));
export const boughtUpgrades = listOf(new Kind(shapes.UpgradeRules));
export const modifiers = listOf(new Kind(shapes.Modifier));
export const buildings = listOf(building);
export const upgrades = listOf(upgrade);

/** Either kind may carry a field of the app's that shares a name with one of the other kind's. */
export function kindOfItem(item: unknown): Kind {
  if (!isFields(item) || (!isAbsent(item.baseValue) && !isAbsent(item.basePrice))) return building;
  return isAbsent(item.effects ?? item.price) ? building : upgrade;
}

function conditional(item: ObjectShape): Kind {
  const fields = [
    ["item", item, false],
    ["when", { kind: "written" }, true],
  ] as const;
  const matches = (value: unknown, data: unknown) =>
    isFields(value) &&
    (value.when ?? undefined) === (data as Fields).when &&
    item.matches(value.item, (data as Fields).item);
  return new Kind({ kind: "object", fields, matches });
}

const [buildingWhen, upgradeWhen] = [conditional(shapes.Building), conditional(shapes.Upgrade)];

/** An autobuyer is an item, or `{ item, when }`. */
export const isConditional = (entry: unknown): entry is { item: Fields } =>
  isFields(entry) && isAbsent(entry.id) && !isAbsent(entry.item);

export const autobuyers = new ListKind((entry) => {
  if (!isConditional(entry)) return kindOfItem(entry);
  return kindOfItem(entry.item) === building ? buildingWhen : upgradeWhen;
});
