// The method that Tickfold replaces: each read rewrites every upgrade, picks out the target's effects, and folds them
// type by type. It checks nothing and has no modifiers.
const counted = (save, { targets = [] }, wanted) =>
  save.boughtBuildings.filter(({ id }) => targets.includes(id) === wanted).reduce((sum, { amount }) => sum + amount, 0);

const operators = {
  Additive: (power, { value }) => power + value,
  BuildingAdditive: (power, { value, configuration }, save) => power + value * counted(save, configuration, true),
  BuildingAdditiveNor: (power, { value, configuration }, save) => power + value * counted(save, configuration, false),
  Multiplicative: (power, { value }) => power * value,
  BuildingMultiplicative: (power, { value, configuration }, save) =>
    power * (1 + value * counted(save, configuration, true)),
};

function applyAll(save, effects, start) {
  let power = start;
  for (const [type, operator] of Object.entries(operators)) {
    for (const effect of effects.filter(({ configuration }) => configuration.type === type))
      power = operator(power, effect, save);
  }
  return power;
}

function effectsOn(save, names) {
  const metas = save.boughtUpgrades.flatMap(({ effects }) =>
    effects.filter((e) => e.configuration.itemType === "Upgrade"),
  );
  return save.boughtUpgrades
    .flatMap(({ id, effects }) => {
      const aimed = metas.filter(({ targets }) => targets.includes(id));
      return effects.map((effect) => ({ ...effect, value: applyAll(save, aimed, effect.value) }));
    })
    .filter(({ targets }) => names.some((name) => targets.includes(name)));
}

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
