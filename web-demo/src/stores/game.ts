// What several screens read of the game in play. Every number is the engine's.
import { defineStore } from "pinia";
import * as engine from "tickfold/vue";
import { computed } from "vue";
import { type Discovery, type Light, market } from "../content";
import { useSession } from "./session";

export const useGame = defineStore("game", () => {
  const session = useSession();
  const save = computed(() => session.runtime.save);

  const production = computed(() => engine.allBuildingPower(save.value));
  const touch = computed(() => engine.mousePower(save.value));
  /** Of the items that pay by themselves, so that its payback needs no further purchase. */
  const bestBuy = computed(() => engine.rankPurchases(save.value, market).find(({ gain }) => gain > 0));
  const caught = computed(() => engine.getActiveModifiers(save.value));

  const has = ({ id }: Discovery) => save.value.boughtUpgrades.some((upgrade) => upgrade.id === id);
  const buy = (item: Light | Discovery, quantity = 1) =>
    "effects" in item ? engine.buyUpgrade(save.value, item, quantity) : engine.buyBuilding(save.value, item, quantity);

  return { save, production, touch, bestBuy, caught, has, buy };
});
