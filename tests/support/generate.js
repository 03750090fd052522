// Seeded games of any size, shaped like the genre's: steep ladders of buildings, mostly doubling upgrades, and some of
// every other kind of effect.
import { effect, modifier } from "./build.js";

/** A xorshift generator, with the helpers that the tests need. */
export function randomness(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  return { next, below, pick: (items) => items[below(items.length)] };
}

function randomEffect(random, buildings, home, rewritable) {
  const other = () => random.pick(buildings).id;
  const roll = random.next();
  if (roll < 0.06 && rewritable.length > 0) {
    return effect("Multiplicative", 1.5, [random.pick(rewritable)], { itemType: "Upgrade" });
  }
  if (roll < 0.12) return effect("Additive", home.baseValue * random.next(), [home.id]);
  if (roll < 0.17) return effect("BuildingAdditive", home.baseValue / 100, [home.id], { targets: [other(), other()] });
  if (roll < 0.19) return effect("BuildingAdditiveNor", 0.1, [home.id, "Mouse"], { targets: [home.id] });
  if (roll < 0.27) return effect("BuildingMultiplicative", 0.01 * random.next(), [home.id], { targets: [other()] });
  if (roll < 0.3) return effect("ProductionShare", 0.01, ["Mouse"]);
  if (roll < 0.36) return effect("Multiplicative", 1 + 0.05 * random.next(), ["Building"]);
  return effect("Multiplicative", 2, [home.id]);
}

export function randomContent(random, buildingCount, upgradeCount) {
  const buildings = Array.from({ length: buildingCount }, (_, i) => {
    const rung = (i * Math.min(20, buildingCount)) / buildingCount;
    return {
      id: `building ${i}`,
      baseValue: 0.2 * 5.5 ** rung * (1 + random.next()),
      basePrice: Math.round(15 * 10 ** rung),
    };
  });
  const rewritable = [];
  const upgrades = Array.from({ length: upgradeCount }, (_, i) => {
    const home = buildings[i % buildingCount];
    const amount = 1 + 15 * Math.floor(i / buildingCount);
    const effects = [randomEffect(random, buildings, home, rewritable)];
    if (!effects[0].configuration.itemType) rewritable.push(`upgrade ${i}`);
    const price = Math.round(home.basePrice * 1.15 ** amount * (5 + 20 * random.next()));
    return { id: `upgrade ${i}`, price, effects, unlockConditions: [{ type: "Building", id: home.id, amount }] };
  });
  return { buildings, upgrades };
}

/** Small values, so that ten thousand of them together still give an ordinary number. */
export function randomModifier(random, ticks) {
  const effects = [
    { FlatFps: 10 * random.next() },
    { AddPercent: 0.12 * random.next() - 0.02 },
    { MulFactor: 0.99 + 0.02 * random.next() },
  ];
  return modifier(`source ${random.below(8)}`, ticks, random.pick(effects));
}

/** A save that owns every building and the first `upgrades`. Its timed modifiers last from `minTicks` to twice that. */
export function randomSave(random, content, { upgrades, modifiers = 0, minTicks = 1e9 }) {
  const save = {
    noPoints: 1e15,
    boughtBuildings: content.buildings.map((b) => ({ ...b, amount: 100 + random.below(150), producedValue: 0 })),
    boughtUpgrades: content.upgrades.slice(0, upgrades),
  };
  if (modifiers > 0) Object.assign(save, { modifiers: {}, tick: 0 });
  for (let i = 0; i < modifiers; i++) {
    const target = random.next() < 0.25 ? random.pick(["Building", "Mouse"]) : random.pick(content.buildings).id;
    const ticks = i % 5 === 4 ? null : minTicks * (1 + random.next());
    (save.modifiers[target] ??= []).push({ ...randomModifier(random, ticks), createdAtTick: 0 });
  }
  return structuredClone(save);
}
