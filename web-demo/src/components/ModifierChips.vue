<script setup lang="ts">
import { getModifierStacks } from "tickfold/vue";
import { computed } from "vue";
import { charmsBySource, TICKS_PER_SECOND } from "../content/coins";
import { formatSeconds } from "../format";
import { useGame } from "../stores/game";

const { target } = defineProps<{ target: string }>();
const game = useGame();
const stacks = computed(() =>
  getModifierStacks(game.save, target).map((stack) => ({ ...stack, ...charmsBySource.get(stack.source) })),
);
</script>

<template>
  <span
    v-for="{ source, count, remainingTicks, name, text, hue } in stacks"
    :key="source"
    class="chip"
    :title="text"
    :style="{ '--hue': hue ?? 220 }"
  >
    {{ count }}× {{ name ?? source }}
    <b v-if="remainingTicks !== null">{{ formatSeconds(remainingTicks / TICKS_PER_SECOND) }}</b>
  </span>
</template>

<style scoped>
.chip {
  display: inline-block;
  padding: 0.05rem 0.55rem;
  border: 1px solid hsl(var(--hue) 70% 55% / 0.6);
  border-radius: 1rem;
  background: hsl(var(--hue) 60% 20% / 0.7);
  color: hsl(var(--hue) 90% 85%);
  font-size: 0.8rem;
}
</style>
