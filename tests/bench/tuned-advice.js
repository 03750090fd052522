// Ranking and simulation on the hand-tuned model. A candidate costs one evaluation of the folded game, and the
// simulation skips candidates that can't win, as the engine's does.
import { TunedModel } from "./tuned-model.js";

export class TunedAdvisor {
  constructor(save, content, clicks) {
    const bought = new Set(save.boughtUpgrades.map(({ id }) => id));
    const upgrades = [...save.boughtUpgrades, ...content.upgrades.filter(({ id }) => !bought.has(id))];
    const model = (this.model = new TunedModel(content.buildings, upgrades, bought.size));
    for (const { id, amount } of save.boughtBuildings) model.amounts[model.slots.get(id)] = amount;
    this.items = [...content.buildings, ...upgrades];
    this.clicks = clicks;
    this.prices = Float64Array.from(this.items, (item, i) => item.price ?? this.unitPrice(i));
    this.needs = upgrades.map(({ unlockConditions }) =>
      unlockConditions.map(({ id, amount }) => [model.slots.get(id), amount]),
    );
    this.onSale = content.buildings.map((_, i) => i);
    this.locked = upgrades.map((_, u) => u).slice(bought.size);
    this.unlock();
  }

  unitPrice(slot) {
    return Math.trunc(this.items[slot].basePrice * 1.15 ** this.model.amounts[slot]);
  }

  unlock() {
    const { model, needs, locked } = this;
    let kept = 0;
    for (const u of locked) {
      if (needs[u].every((need) => model.amounts[need[0]] >= need[1])) this.onSale.push(model.count + u);
      else locked[kept++] = u;
    }
    locked.length = kept;
  }

  income(extra) {
    this.model.evaluate(extra);
    return this.model.total + this.clicks * this.model.mouse;
  }

  incomeWith(item, before) {
    const { model } = this;
    if (item < model.count) {
      model.amounts[item]++;
      const income = this.income();
      model.amounts[item]--;
      return income;
    }
    const terms = model.terms[item - model.count];
    if (!terms.some((term) => term.isMeta)) return this.income(terms);
    if (!terms.some((term) => model.owned[term.at])) return before;
    model.owned[item - model.count] = 1;
    model.settle();
    const income = this.income();
    model.owned[item - model.count] = 0;
    model.settle();
    return income;
  }

  rank(balance) {
    const income = this.income();
    const advise = (item) => {
      const [price, gain] = [this.prices[item], this.incomeWith(item, income) - income];
      const waitSeconds = Math.max(0, price - balance) / income;
      return { id: this.items[item].id, price, gain, waitSeconds, paybackSeconds: gain > 0 ? price / gain : null };
    };
    const score = ({ waitSeconds, paybackSeconds }) => waitSeconds + (paybackSeconds ?? Number.MAX_VALUE);
    return this.onSale.map(advise).sort((a, b) => score(a) - score(b));
  }

  simulate(seconds) {
    const { model, prices } = this;
    const [purchases, produced] = [[], new Float64Array(model.count)];
    let [time, balance, income] = [0, 0, this.income()];
    for (;;) {
      let [best, bestScore] = [-1, Infinity];
      const powers = model.powers.slice();
      for (const item of this.onSale) {
        const wait = Math.max(0, prices[item] - balance) / income;
        if (wait > bestScore) continue;
        const gain = this.incomeWith(item, income) - income;
        if (gain > 0 && wait + prices[item] / gain < bestScore) [best, bestScore] = [item, wait + prices[item] / gain];
      }
      const price = prices[best];
      const wait = Math.max(0, price - balance) / income;
      if (!(time + wait <= seconds)) return purchases;
      for (let i = 0; i < model.count; i++) produced[i] += powers[i] * wait;
      time += wait;
      balance = Math.max(0, balance - price);
      this.buy(best);
      income = this.income();
      purchases.push({ id: this.items[best].id, time, price, production: model.total });
    }
  }

  buy(item) {
    const { model } = this;
    if (item < model.count) {
      model.amounts[item]++;
      this.prices[item] = this.unitPrice(item);
      this.unlock();
    } else {
      model.owned[item - model.count] = 1;
      model.settle();
      this.onSale.splice(this.onSale.indexOf(item), 1);
    }
  }
}
