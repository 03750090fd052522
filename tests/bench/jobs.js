// The jobs that are raced. Each takes a seed and a size, and gives its contenders: Tickfold, the tuned yardstick, and the
// simple one if there is one.
import Decimal from "break_infinity.js";
import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { reactive } from "vue";
import { game as emptySave } from "../support/build.js";
import { chainOf, clickerOf, RACED, SIZES } from "./games.js";
import { bound, plainPage, vuePage } from "./pages.js";
import * as advice from "./yardsticks/advice.js";
import { Chain } from "./yardsticks/chain.js";
import * as foldPerRead from "./yardsticks/fold-per-read.js";
import { TunedGame, TunedVueGame } from "./yardsticks/tuned-game.js";

const DAY = 86_400;
const clicksPerSecond = 3;

const IN_VUE = [
  (save, content) => {
    // A player buys from a shop, so the engine has seen what is on sale.
    tuned.getShop(reactive(save), content);
    return bound(tuned, reactive(save));
  },
  (save, content) => new TunedVueGame(save, content),
  (save) => bound(foldPerRead, reactive(save)),
];
const WITHOUT_VUE = [
  (save) => bound(plain, save),
  (save, content) => new TunedGame(save, content),
  (save) => bound(foldPerRead, save),
];

/** Contenders that each do something to their own copy of a game, and then draw its page. */
function onPages(openers, pageOf, { content, newSave }, act) {
  return openers.map((open) => {
    const game = open(newSave(), content);
    const draw = pageOf(game);
    return { step: () => [act(game), draw()], state: () => plain.toStoredSave(game.save) };
  });
}

const tick = (game) => void game.tick();

export const vueFrame = async (seed, size) => onPages(IN_VUE, vuePage, await clickerOf(seed, size, RACED), tick);
export const plainFrame = async (seed, size) =>
  onPages(WITHOUT_VUE, plainPage, await clickerOf(seed, size, RACED), tick);

export async function vueBuilding(seed, size) {
  const clicker = await clickerOf(seed, size, { ...RACED, hasSlowPrice: true });
  return onPages(IN_VUE, vuePage, clicker, (game) => game.buyBuilding(clicker.slow));
}

/** An upgrade can be bought only once, so each run of purchases has a new save and page. */
export async function vueUpgrade(seed, size) {
  const { content, newSave } = await clickerOf(seed, size, RACED);
  const offers = plain.getUnlockedUpgrades(newSave(), content.upgrades.slice(SIZES[size].owned)).slice(0, 20);
  return IN_VUE.map((open) => {
    let game, draw;
    return {
      prepare() {
        game = open({ ...newSave(), noPoints: 1e32 }, content);
        draw = vuePage(game);
      },
      steps: offers.length,
      step: (i) => [game.buyUpgrade(offers[i]), draw()],
      state: () => plain.toStoredSave(game.save),
    };
  });
}

/** Both sides have the game compiled, and neither can keep the last ranking. */
export async function ranking(seed, size) {
  const { content, newSave, slow } = await clickerOf(seed, size, { ...RACED, hasSlowPrice: true });
  const [save, game] = [newSave(), new TunedGame(newSave(), content)];
  return [
    () => (plain.buyBuilding(save, slow), plain.rankPurchases(save, content, { clicksPerSecond })),
    () => (game.buyBuilding(slow), advice.rank(game.model, game.save.noPoints, clicksPerSecond)),
  ];
}

export async function simulation(seed, size, seconds = 365 * DAY) {
  const { content } = await clickerOf(seed, size, RACED);
  const options = { seconds, clicksPerSecond };
  return [
    () => plain.simulate(emptySave(), content, options).purchases,
    () => advice.simulate(emptySave(), content, options),
  ];
}

export const racedChain = () => chainOf({ tiers: SIZES.late.tiers, pace: 0.96 });
const amountsOf = ({ noPoints, boughtBuildings }) => [noPoints, ...boughtBuildings.map(({ amount }) => amount)];

export function afterDay({ content }) {
  const save = plain.newSave(content, { Decimal });
  plain.applyOfflineProgress(save, 1000 * DAY, { rate: 1, autobuy: content.buildings });
  return save;
}

function afterDayByHand(chain, method) {
  const game = new Chain(chain);
  game[method](DAY);
  return game;
}

export function chainDay() {
  const chain = racedChain();
  const byHand = (method) => () => afterDayByHand(chain, method).amounts;
  return [() => amountsOf(afterDay(chain)), byHand("playByJumps"), byHand("playEachSecond")];
}

export function chainFrame() {
  const chain = racedChain();
  const [save, game] = [afterDay(chain), afterDayByHand(chain, "playByJumps")];
  if (save.noPoints.lt(Number.MAX_VALUE)) throw new Error("the chain should be past a double");
  return [
    { step: () => (plain.applyGameTick(save), plain.allBuildingPower(save)), state: () => amountsOf(save) },
    { step: () => (game.wait(1 / 60), game.power()), state: () => game.amounts },
  ];
}
