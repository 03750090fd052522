<script setup lang="ts">
import { getShop } from "tickfold/vue";
import { computed, ref } from "vue";
import { content } from "../content";
import { useGame } from "../stores/game";
import LightRow from "./LightRow.vue";

const QUANTITIES = [1, 10, 100, "max"] as const;
const PREVIEWED = 3;
const lights = Object.freeze({ buildings: content.buildings, upgrades: Object.freeze([]) });

const game = useGame();
const quantity = ref<(typeof QUANTITIES)[number]>(1);
const isSelling = ref(false);

/** A light stays in the save when it is sold or given up, so the list never shrinks. */
const shown = computed(() => {
  const isKnown = ({ id }: { id: string }) => game.save.boughtBuildings.some((light) => light.id === id);
  return content.buildings.findLastIndex(isKnown) + 1 + PREVIEWED;
});
const rows = computed(() => getShop(game.save, lights, { quantity: quantity.value }).slice(0, shown.value));
</script>

<template>
  <section class="panel">
    <div class="heading">
      <h2>Lights</h2>
      <div class="actions">
        <button class="sell" :aria-pressed="isSelling" @click="isSelling = !isSelling">Sell</button>
        <div class="actions" role="group" aria-label="How many">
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
    </div>
    <ul>
      <LightRow v-for="row in rows" :key="row.item.id" :row :selling="isSelling ? quantity : undefined" />
    </ul>
    <p class="faint line">{{ shown < content.buildings.length ? "More wait in the dark." : "That is every light." }}</p>
  </section>
</template>

<style scoped>
.actions button {
  padding-inline: 0.5rem;
}
:deep(.sell[aria-pressed="true"]),
:deep(.sell[aria-disabled="false"]) {
  border-color: #ff8f7a;
  background: #4a1c26;
}
</style>
