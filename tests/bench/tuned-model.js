// What a developer could hand-tune: a game compiled once into typed arrays, with constant effects folded ahead of time.
// It checks nothing, has no modifiers, and knows only multiplying meta effects, which is all that the timed content has.
const [ADD, MULTIPLY, SHARE] = [0, 1, 2];
const [NOTHING, LISTED, UNLISTED] = [0, 1, 2];
const MEANINGS = {
  Additive: [ADD, NOTHING],
  BuildingAdditive: [ADD, LISTED],
  BuildingAdditiveNor: [ADD, UNLISTED],
  Multiplicative: [MULTIPLY, NOTHING],
  BuildingMultiplicative: [MULTIPLY, LISTED],
  ProductionShare: [SHARE, NOTHING],
};

export class TunedModel {
  /** The first `owned` upgrades are bought. */
  constructor(buildings, upgrades, owned) {
    const count = (this.count = buildings.length);
    this.slots = new Map(buildings.map(({ id }, i) => [id, i])).set("Mouse", count).set("Building", count + 1);
    this.positions = new Map(upgrades.map(({ id }, i) => [id, i]));
    this.base = Float64Array.from(buildings, ({ baseValue }) => baseValue);
    this.amounts = new Float64Array(count);
    this.powers = new Float64Array(count);
    this.owned = new Uint8Array(upgrades.length).fill(1, 0, owned);
    this.boosts = new Float64Array(upgrades.length);
    // Three cells for each slot: its sum, its product and its share.
    this.fixed = new Float64Array(3 * (count + 2));
    this.folds = new Float64Array(3 * (count + 2));
    this.terms = upgrades.map(({ effects }, upgrade) => effects.flatMap((effect) => this.compile(effect, upgrade)));
    this.total = this.mouse = 0;
    this.settle();
  }

  compile({ value, targets, configuration }, upgrade) {
    const [stage, counting] = MEANINGS[configuration.type];
    const isMeta = configuration.itemType === "Upgrade";
    const listed = counting ? [...new Set(configuration.targets)].map((id) => this.slots.get(id)) : [];
    const found = targets.map((id) => (isMeta ? this.positions : this.slots).get(id)).filter((at) => at !== undefined);
    return found.map((at) => ({ upgrade, isMeta, stage, counting, value, listed, at }));
  }

  /** Folds what amounts can't change. */
  settle() {
    const { terms, owned, boosts, fixed } = this;
    boosts.fill(1);
    for (let i = 0; i < fixed.length; i++) fixed[i] = i % 3 === MULTIPLY ? 1 : 0;
    this.counting = [];
    for (let u = 0; u < terms.length; u++)
      if (owned[u]) for (const t of terms[u]) if (t.isMeta) boosts[t.at] *= t.value;
    for (let u = 0; u < terms.length; u++) {
      if (!owned[u]) continue;
      for (const term of terms[u]) {
        if (term.counting) this.counting.push(term);
        else if (!term.isMeta) this.apply(fixed, term, 0);
      }
    }
  }

  apply(folds, { upgrade, stage, counting, value, listed, at }, units) {
    let operand = value * this.boosts[upgrade];
    if (counting) {
      let count = 0;
      for (let i = 0; i < listed.length; i++) count += this.amounts[listed[i]];
      operand = operand * (counting === LISTED ? count : units - count) + (stage === MULTIPLY ? 1 : 0);
    }
    if (stage === MULTIPLY) folds[3 * at + stage] *= operand;
    else folds[3 * at + stage] += operand;
  }

  /** Sets `powers`, `total` and `mouse`, with some more direct terms if any are given. */
  evaluate(extra) {
    const { count, amounts, base, folds, powers, counting } = this;
    let units = 0;
    for (let i = 0; i < count; i++) units += amounts[i];
    folds.set(this.fixed);
    for (let i = 0; i < counting.length; i++) this.apply(folds, counting[i], units);
    if (extra) for (let i = 0; i < extra.length; i++) this.apply(folds, extra[i], units);
    const add = folds[3 * count + 3];
    const mult = folds[3 * count + 4];
    let total = 0;
    for (let i = 0; i < count; i++)
      total += powers[i] = (base[i] + folds[3 * i] + add) * amounts[i] * folds[3 * i + 1] * mult;
    this.total = total;
    this.mouse = (1 + folds[3 * count]) * folds[3 * count + 1] + folds[3 * count + 2] * total;
  }
}
