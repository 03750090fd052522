// Games of any size, shaped like the genre's: steep ladders of buildings, mostly doubling upgrades, and some of every
// other kind of effect.
import { effect, json, modifier } from "./build.js";
import { anyOf, below, between, like, times, weighted } from "./generate.js";

/** Small values, so that ten thousand of them together still give an ordinary number. */
export function modifierOf(ticks) {
  const effects = [
    { FlatFps: between(0, 10) },
    { AddPercent: between(-0.02, 0.1) },
    { MulFactor: between(0.99, 1.01) },
  ];
  const source = below(8).map((i) => `source ${i}`);
  return like([anyOf(...effects), source, ticks]).map(([values, name, length]) => modifier(name, length, values));
}

/** Each makes an effect for the building `home`, from a `size` up to 1 and the ids of others. */
const EFFECTS = {
  doubler: ({ home }) => effect("Multiplicative", 2, [home.id]),
  global: ({ size }) => effect("Multiplicative", 1 + 0.05 * size, ["Building"]),
  synergy: ({ home, size, others }) =>
    effect("BuildingMultiplicative", 0.01 * size, [home.id], { targets: [others[0]] }),
  flat: ({ home, size }) => effect("Additive", home.baseValue * size, [home.id]),
  counting: ({ home, others }) => effect("BuildingAdditive", home.baseValue / 100, [home.id], { targets: others }),
  fingers: ({ home }) => effect("BuildingAdditiveNor", 0.1, [home.id, "Mouse"], { targets: [home.id] }),
  share: () => effect("ProductionShare", 0.01, ["Mouse"]),
  meta: ({ earlier, ...rest }) =>
    earlier ? effect("Multiplicative", 1.5, [earlier], { itemType: "Upgrade" }) : EFFECTS.flat(rest),
};

/** The percentage of upgrades that have each effect. */
export const EVERY_EFFECT = { doubler: 64, global: 6, synergy: 8, flat: 6, counting: 5, fingers: 2, share: 3, meta: 6 };

function buildingAt(i, count, size) {
  const rung = (i * Math.min(20, count)) / count;
  return { id: `building ${i}`, baseValue: 0.2 * 5.5 ** rung * size, basePrice: Math.round(15 * 10 ** rung) };
}

export function clickerContent(buildingCount, upgradeCount, mix = EVERY_EFFECT) {
  const other = below(buildingCount).map((i) => `building ${i}`);
  const kinds = weighted(...Object.entries(mix).map(([kind, weight]) => [weight, kind]));
  const roll = like({ kind: kinds, size: between(0, 1), others: [other, other], dearness: between(5, 25) });
  const sizeOfBuilding = between(1, 2);

  return like([times(buildingCount, () => sizeOfBuilding), times(upgradeCount, () => roll)]).map(([sizes, rolls]) => {
    const buildings = sizes.map((size, i) => buildingAt(i, buildingCount, size));
    const direct = [];
    const upgrades = rolls.map(({ kind, size, others, dearness }, i) => {
      const [home, amount] = [buildings[i % buildingCount], 1 + 15 * Math.floor(i / buildingCount)];
      const effects = [EFFECTS[kind]({ home, size, others, earlier: direct[Math.floor(size * direct.length)] })];
      if (!effects[0].configuration.itemType) direct.push(`upgrade ${i}`);
      const price = Math.round(home.basePrice * 1.15 ** amount * dearness);
      return { id: `upgrade ${i}`, price, effects, unlockConditions: [{ type: "Building", id: home.id, amount }] };
    });
    return { buildings, upgrades };
  });
}

/**
 * A content, and a save that owns every building and the first `owned` upgrades. Four modifiers in five are timed, and
 * last from `minTicks` to twice that.
 */
export function clicker({ buildings, upgrades, owned, modifiers = 0, minTicks = 1e9, mix }) {
  const [timed, permanent] = [modifierOf(between(minTicks, 2 * minTicks)), modifierOf(null)];
  const target = weighted([3, below(buildings).map((i) => `building ${i}`)], [1, anyOf("Building", "Mouse")]);
  return like({
    content: clickerContent(buildings, upgrades, mix),
    amounts: times(buildings, () => below(150)),
    attached: times(modifiers, (i) => [target, i % 5 === 4 ? permanent : timed]),
  }).map(({ content, amounts, attached }) => {
    const save = {
      noPoints: 1e15,
      boughtBuildings: content.buildings.map((it, i) => ({ ...it, amount: 100 + amounts[i], producedValue: 0 })),
      boughtUpgrades: content.upgrades.slice(0, owned),
      ...(modifiers > 0 && { modifiers: {}, tick: 0 }),
    };
    for (const [name, it] of attached) (save.modifiers[name] ??= []).push({ ...it, createdAtTick: 0 });
    return json({ content, save });
  });
}
