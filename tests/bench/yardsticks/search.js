// The planner's search: plays with one more random habit at a time, and keeps those that save time.
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { NEVER, Player } from "./player.js";

/** An item put off, hurried, or liked more or less, in the engine's proportions for a steady income. */
function whim(fraction, { moves, seconds, end }, weighed) {
  const below = (limit) => Math.floor(fraction() * limit);
  const mostlySmall = () => 1 / (1 - fraction() * 0.98);
  const before = (at) => (at > 0 ? (moves[at - 1].decided + moves[at - 1].time) / 2 : 0);
  const moment = Math.min(seconds, moves[end - 1].time * 1.05) * fraction();
  const at = below(2) === 0 ? Math.min(end, moves.findLastIndex(({ time }) => time < moment) + 1) : below(end + 1);
  const [kind, ahead] = [fraction(), mostlySmall()];
  const later = moves[kind < 0.1 ? at : at + Math.floor(2 * ahead) - 1];
  const item = later && (kind < 0.1 || below(4) > 0) ? later.item : [...weighed][below(weighed.size)];
  const habit = { from: before(at), until: Infinity, mostOwned: Infinity, reluctance: 0 };
  const tried = { item, habit, from: at, overBy: Infinity, forgetsLater: fraction() < 0.4 };

  if (kind < 0.1) {
    const until = at + Math.floor(ahead);
    if (until < moves.length && below(4) > 0) [habit.until, tried.overBy] = [before(until), until];
    habit.reluctance = NEVER;
  } else if (kind < 0.85) {
    habit.mostOwned = (moves.findLast((it, i) => i < at && it.item === item)?.owned ?? -1) + 1;
    tried.overBy = at;
  } else {
    habit.reluctance = (mostlySmall() * 1.05) ** (below(2) === 0 ? 1 : -1);
    if (below(2) === 0) habit.from = tried.from = 0;
  }
  return tried;
}

/** Searches until it has a plan of `enough` seconds, or has made the decisions of so many whole playthroughs. */
export function plan(save, content, { goal, enough = 0, playthroughs }) {
  const [player, random] = [new Player(save, content, goal), xoroshiro128plus(1)];
  const fraction = () => (random.next() >>> 0) / 2 ** 32;
  let habits = player.model.items.map(() => []);
  let best = player.play(player.start, habits, 0, Infinity);
  const budget = player.decisions * playthroughs;
  while (best.seconds > enough && player.decisions < budget) {
    const { item, habit, from, overBy, forgetsLater } = whim(fraction, best, player.weighed);
    const isKept = (known) => !forgetsLater || known.from < habit.from;
    const tried = habits.map((list) => (list.length > 0 && !list.every(isKept) ? list.filter(isKept) : list));
    tried[item] = [...tried[item], habit];
    const played = player.play(best, tried, from, overBy);
    if (played.seconds < best.seconds * (1 - 1e-9)) [best, habits] = [played, tried];
  }
  const spell = ({ item, time }) => ({ id: player.model.items[item].id, quantity: 1, time });
  return { seconds: best.seconds, purchases: best.moves.slice(0, best.end).map(spell) };
}
