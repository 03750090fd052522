<script setup lang="ts">
import { computed } from "vue";
import { formatSeconds } from "../format";
import { useGame } from "../stores/game";

const { id } = defineProps<{ id: string }>();
const game = useGame();
const payback = computed(() => game.bestBuy === id && formatSeconds(game.advice.get(id)?.paybackSeconds ?? null));
</script>

<template>
  <span v-if="payback" class="best">★ Best buy · pays back in {{ payback }}</span>
</template>

<style scoped>
.best {
  display: block;
  color: var(--gold);
  font-size: 0.82rem;
  font-weight: 600;
}
</style>
