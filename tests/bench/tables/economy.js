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
  const feedback = chainOf({ ...shape, interest: "1 + log10(1 + Points)" }).content;
  return { t, content, locked, feedback, open, save: open() };
}

const call =
  (name, argumentsOf = () => []) =>
  (game) => {
    const args = argumentsOf(game);
    return () => game.t[name](game.save, ...args);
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
  getShop: call("getShop", ({ content }) => [content]),
  getSecondsUntil: call("getSecondsUntil", () => ["Points >= 1e20"]),
  rankPurchases: call("rankPurchases", ({ content }) => [content]),
  "a day away": dayAway(({ content }) => ({ content })),
  "the same with feedback": dayAway(({ feedback }) => ({ content: feedback })),
  "the same with autobuyers instead": dayAway(({ content }) => ({ content, autobuy: content.buildings })),
});
