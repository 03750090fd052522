// A clicker as a strong engineer would tune it: compiled once into typed arrays, with every power and price cached, and
// only what a purchase touches worked out again. An item is a number: the buildings, and then the upgrades.
const [FLAT, COUNTING, FACTOR, SYNERGY, GLOBAL, SHARE] = [0, 1, 2, 3, 4, 5];
const KINDS = { Additive: FLAT, BuildingAdditive: COUNTING, Multiplicative: FACTOR, BuildingMultiplicative: SYNERGY };

export class Model {
  constructor({ buildings, upgrades }, save) {
    const count = (this.count = buildings.length);
    this.items = [...buildings, ...upgrades];
    this.numbers = new Map(this.items.map(({ id }, item) => [id, item]));
    this.rules = this.items.map((it, item) => (item < count ? undefined : this.compile(it)));
    this.basePrices = Float64Array.from(buildings, ({ basePrice }) => basePrice);
    this.growths = Float64Array.from(buildings, ({ priceGrowth = 1.15 }) => priceGrowth);
    /** For each building, the owned rules on it that count others, and the other buildings that count it. */
    this.counting = buildings.map(() => []);
    this.readers = buildings.map(() => []);
    this.units = Float64Array.from(buildings, ({ baseValue }) => baseValue);
    this.factors = new Float64Array(count).fill(1);
    this.powers = new Float64Array(count);
    this.spare = new Float64Array(count);
    /** Units of a building, and 1 for an upgrade that is bought. */
    this.owned = new Float64Array(this.items.length);
    this.prices = Float64Array.from(this.items, ({ price, basePrice }) => price ?? basePrice);
    this.total = this.share = 0;
    for (const { id, amount } of save.boughtBuildings) this.add(this.numbers.get(id), amount);
    for (const { id } of save.boughtUpgrades) this.add(this.numbers.get(id), 1);
  }

  compile({ effects: [{ value, targets, configuration }], unlockConditions: [{ id, amount }] }) {
    const kind = { Building: GLOBAL, Mouse: SHARE }[targets[0]] ?? KINDS[configuration.type];
    const counted = [...new Set(configuration.targets)].map((it) => this.numbers.get(it));
    return { kind, value, at: this.numbers.get(targets[0]) ?? -1, counted, needs: this.numbers.get(id), amount };
  }

  /** The inner lists are never changed in place, so a copy can share them. */
  checkpoint() {
    const { units, factors, powers, owned, prices, counting, readers, total, share } = this;
    return { lists: [units, factors, powers, owned, prices, counting, readers].map((it) => it.slice()), total, share };
  }

  goBack({ lists, total, share }) {
    [this.units, this.factors, this.powers, this.owned, this.prices].forEach((list, i) => list.set(lists[i]));
    Object.assign(this, { counting: lists[5].slice(), readers: lists[6].slice(), total, share });
  }

  isOnSale(item) {
    if (item < this.count) return true;
    const rule = this.rules[item];
    return this.owned[item] === 0 && this.owned[rule.needs] >= rule.amount;
  }

  countOf({ counted }) {
    let count = 0;
    for (let i = 0; i < counted.length; i++) count += this.owned[counted[i]];
    return count;
  }

  /** With `extra` more on each unit. */
  powerOf(building, extra) {
    const rules = this.counting[building];
    let unit = this.units[building] + extra;
    let factor = this.factors[building];
    for (let i = 0; i < rules.length; i++) {
      const rule = rules[i];
      if (rule.kind === SYNERGY) factor *= 1 + rule.value * this.countOf(rule);
      else unit += rule.value * this.countOf(rule);
    }
    return unit * this.owned[building] * factor;
  }

  priceOf(building, owned) {
    return Math.floor(this.basePrices[building] * this.growths[building] ** owned);
  }

  add(item, quantity) {
    this.owned[item] += quantity;
    if (item < this.count) {
      this.prices[item] = this.priceOf(item, this.owned[item]);
      this.reprice(item);
    } else {
      this.apply(this.rules[item]);
      this.addUp();
    }
  }

  reprice(building) {
    this.powers[building] = this.powerOf(building, 0);
    for (const reader of this.readers[building]) this.powers[reader] = this.powerOf(reader, 0);
    this.addUp();
  }

  addUp() {
    let total = 0;
    for (let i = 0; i < this.count; i++) total += this.powers[i];
    this.total = total;
  }

  apply(rule) {
    const { kind, value, at } = rule;
    if (kind === SHARE) this.share += value;
    else if (kind === GLOBAL) for (let i = 0; i < this.count; i++) this.multiply(i, value);
    else if (kind === FACTOR) this.multiply(at, value);
    else {
      if (kind === FLAT) this.units[at] += value;
      else this.counting[at] = [...this.counting[at], rule];
      for (const it of rule.counted) {
        if (it !== at && !this.readers[it].includes(at)) this.readers[it] = [...this.readers[it], at];
      }
      this.powers[at] = this.powerOf(at, 0);
    }
  }

  multiply(building, factor) {
    this.factors[building] *= factor;
    this.powers[building] = this.powerOf(building, 0);
  }

  income(clicks) {
    return this.total + clicks * (1 + this.share * this.total);
  }

  /** The income that one more of an item adds. */
  gain(item, clicks) {
    const scale = 1 + clicks * this.share;
    if (item < this.count) return scale * this.gainOfUnit(item);
    const rule = this.rules[item];
    const { kind, value, at } = rule;
    if (kind === FACTOR) return scale * this.powers[at] * (value - 1);
    if (kind === GLOBAL) return scale * this.total * (value - 1);
    if (kind === SHARE) return clicks * value * this.total;
    if (kind === SYNERGY) return scale * this.powers[at] * value * this.countOf(rule);
    return scale * (this.powerOf(at, kind === FLAT ? value : value * this.countOf(rule)) - this.powers[at]);
  }

  gainOfUnit(building) {
    const { owned, powers } = this;
    const readers = this.readers[building];
    owned[building]++;
    let gain = this.powerOf(building, 0) - powers[building];
    for (let i = 0; i < readers.length; i++) gain += this.powerOf(readers[i], 0) - powers[readers[i]];
    owned[building]--;
    return gain;
  }

  /** The production that a locked upgrade adds, with the units that it lacks. */
  gainOfRoute(item, lacking) {
    const [{ needs }, { total, powers, spare }] = [this.rules[item], this];
    spare.set(powers);
    this.powers = spare;
    this.owned[needs] += lacking;
    this.reprice(needs);
    const gain = this.total - total + this.gain(item, 0);
    this.owned[needs] -= lacking;
    this.powers = powers;
    this.total = total;
    return gain;
  }
}
