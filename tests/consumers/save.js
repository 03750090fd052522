// Copied into each project. Thirty points a second.
export const newSave = () => ({
  noPoints: 0,
  boughtBuildings: [{ id: "Farm", baseValue: 10, basePrice: 10, amount: 3, producedValue: 0 }],
  boughtUpgrades: [],
});
