import type { Amount } from "../amount-types.js";
import { changing, reading, run, runForResult } from "../game/run.js";
import { contentSubject, itemKind, itemSubject, upgradesSubject } from "../game/subjects.js";
import type {
  Building,
  ClockOptions,
  Content,
  Offer,
  SellOptions,
  ShopOptions,
  Upgrade,
} from "../generated/bindings.js";
import * as shapes from "../generated/shapes.js";
import { readOptions, readQuantity } from "../read/arguments.js";
import * as kinds from "../read/kinds.js";
import type { Shape } from "../read/shape.js";
import type { Kind } from "../read/snapshots.js";
import { sourceOf } from "../save/source.js";
import type { AmountOf, AnySave, Item, ItemOf, Purchase, Sale, ShopRow } from "../types.js";

const [PRICE, AFFORDABLE, TRADE] = [reading("Price"), reading("Affordable"), changing("Trade")];
const [OFFER, SHOP, UNLOCKED] = [reading("Offer"), reading("Shop"), reading("Unlocked")];
const REFUND: Shape<Record<string, never> | null> = { kind: "record", of: { kind: "amount" } };

/** The price in points of `quantity` more units, 1 by default: exactly what `buyBuilding` would charge. */
export function getBuildingPriceForQuantity<S extends AnySave>(
  save: S,
  building: Building,
  quantity?: Amount | null,
): AmountOf<S> {
  const source = sourceOf(save);
  const subject = itemSubject(source.tracker, building, "building", kinds.building);
  const [m, e] = readQuantity(quantity);
  return run(source, PRICE, subject, (call) => call.rows<AmountOf<S>>(call.wasm.price(call.handle, m, e)).amount());
}

/** The largest quantity of a building or an upgrade that can be bought. */
export function getMaxAffordable<S extends AnySave>(save: S, item: Item): AmountOf<S> {
  const source = sourceOf(save);
  const kind = itemKind(item, "item");
  const subject = itemSubject(source.tracker, item, kind === kinds.building ? "building" : "upgrade", kind);
  return run(source, AFFORDABLE, subject, (call) =>
    call.rows<AmountOf<S>>(call.wasm.maxAffordable(call.handle)).amount(),
  );
}

/** What buying `quantity`, 1 by default, would cost and grant, why it would be refused, and how long it is to wait. */
export function getOffer<S extends AnySave>(
  save: S,
  item: Item,
  quantity?: Amount | null,
  options?: ClockOptions | null,
): Offer<AmountOf<S>> {
  const source = sourceOf(save);
  const subject = itemSubject(source.tracker, item, "item");
  const [[m, e], clock] = [readQuantity(quantity), readOptions(shapes.ClockOptions, options)];
  return run(source, OFFER, subject, (call) =>
    call.rows<AmountOf<S>>(call.wasm.offer(call.handle, m, e, clock)).offer(),
  );
}

/**
 * A row for each building, and for each upgrade that is on sale, in the content's order.
 *
 * @example
 * const rows = computed(() => getShop(save, content, { quantity: "max" }));
 */
export function getShop<S extends AnySave, C extends Content>(
  save: S,
  content: C,
  options?: ShopOptions<Amount> | null,
): ShopRow<ItemOf<C>, AmountOf<S>>[] {
  const source = sourceOf(save);
  const [subject, terms] = [contentSubject(source.tracker, content), readOptions(shapes.ShopOptions, options)];
  const shop = run(source, SHOP, subject, (call) => {
    const rows = call.rows(call.wasm.shop(call.handles, terms));
    return rows.list(() => rows.shopRow());
  });
  for (const row of shop) row.item = source.tracker.raw(subject.objectAt(row.item as number));
  return shop as unknown as ShopRow<ItemOf<C>, AmountOf<S>>[];
}

function buy<A>(save: unknown, item: Item, path: string, kind: Kind, quantity: unknown): Purchase<A> {
  const source = sourceOf(save);
  const [m, e] = readQuantity(quantity);
  const subject = itemSubject(source.tracker, item, path, kind);
  return run(source, TRADE, subject, (call): Purchase<A> => {
    const rows = call.rows<A>(call.wasm.buy(call.handle, m, e));
    const reason = rows.refusal();
    return reason === null ? { ok: true, price: rows.amount() } : { ok: false, reason };
  });
}

/**
 * Buys `quantity` units, 1 by default, all or none. A first purchase copies the whole definition into the save.
 *
 * @example
 * buyBuilding(save, farm, getMaxAffordable(save, farm));
 */
export function buyBuilding<S extends AnySave>(
  save: S,
  building: Building,
  quantity?: Amount | null,
): Purchase<AmountOf<S>> {
  return buy(save, building, "building", kinds.building, quantity);
}

/** Buys `quantity` levels, 1 by default, all or none. The save gains the object that is passed. */
export function buyUpgrade<S extends AnySave>(
  save: S,
  upgrade: Upgrade,
  quantity?: Amount | null,
): Purchase<AmountOf<S>> {
  return buy(save, upgrade, "upgrade", kinds.upgrade, quantity);
}

/** Takes off `quantity` units, 1 by default, and gives back a part of what buying them again would cost. */
export function sellBuilding<S extends AnySave>(
  save: S,
  building: Building,
  quantity?: Amount | null,
  options?: SellOptions | null,
): Sale<AmountOf<S>> {
  const source = sourceOf(save);
  const subject = itemSubject(source.tracker, building, "building", kinds.building);
  const [[m, e], terms] = [readQuantity(quantity), readOptions(shapes.SellOptions, options)];
  const refund = runForResult(source, TRADE, subject, REFUND, (call) => call.wasm.sell(call.handle, m, e, terms));
  return refund ? { ok: true, refund } : { ok: false, reason: "not owned" };
}

/** Those of `upgrades` whose conditions all hold, bought or not. An innate upgrade isn't one. */
export function getUnlockedUpgrades<U extends Upgrade>(save: AnySave, upgrades: readonly U[]): U[] {
  const source = sourceOf(save);
  const subject = upgradesSubject(source.tracker, upgrades);
  const positions = run(source, UNLOCKED, subject, (call) => call.wasm.unlocked(call.handles));
  return Array.from(positions, (position) => subject.objectAt(position) as unknown as U);
}
