<script setup>
import { useRoute } from "#imports";
import { addModifier, buyBuilding, explainPower } from "tickfold/vue";
import { onMounted, ref } from "vue";
import { useGame } from "./stores/game.js";

const game = useGame();
const isHydrated = ref(false);
onMounted(() => (isHydrated.value = true));

if (import.meta.server) {
  const { player, factor } = useRoute().query;
  game.save.noPoints = 100;
  const effects = [{ type: "MulFactor", value: Number(factor) }];
  addModifier(game.save, "Farm", { source: player, effects, duration: { ticks: 600 } });
  void game.power;
  // Lets other requests use the engine between this one's calls.
  await new Promise((resolve) => setTimeout(resolve, 50));
}
</script>

<template>
  <output>{{ explainPower(game.save, "Farm").steps.at(-1).id }} makes {{ game.power }}</output>
  <button :disabled="!isHydrated" @click="buyBuilding(game.save, game.save.boughtBuildings[0])">Buy</button>
</template>
