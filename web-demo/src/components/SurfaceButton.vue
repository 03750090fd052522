<script setup lang="ts">
import { evaluate, getOffer, newSave } from "tickfold/vue";
import { computed } from "vue";
import { content, memoryBonus, surface } from "../content";
import { useGame } from "../stores/game";
import { asFigure } from "../words";

const game = useGame();
const offer = computed(() => getOffer(game.save, surface));
const now = computed(() => game.save.resources.memories);
const next = computed(() => now.value + offer.value.grants.memories);

const bonusOf = (memories: number) => evaluate({ ...newSave(content), resources: { memories } }, memoryBonus);
const change = computed(() => [
  `Sun Memories ${asFigure(now.value)} → ${asFigure(next.value)}`,
  `Every light ×${asFigure(bonusOf(now.value))} → ×${asFigure(bonusOf(next.value))}`,
]);

function ask(): void {
  const question = ["Give up your glow, lights, discoveries and coins? Feats stay.", ...change.value].join("\n");
  if (offer.value.ok && confirm(question)) game.buy(surface);
}
</script>

<template>
  <button class="surface" :aria-disabled="!offer.ok" @click="ask">
    <b>Surface</b>
    <small v-for="line in change" :key="line" class="line">{{ line }}</small>
    <small class="faint line">{{ offer.ok ? "A brighter dive earns more" : `First: ${surface.text}` }}</small>
  </button>
</template>
