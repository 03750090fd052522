// What a page does with a game, the same for Tickfold and for each yardstick.
import { computed, effect } from "vue";

/** The functions of an entry, bound to a save as the tuned yardstick's methods are. */
export const bound = (t, save) => ({
  save,
  total: () => t.allBuildingPower(save),
  click: () => t.mousePower(save),
  powerOf: (building) => t.getBoughtBuildingPower(save, building),
  tick: () => t.applyGameTick(save),
  buyBuilding: (building) => t.buyBuilding(save, building),
  buyUpgrade: (upgrade) => t.buyUpgrade(save, upgrade),
});

const readersOf = (game) => [
  () => game.save.noPoints,
  () => game.total(),
  () => game.click(),
  ...game.save.boughtBuildings.map((building) => () => game.powerOf(building)),
];

/** Returns a function that reads the balance, the total, the click and every building. */
export function plainPage(game) {
  const readers = readersOf(game);
  return () => readers.map((read) => read());
}

/** The same through computeds, subscribed as a component would be. */
export function vuePage(game) {
  const shown = readersOf(game).map((read) => computed(read));
  return effect(() => shown.map(({ value }) => value), { scheduler() {} });
}
