// A chain of tiers, written by hand on break_infinity.js, with its prices and rates cached. It follows the same
// polynomial as the engine, since a step that isn't exact would give other answers.
import Decimal from "break_infinity.js";

export class Chain {
  constructor({ content, boosts }) {
    const tiers = content.buildings;
    this.boosts = boosts;
    this.growths = tiers.map(({ priceGrowth }) => priceGrowth);
    this.prices = tiers.map(({ basePrice }) => new Decimal(basePrice));
    this.rates = tiers.map(({ baseValue }) => new Decimal(baseValue));
    this.produced = tiers.map(() => new Decimal(0));
    /** The points, and then the units of each tier. Tier `i` makes amount `i` out of amount `i + 1`. */
    this.amounts = [new Decimal(content.start.Points), ...this.produced];
    this.reprice();
  }

  reprice() {
    this.cheapest = this.prices.reduce((least, price) => least.min(price));
    this.yields = undefined;
  }

  power() {
    return this.rates[0].mul(this.amounts[1]);
  }

  /** What one of amount `j` adds to amount `i` in so many seconds, for each `j` past `i`. */
  yieldsTo(i, seconds) {
    const yields = [this.rates[i].mul(seconds)];
    for (let j = i + 1; j < this.rates.length; j++)
      yields.push(
        yields
          .at(-1)
          .mul(this.rates[j])
          .mul(seconds / (j - i + 1)),
      );
    return yields;
  }

  wait(seconds) {
    const { amounts, produced } = this;
    if (!this.yields || this.seconds !== seconds) this.yields = this.rates.map((_, i) => this.yieldsTo(i, seconds));
    this.seconds = seconds;
    for (let i = 0; i < produced.length; i++) {
      const yields = this.yields[i];
      let made = yields[0].mul(amounts[i + 1]);
      for (let j = 1; j < yields.length; j++) made = made.add(yields[j].mul(amounts[i + 1 + j]));
      amounts[i] = amounts[i].add(made);
      produced[i] = produced[i].add(made);
    }
  }

  buyAll() {
    const { amounts, prices, rates } = this;
    if (amounts[0].lt(this.cheapest)) return;
    for (let i = 0; i < prices.length; i++) {
      while (amounts[0].gte(prices[i])) {
        amounts[0] = amounts[0].sub(prices[i]);
        amounts[i + 1] = amounts[i + 1].add(1);
        prices[i] = prices[i].mul(this.growths[i]);
        rates[i] = rates[i].mul(this.boosts[i]);
      }
    }
    this.reprice();
  }

  /** As a game's own loop would: a second, and then a round of autobuyers. */
  playEachSecond(seconds) {
    for (let second = 0; second < seconds; second++) {
      this.wait(1);
      this.buyAll();
    }
  }

  /** As the engine does: finds the next round that can buy, and jumps there. */
  playByJumps(seconds) {
    for (let left = seconds, jump = 1; left > 0; left -= jump) {
      jump = this.secondsToAfford(jump, left);
      this.wait(jump);
      this.buyAll();
    }
  }

  /** Whole seconds, and no more than `most`. The polynomial is scaled by the price, so the search runs in doubles. */
  secondsToAfford(guess, most) {
    const { amounts, cheapest } = this;
    const terms = this.yieldsTo(0, 1).map((made, j) =>
      made
        .mul(amounts[j + 1])
        .div(cheapest)
        .toNumber(),
    );
    const lacking = 1 - amounts[0].div(cheapest).toNumber();
    const affords = (seconds) => terms.reduceRight((sum, term) => (sum + term) * seconds, 0) >= lacking;
    let [low, high] = [0, Math.min(guess, most)];
    while (high < most && !affords(high)) [low, high] = [high, Math.min(2 * high, most)];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (affords(middle)) high = middle;
      else low = middle;
    }
    return high;
  }
}
