// A valid call of every function, as `[name, ...arguments]`: what the property tests and the fault tests draw from.
import * as fc from "fast-check";
import * as t from "tickfold";
import { json } from "./build.js";
import { modifierOf } from "./clicker.js";
import { FORMULAS, GOALS } from "./economy.js";
import { anyOf, below, between, like, listOf, maybe, weighted } from "./generate.js";

/** A call names a part of its game and doesn't hold it, so that each shrinks alone. */
const PARTS = {
  save: ({ save }) => [save],
  stored: ({ save }) => [json(t.toStoredSave(save))],
  content: ({ content }) => [content],
  upgrades: ({ content }) => [content.upgrades],
  building: ({ content }) => content.buildings,
  upgrade: ({ content }) => content.upgrades,
  id: ({ content }) => content.buildings.map(({ id }) => id),
  tagOrStat: ({ content }) => [...content.buildings.flatMap(({ id, tags }) => tags ?? id), ...(content.stats ?? [])],
};

function resolve(value, game) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => resolve(item, game));
  if (!value.part) return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, resolve(it, game)]));
  const parts = PARTS[value.part](game);
  return parts.at((value.at ?? 0) % parts.length);
}

/** The arguments of a call in a game of `{ content, save }`. All but the game's own parts are new objects. */
export const argumentsOf = ([, ...args], game) => resolve(args, game);

const [save, stored, content, upgrades] = ["save", "stored", "content", "upgrades"].map((part) => ({ part }));
const [building, upgrade, id, tagOrStat] = ["building", "upgrade", "id", "tagOrStat"].map((part) =>
  like({ part, at: below(100) }),
);
const item = anyOf(building, upgrade);
const target = anyOf(id, "Mouse", "Building");
const key = anyOf(target, target, tagOrStat);
const goal = anyOf(...GOALS);
const ticks = anyOf(0, 1, 0.25, 7, 500, 1e6, 1e300);
const ticksPerSecond = anyOf(undefined, 20, 60);
const clicksPerSecond = below(3);

// The last upgrades of an economy are its achievements and its prestige.
const lastUpgrades = fc.subarray([-4, -3, -2, -1].map((at) => ({ part: "upgrade", at })));
const autobuyers = {
  autobuy: like([[item, { item, when: goal }], lastUpgrades]).map((lists) => lists.flat()),
  autobuyEvery: anyOf(undefined, 7, 200),
};
const ordinary = modifierOf(anyOf(null, 0, 3, 40, 2000));
const modifier = weighted(
  [6, ordinary],
  [3, ordinary.map((it) => ({ ...it, duration: { seconds: 1.5 } }))],
  [1, { source: "wild", duration: { ticks: 50 }, effects: [{ type: "MulFactor", value: anyOf(0, 1e200) }] }],
);
const offline = { capMs: 1e6, rate: between(0, 1), ticksPerSecond: 60 };

/** Only a fault in `effort` lets a search get as far as this. */
function onProgress() {
  throw new t.TickfoldError({ code: "LIMIT_EXCEEDED", path: "effort", message: "the test has waited enough" });
}

const asCalls = (signatures) =>
  Object.fromEntries(Object.entries(signatures).map(([name, args]) => [name, like([name, ...args])]));

/** The functions that take a save or a content, by name. */
export const gameCalls = asCalls({
  addModifier: [
    save,
    key,
    modifier,
    { stacking: anyOf("stack", "refresh", "extend"), maxStacks: anyOf(undefined, 2), ticksPerSecond },
  ],
  allBuildingPower: [save],
  applyClick: [save],
  applyGameTick: [save, anyOf({ ticks, ticksPerSecond }, { seconds: between(0, 30), ...autobuyers })],
  applyOfflineProgress: [save, anyOf(-5, 900, 1e7, 1e12), anyOf(offline, { ...offline, capMs: 30_000, ...autobuyers })],
  buyBuilding: [save, building, below(12)],
  buyUpgrade: [save, upgrade, anyOf(undefined, 1, 2)],
  evaluate: [save, anyOf(...FORMULAS)],
  explainCap: [save, anyOf("wood", "Points")],
  explainPower: [save, target],
  explainPrice: [save, item],
  explainStat: [save, "luck", anyOf(2, ...FORMULAS)],
  getActiveModifiers: [save, { ticksPerSecond }],
  getBoughtBuildingPower: [save, anyOf(building, id)],
  getBuildingPriceForQuantity: [save, building, below(12)],
  getMaxAffordable: [save, item],
  getModifierAggregate: [save, key],
  getModifierStacks: [save, key],
  getOffer: [save, item, below(5), { ticksPerSecond }],
  getSaveRevision: [save],
  getSecondsUntil: [save, goal, { ticksPerSecond }],
  getShop: [save, content, { quantity: anyOf(undefined, 3, "max"), ticksPerSecond }],
  getUnlockedUpgrades: [save, upgrades],
  loadSave: [stored, content, { Decimal: undefined }],
  mousePower: [save],
  newSave: [content, { Decimal: undefined }],
  planPurchases: [save, content, { goal, clicksPerSecond, ticksPerSecond, effort: 0.0005, onProgress }],
  prestigeReset: [save],
  previewPurchase: [save, item, below(3)],
  rankPurchases: [save, content, { clicksPerSecond }],
  removeModifiers: [save, key, below(8).map((i) => `source ${i}`), anyOf(undefined, 1)],
  sellBuilding: [save, building, below(4), { refund: anyOf(undefined, between(0, 1)) }],
  simulate: [save, content, { seconds: below(30), clicksPerSecond, ticksPerSecond }],
  tickModifiers: [save, ticks],
  toStoredSave: [save],
  validateContent: [content],
});

const amount = anyOf(between(0, 2000), fc.double({ noNaN: true }));
const locale = maybe("fr", "ar-EG");
const amountFormat = { rounding: maybe("up", "nearest"), digits: maybe(1, 5), decimals: maybe(0, 2), locale };

/** The functions that take neither. */
export const otherCalls = asCalls({
  formatAmount: [amount, { ...amountFormat, names: maybe([], ["k", "m"]) }],
  formatDuration: [anyOf(amount, null), { never: maybe("–"), locale }],
  summarizePlan: [{ seconds: anyOf(100, null), purchases: listOf({ id: anyOf("a", "b"), time: below(100) }, 2) }],
});

/** Of any function that takes a save or a content. Those that move a game on come more often. */
export const anyCall = weighted(
  ...Object.entries(gameCalls).map(([name, call]) => [/^(applyGameTick|buy)/.test(name) ? 4 : 1, call]),
);

/**
 * Those of some calls that are quick when made in turn. Where a price is flat or a polynomial, a rich simulation or
 * autobuyer buys up to the limits, which takes from seconds to minutes.
 */
function quickCalls(game, calls) {
  const played = json(game);
  const staysCheap = game.content.buildings.some((it) => it.priceGrowth === 1 || /\bn\b/.test(it.basePrice));
  const isRich = () => played.save.noPoints + 30 * t.allBuildingPower(played.save) > 1e7;
  return calls.filter((call) => {
    if (staysCheap && (call[0] === "simulate" || call.at(-1)?.autobuy) && isRich()) return false;
    t[call[0]](...argumentsOf(call, played));
    return true;
  });
}

/** A game of some sort, and about `length` calls to make in it. */
export const playsOf = (sort, length) =>
  like([sort, listOf(anyCall, length)]).map(([game, calls]) => ({ game, calls: quickCalls(game, calls) }));

/** Every number in a value, at any depth. */
export function numbersIn(value) {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(numbersIn) : [];
}
