<script setup lang="ts">
import { computed, ref } from "vue";
import { content } from "../content";
import { useGame } from "../stores/game";
import BuildingRow from "./BuildingRow.vue";

const QUANTITIES = [1, 10, 100, "max"] as const;
const PREVIEWED = 3;

const game = useGame();
const quantity = ref<(typeof QUANTITIES)[number]>(1);
const shown = computed(() => {
  const isSeen = ({ id }: { id: string }) => id === game.bestBuy || game.save.boughtBuildings.some((b) => b.id === id);
  return content.buildings.findLastIndex(isSeen) + 1 + PREVIEWED;
});
</script>

<template>
  <section class="panel">
    <div class="heading">
      <h2>Lights</h2>
      <div class="actions" role="group" aria-label="How many to buy">
        <button
          v-for="choice in QUANTITIES"
          :key="choice"
          :aria-pressed="choice === quantity"
          @click="quantity = choice"
        >
          {{ choice === "max" ? "Max" : `×${choice}` }}
        </button>
      </div>
    </div>
    <ul>
      <BuildingRow v-for="building in content.buildings.slice(0, shown)" :key="building.id" :building :quantity />
    </ul>
    <p v-if="shown < content.buildings.length" class="faint">
      {{ content.buildings.length - shown }} more wait in the dark.
    </p>
  </section>
</template>
