// The obvious way to write a clicker: each read picks out the target's effects, and folds them type by type.
const counted = (save, { targets }) =>
  save.boughtBuildings.filter(({ id }) => targets.includes(id)).reduce((sum, { amount }) => sum + amount, 0);

const operators = {
  Additive: (power, { value }) => power + value,
  BuildingAdditive: (power, { value, configuration }, save) => power + value * counted(save, configuration),
  Multiplicative: (power, { value }) => power * value,
  BuildingMultiplicative: (power, { value, configuration }, save) => power * (1 + value * counted(save, configuration)),
};

function applyAll(save, effects, start) {
  let power = start;
  for (const [type, operator] of Object.entries(operators)) {
    for (const effect of effects.filter(({ configuration }) => configuration.type === type))
      power = operator(power, effect, save);
  }
  return power;
}

const effectsOn = (save, names) =>
  save.boughtUpgrades.flatMap(({ effects }) =>
    effects.filter(({ targets }) => names.some((it) => targets.includes(it))),
  );

export function getBoughtBuildingPower(save, { id, baseValue, amount }) {
  return applyAll(save, effectsOn(save, [id, "Building"]), baseValue) * amount;
}

export function allBuildingPower(save) {
  return save.boughtBuildings.reduce((sum, building) => sum + getBoughtBuildingPower(save, building), 0);
}

export function mousePower(save) {
  const effects = effectsOn(save, ["Mouse"]);
  const share = effects.reduce((sum, e) => sum + (e.configuration.type === "ProductionShare" ? e.value : 0), 0);
  return applyAll(save, effects, 1) + (share && share * allBuildingPower(save));
}

export function applyGameTick(save) {
  let points = 0;
  for (const building of save.boughtBuildings) {
    const earned = getBoughtBuildingPower(save, building) / 60;
    building.producedValue += earned;
    points += earned;
  }
  save.noPoints += points;
}

export function buyBuilding(save, { id, basePrice, priceGrowth = 1.15 }) {
  const owned = save.boughtBuildings.find((it) => it.id === id);
  const price = Math.floor(basePrice * priceGrowth ** owned.amount);
  if (price > save.noPoints) return { ok: false };
  save.noPoints -= price;
  owned.amount++;
  return { ok: true, price };
}

export function buyUpgrade(save, upgrade) {
  const holds = ({ id, amount }) => counted(save, { targets: [id] }) >= amount;
  const isOnSale = !save.boughtUpgrades.some(({ id }) => id === upgrade.id) && upgrade.unlockConditions.every(holds);
  if (!isOnSale || upgrade.price > save.noPoints) return { ok: false };
  save.noPoints -= upgrade.price;
  save.boughtUpgrades.push(upgrade);
  return { ok: true, price: upgrade.price };
}
