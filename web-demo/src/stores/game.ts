// Everything that the game does, with every number from the engine.
import { defineStore } from "pinia";
import * as engine from "tickfold/vue";
import { computed, ref } from "vue";
import { content, player } from "../content";
import { type Charm, sunMemory } from "../content/coins";
import { surfacing } from "../content/upgrades";

export interface GameSave extends engine.SaveOf {
  /** The moment, in milliseconds since 1970, up to which production has been paid. */
  paidUntil?: number;
}

export const newSave = (): GameSave => ({ noPoints: 0, boughtBuildings: [], boughtUpgrades: [] });

export const useGame = defineStore("game", () => {
  const save = ref(newSave());

  const production = computed(() => engine.allBuildingPower(save.value));
  const touch = computed(() => engine.mousePower(save.value));
  const ranking = computed(() => engine.rankPurchases(save.value, content, player));
  const advice = computed(() => new Map(ranking.value.map((entry) => [entry.id, entry])));
  const bestBuy = computed(() => ranking.value.find(({ paybackSeconds }) => paybackSeconds !== null)?.id);
  const unlocked = computed(() => engine.getUnlockedUpgrades(save.value, content.upgrades));
  const onSale = computed(() => unlocked.value.filter(({ id }) => !save.value.boughtUpgrades.some((u) => u.id === id)));
  const canSurface = computed(() => engine.getUnlockedUpgrades(save.value, [surfacing]).length > 0);

  const click = () => engine.applyClick(save.value);
  const buyBuilding = (building: engine.Building, quantity: number) =>
    engine.buyBuilding(save.value, building, quantity);
  const buyUpgrade = (upgrade: engine.Upgrade) => engine.buyUpgrade(save.value, upgrade);
  const grant = ({ modifier, rules }: Charm, target: string) => engine.addModifier(save.value, target, modifier, rules);

  function surface(): void {
    const memories = engine.removeModifiers(save.value, "Building", sunMemory.modifier.source);
    engine.prestigeReset(save.value);
    for (let i = 0; i <= memories; i++) grant(sunMemory, "Building");
  }

  return {
    save,
    production,
    touch,
    advice,
    bestBuy,
    onSale,
    canSurface,
    click,
    buyBuilding,
    buyUpgrade,
    grant,
    surface,
  };
});
