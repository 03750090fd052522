// The engine's ranking and simulation, on the tuned model.
import { Model } from "./model.js";

export function rank(model, balance, clicks) {
  const [income, advice] = [model.income(clicks), []];
  for (let item = 0; item < model.items.length; item++) {
    if (!model.isOnSale(item)) continue;
    const price = model.prices[item];
    const gain = model.gain(item, clicks);
    const waitSeconds = Math.max(0, price - balance) / income;
    advice.push({ id: model.items[item].id, price, gain, waitSeconds, paybackSeconds: gain > 0 ? price / gain : null });
  }
  const score = ({ waitSeconds, paybackSeconds }) => waitSeconds + (paybackSeconds ?? Number.MAX_VALUE);
  return advice.sort((a, b) => score(a) - score(b));
}

/** The purchases of a player who always waits for the best. Like the engine, it skips what can't be that. */
export function simulate(save, content, { seconds, clicksPerSecond: clicks }) {
  const model = new Model(content, save);
  const { prices, powers, count } = model;
  const [purchases, produced] = [[], new Float64Array(count)];
  const onSale = model.items.map((_, item) => item).filter((item) => model.isOnSale(item));
  const opens = content.buildings.map(() => new Map());
  for (let item = count; item < prices.length; item++) {
    const { needs, amount } = model.rules[item];
    opens[needs].set(amount, [...(opens[needs].get(amount) ?? []), item]);
  }

  let time = 0;
  let balance = save.noPoints;
  for (;;) {
    const income = model.income(clicks);
    let best = -1;
    let bestScore = Infinity;
    for (let i = 0; i < onSale.length; i++) {
      const item = onSale[i];
      const wait = Math.max(0, prices[item] - balance) / income;
      if (wait > bestScore) continue;
      const score = wait + prices[item] / model.gain(item, clicks);
      if (score >= bestScore) continue;
      best = item;
      bestScore = score;
    }
    const price = prices[best];
    const wait = Math.max(0, price - balance) / income;
    if (!(time + wait <= seconds)) return purchases;
    for (let i = 0; i < count; i++) produced[i] += powers[i] * wait;
    time += wait;
    balance = Math.max(0, balance - price);
    model.add(best, 1);
    if (best >= count) onSale.splice(onSale.indexOf(best), 1);
    else if (opens[best].has(model.owned[best])) onSale.push(...opens[best].get(model.owned[best]));
    purchases.push({ id: model.items[best].id, time, price, production: model.total });
  }
}
