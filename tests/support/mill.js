/** Content with one best way to 1,000 points: wait 10 s for the mill, and 100 s more. */
export const mill = (id = "Mill") => ({
  buildings: [
    { id, baseValue: 9, basePrice: 10, priceGrowth: 1000 },
    { id: "Hand", baseValue: 1, basePrice: 1e9 },
  ],
  upgrades: [],
  start: { Hand: 1 },
});
