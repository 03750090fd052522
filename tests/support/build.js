// Short ways to write test data.
export const building = (id, baseValue, amount, more) => ({
  id,
  baseValue,
  basePrice: 10,
  amount,
  producedValue: 0,
  ...more,
});
export const effect = (type, value, targets, more) => ({ value, targets, configuration: { type, ...more } });
export const upgrade = (id, ...effects) => ({ id, price: 100, effects, unlockConditions: [] });
export const doubler = (id, target) => upgrade(id, effect("Multiplicative", 2, [target]));
export const game = (boughtBuildings = [], boughtUpgrades = [], noPoints = 0) => ({
  noPoints,
  boughtBuildings,
  boughtUpgrades,
});

/** Ten points a second. */
export const farm = (noPoints = 0) => game([building("Farm", 10, 1)], [], noPoints);

/** Permanent if `ticks` is null. */
export const modifier = (source, ticks, effects = {}) => ({
  source,
  duration: ticks === null ? "Permanent" : { ticks },
  effects: Object.entries(effects).map(([type, value]) => ({ type, value })),
});

export const json = (value) => JSON.parse(JSON.stringify(value));

export function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
