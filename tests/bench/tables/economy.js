// What formulas and `Decimal`s add: a chain of tiers with locked achievements, a minute into its game.
import Decimal from "break_infinity.js";
import { chainOf, SIZES } from "../games.js";
import { columns, gridOf } from "../grid.js";

export const heading = ["in the chain, µs", ...columns];

function setUp(_, size, { t, hold }) {
  const shape = { ...SIZES[size], pace: 0.2 };
  const { content, locked } = chainOf(shape);
  const open = (from = content) => {
    const save = hold(t.newSave(from, { Decimal }));
    t.applyGameTick(save, { seconds: 60, autobuy: from.buildings });
    return save;
  };
  const withInterest = (interest) => chainOf({ ...shape, interest }).content;
  return { t, content, locked, withInterest, open, save: open() };
}

const call =
  (name, argumentsOf = () => []) =>
  (game) => {
    const args = argumentsOf(game);
    return () => game.t[name](game.save, ...args);
  };

const longWait = (interest) => (game) => {
  const save = game.open({ ...game.withInterest(interest), start: { Tier0: 1, Tier1: 1 } });
  const item = { id: "Goal", price: "1e30", effects: [] };
  return () => game.t.getOffer(save, item);
};

const dayAway = (choose) => (game) => {
  const { content, autobuy } = choose(game);
  let save;
  return {
    prepare: () => void (save = game.open(content)),
    step: () => game.t.applyOfflineProgress(save, 864e5, { rate: 1, autobuy }),
  };
};

export const rows = gridOf(setUp, {
  applyGameTick: call("applyGameTick"),
  "the same with the achievements in `autobuy`": call("applyGameTick", ({ locked }) => [{ autobuy: locked }]),
  evaluate: call("evaluate", () => ["floor(cbrt(Points / 12)) - Tier1"]),
  getOffer: call("getOffer", ({ content }) => [content.buildings.at(-1)]),
  "the same for a long wait, up stairs": longWait("1 + floor(Tier0 / 10) / 100"),
  "the same for a long wait, as an exponential fades": longWait("2 - 0.99 ^ Tier0"),
  getShop: call("getShop", ({ content }) => [content]),
  getSecondsUntil: call("getSecondsUntil", () => ["Points >= 1e20"]),
  rankPurchases: call("rankPurchases", ({ content }) => [content]),
  "a day away": dayAway(({ content }) => ({ content })),
  "the same with feedback": dayAway(({ withInterest }) => ({ content: withInterest("1 + log10(1 + Points)") })),
  "the same with autobuyers instead": dayAway(({ content }) => ({ content, autobuy: content.buildings })),
});
