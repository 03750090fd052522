<script setup lang="ts">
import { art } from "../content/art";

const { id } = defineProps<{ id: string }>();
</script>

<template>
  <svg viewBox="0 0 48 48" aria-hidden="true" :style="{ color: `hsl(${art[id][0]} 90% 72%)` }">
    <path :d="art[id][1]" />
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
