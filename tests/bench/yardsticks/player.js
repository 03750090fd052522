// The planner's player, as in crates/tickfold-core/src/plan, for a steady income without resets or clicks. The goal is a
// balance.
import { Model } from "./model.js";

export const NEVER = 1e6;
const MOVES_BETWEEN_SNAPSHOTS = 8;

export class Player {
  constructor(save, content, goal) {
    const model = (this.model = new Model(content, save));
    this.goal = goal;
    this.decisions = 0;
    this.weighed = new Set();
    this.isWeighed = new Uint8Array(model.items.length);
    this.marks = Int32Array.from(model.items, (_, item) => Math.imul(item + 1, 0x9e3779b1) ^ ((item * item) << 7));
    /** For each building, what its first so many units cost together. */
    this.totals = content.buildings.map(() => [0]);
    /** The upgrades that cost no more than the goal: no plan has any other. */
    this.wanted = model.items.map((_, item) => item).filter((item) => model.prices[item] <= goal);
    this.nextLook = new Int32Array(model.items.length);
    const snapshot = { model: model.checkpoint(), nextLook: this.nextLook.slice(), balance: save.noPoints };
    this.start = {
      moves: [],
      seconds: Infinity,
      end: 0,
      snapshots: [{ ...snapshot, time: 0, moves: 0, seconds: Infinity, end: 0 }],
    };
  }

  /** `habits` has a list for each item. */
  reluctance(habits, item, time) {
    const list = habits[item];
    for (let i = list.length - 1; i >= 0; i--) {
      const habit = list[i];
      if (time >= habit.from && time < habit.until && this.model.owned[item] <= habit.mostOwned)
        return habit.reluctance;
    }
    return 1;
  }

  priceOfUnits(building, from, to) {
    const totals = this.totals[building];
    while (totals.length <= to) totals.push(totals.at(-1) + this.model.priceOf(building, totals.length - 1));
    return totals[to] - totals[from];
  }

  /** The wait plus the payback, times the reluctance. `lacking` is for a locked upgrade. */
  score(item, price, lacking, balance, reluctance, toBeat) {
    const { model } = this;
    if (!this.isWeighed[item]) this.weighed.add(item);
    this.isWeighed[item] = 1;
    const wait = price <= balance ? 0 : (price - balance) / model.total;
    if (reluctance === 0) return -1 / (1 + wait);
    if (wait * reluctance >= toBeat) return wait * reluctance;
    return (wait + price / (lacking > 0 ? model.gainOfRoute(item, lacking) : model.gain(item, 0))) * reluctance;
  }

  /** What to save up for: the best item, or a unit on the way to the best locked one. -1 is nothing. */
  choose(habits, time, balance, decision) {
    const { model, wanted, nextLook } = this;
    let best = -1;
    let bestScore = Infinity;
    for (let i = 0; i < wanted.length; i++) {
      const item = wanted[i];
      if (!model.isOnSale(item)) continue;
      const reluctance = this.reluctance(habits, item, time);
      const score =
        reluctance < NEVER ? this.score(item, model.prices[item], 0, balance, reluctance, bestScore) : Infinity;
      if (score >= bestScore) continue;
      best = item;
      bestScore = score;
    }
    for (let i = wanted.length - 1; i >= 0 && wanted[i] >= model.count; i--) {
      const item = wanted[i];
      const isResting = nextLook[item] > decision && best >= 0;
      if ((isResting && habits[item].length === 0) || model.owned[item] > 0 || model.isOnSale(item)) continue;
      const reluctance = this.reluctance(habits, item, time);
      if (reluctance >= NEVER) continue;
      if (reluctance > 0 && (isResting || model.prices[item] > balance + (model.total * bestScore) / reluctance))
        continue;
      const { needs, amount } = model.rules[item];
      const price = model.prices[item] + this.priceOfUnits(needs, model.owned[needs], amount);
      const score = this.score(item, price, amount - model.owned[needs], balance, reluctance, bestScore);
      if (score < bestScore) {
        best = needs;
        bestScore = score;
      }
      nextLook[item] = decision + Math.min(score / Math.max(bestScore, 1) / 2, decision / 2 + 4);
    }
    return best;
  }

  /** Plays `rival` again from about its move `from`, and gives up on having bought the same no sooner, past `overBy`. */
  play(rival, habits, from, overBy) {
    const { model, goal, nextLook } = this;
    const snapshots = rival.snapshots.slice(0, Math.floor(from / MOVES_BETWEEN_SNAPSHOTS) + 1);
    const last = snapshots.at(-1);
    const moves = rival.moves.slice(0, last.moves);
    let { time, balance, seconds, end } = last;
    model.goBack(last.model);
    nextLook.set(last.nextLook);
    for (;;) {
      const finish = time + Math.max(0, goal - balance) / model.total;
      if (finish < seconds) {
        seconds = finish;
        end = moves.length;
      }
      this.decisions++;
      const item = this.choose(habits, time, balance, moves.length + 1);
      const price = item < 0 ? Infinity : model.prices[item];
      const decided = time;
      if (price > balance) time += (price - balance) / model.total;
      if (!(time < Math.min(seconds, rival.seconds))) break;
      balance = Math.max(0, balance - price);
      const mark = ((moves.at(-1)?.mark ?? 0) + this.marks[item]) | 0;
      moves.push({ item, time, decided, mark, owned: model.owned[item] });
      model.add(item, 1);
      const theirs = moves.length > overBy ? rival.moves[moves.length - 1] : undefined;
      if (theirs?.mark === mark && time >= theirs.time * (1 - 1e-9)) break;
      if (moves.length % MOVES_BETWEEN_SNAPSHOTS > 0) continue;
      snapshots.push({
        model: model.checkpoint(),
        nextLook: nextLook.slice(),
        balance,
        time,
        moves: moves.length,
        seconds,
        end,
      });
    }
    return { moves, seconds, end, snapshots };
  }
}
