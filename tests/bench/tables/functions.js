// Every function on a clicker with every kind of effect. Between two calls only the function itself changes the save.
import * as plain from "tickfold";
import { game as emptySave, modifier } from "../../support/build.js";
import { clickerOf, SIZES } from "../games.js";
import { columns, gridOf } from "../grid.js";
import { bound, vuePage } from "../pages.js";

export const heading = ["function, µs", ...columns];

async function setUp(seed, size, { entry, t, hold }) {
  const { content, newSave, slow: item } = await clickerOf(seed, size, { hasSlowPrice: true });
  const open = () => {
    const save = hold({ ...newSave(), noPoints: 1e32 });
    if (entry === "Vue") vuePage(bound(t, save));
    t.getShop(save, content);
    return save;
  };
  const { content: ordinary } = await clickerOf(seed, size);
  const offers = plain.getUnlockedUpgrades(newSave(), content.upgrades.slice(SIZES[size].owned)).slice(0, 20);
  const [save, stored, dear] = [open(), plain.toStoredSave(newSave()), content.buildings.at(-1)];
  return { t, open, save, stored, content, ordinary, empty: hold(emptySave()), item, dear, offers };
}

const coin = modifier("new", null, { AddPercent: 0.1 });
const clicking = { clicksPerSecond: 3 };

/** For what can't be done to one save again and again. */
const onNewSave = (stepsOf, act) => (game) => {
  let save;
  return { prepare: () => void (save = game.open()), steps: stepsOf(game), step: (i) => act({ ...game, save }, i) };
};

/** The arguments of the functions that can simply be called again. */
const ARGUMENTS = {
  allBuildingPower: ({ save }) => [save],
  applyClick: ({ save }) => [save],
  applyGameTick: ({ save }) => [save],
  applyOfflineProgress: ({ save }) => [save, 1000],
  buyBuilding: ({ save, item }) => [save, item],
  evaluate: ({ save }) => [save, "floor(cbrt(Points / 12)) + Building"],
  explainCap: ({ save }) => [save, "Points"],
  explainPower: ({ save, item }) => [save, item],
  explainPrice: ({ save, dear }) => [save, dear],
  explainStat: ({ save }) => [save, "luck", 1],
  formatAmount: ({ save }) => [save.noPoints / 7],
  formatDuration: () => [7500],
  getActiveModifiers: ({ save }) => [save],
  getBoughtBuildingPower: ({ save, item }) => [save, item],
  getBuildingPriceForQuantity: ({ save, dear }) => [save, dear, 10],
  getMaxAffordable: ({ save, content }) => [save, content.buildings[0]],
  getModifierAggregate: ({ save }) => [save, "Building"],
  getModifierStacks: ({ save }) => [save, "Building"],
  getOffer: ({ save, dear }) => [save, dear],
  getSaveRevision: ({ save }) => [save],
  getSecondsUntil: ({ save }) => [save, "Points >= 1.000001e32"],
  getShop: ({ save, content }) => [save, content],
  getUnlockedUpgrades: ({ save, content }) => [save, content.upgrades],
  loadSave: ({ stored, content }) => [stored, content],
  mousePower: ({ save }) => [save],
  newSave: ({ content }) => [content],
  planPurchases: ({ empty, ordinary }) => [empty, ordinary, { ...clicking, goal: "Points >= 1e6", effort: 0.01 }],
  previewPurchase: ({ save, item }) => [save, item],
  rankPurchases: ({ save, content }) => [save, content, clicking],
  simulate: ({ empty, ordinary }) => [empty, ordinary, { ...clicking, seconds: 600 }],
  summarizePlan: ({ t, empty, ordinary }) => [t.simulate(empty, ordinary, { ...clicking, seconds: 600 })],
  tickModifiers: ({ save }) => [save],
  toStoredSave: ({ save }) => [save],
  validateContent: ({ content }) => [content],
};

const called = ([name, argumentsOf]) => [
  name,
  (game) => {
    const [call, args] = [game.t[name], argumentsOf(game)];
    return () => call(...args);
  },
];

const jobs = {
  ...Object.fromEntries(Object.entries(ARGUMENTS).map(called)),
  "addModifier, removeModifiers":
    ({ t, save, item }) =>
    () => {
      t.addModifier(save, item.id, coin);
      t.removeModifiers(save, item.id, "new");
    },
  buyUpgrade: onNewSave(
    ({ offers }) => offers.length,
    ({ t, save, offers }, i) => t.buyUpgrade(save, offers[i]),
  ),
  prestigeReset: onNewSave(
    () => 1,
    ({ t, save }) => t.prestigeReset(save),
  ),
  sellBuilding: onNewSave(
    () => 100,
    ({ t, save, item }) => t.sellBuilding(save, item),
  ),
};

// The start table has what `init` and `wasmBytes` do.
const timed = [...Object.keys(jobs).flatMap((names) => names.split(", ")), "init", "wasmBytes", "TickfoldError"];
const untimed = Object.keys(plain).filter((name) => !timed.includes(name));
if (untimed.length > 0) throw new Error(`no row times ${untimed}`);

export const rows = gridOf(setUp, jobs);
