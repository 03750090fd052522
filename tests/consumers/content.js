// Copied into each project, for those that are a game.
export const farm = { id: "Farm", baseValue: 2, basePrice: 3 };
export const plough = {
  id: "Plough",
  price: 20,
  effects: [{ value: 2, targets: ["Farm"], configuration: { type: "Multiplicative" } }],
  unlockConditions: ["Farm >= 1"],
};
export const content = { buildings: [farm], upgrades: [plough] };
