// The race of two searches, which try other habits and so never give the same plan: the time to a plan of one quality.
import * as t from "tickfold";
import { game as emptySave } from "../support/build.js";
import { times } from "../support/generate.js";
import { clickerOf, RACED } from "./games.js";
import { plan } from "./yardsticks/search.js";

const GOAL = 1e9;
/** How far each search is first let run. */
const [EFFORT, PLAYTHROUGHS] = [0.1, 200];
const start = () => emptySave([], [], 15);

/** Plays a plan with the engine's own commands. */
function expectToWork(content, { seconds, purchases }) {
  const save = start();
  let now = 0;
  function waitUntil(time) {
    t.applyGameTick(save, { seconds: time - now });
    save.noPoints *= 1 + 1e-8;
    now = time;
  }
  for (const { id, quantity, time } of purchases) {
    waitUntil(time);
    const item = [...content.buildings, ...content.upgrades].find((it) => it.id === id);
    if (!(item.effects ? t.buyUpgrade : t.buyBuilding)(save, item, quantity).ok)
      throw new Error(`${id} can't be bought`);
  }
  waitUntil(seconds);
  if (!(save.noPoints >= GOAL)) throw new Error(`the plan ends with ${save.noPoints} points`);
}

/** The mark is nine tenths of what the weaker search saves on the first playthrough. Each side stops when it is there. */
function searchesOf(content) {
  const ours = (effort) => t.planPurchases(start(), content, { goal: `Points >= ${GOAL}`, effort });
  const theirs = (playthroughs, enough) => plan(start(), content, { goal: GOAL, playthroughs, enough });
  const reached = Math.max(ours(EFFORT).seconds, theirs(PLAYTHROUGHS).seconds);
  const mark = reached + 0.1 * Math.max(0, theirs(1).seconds - reached);
  // More effort never gives a worse plan, so halving finds the least that is enough.
  let [low, high] = [EFFORT / 32, EFFORT];
  while (high > 1.05 * low) {
    const middle = Math.sqrt(low * high);
    if ((ours(middle).seconds ?? Infinity) <= mark) high = middle;
    else low = middle;
  }
  return [() => ours(high), () => theirs(PLAYTHROUGHS, mark)].map((search) => {
    expectToWork(content, search());
    return () => search().seconds <= mark;
  });
}

/** Over many contents, since luck can make either search ten times as quick on one. */
export async function planning(seed, size) {
  const clickers = await Promise.all(times(12, (i) => clickerOf(seed + i, size, RACED)));
  const searches = clickers.map(({ content }) => searchesOf(content));
  return [0, 1].map((side) => () => searches.map((pair) => pair[side]()));
}
