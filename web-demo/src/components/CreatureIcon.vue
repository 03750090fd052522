<script setup lang="ts">
import { computed } from "vue";
import { content } from "../content";

const { id } = defineProps<{ id: string }>();
const creature = computed(() => content.buildings.find((building) => building.id === id));
</script>

<template>
  <svg viewBox="0 0 48 48" aria-hidden="true" :style="{ color: `hsl(${creature?.hue} 90% 72%)` }">
    <path :d="creature?.art" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 2.9em;
  fill: none;
  stroke: currentColor;
  stroke-width: 2.4;
  stroke-linecap: round;
  stroke-linejoin: round;
  filter: drop-shadow(0 0 0.3em currentColor);
}
</style>
