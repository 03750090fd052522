<script setup lang="ts">
import { formatDuration } from "tickfold/vue";
import { computed } from "vue";
import { coinFrom } from "../content";
import { useGame } from "../stores/game";
import { useNotices } from "../stores/notices";

const game = useGame();
const notices = useNotices();
const ofKind = (source: string) => game.caught.filter((modifier) => modifier.source === source);

const chips = computed(() =>
  [...new Set(game.caught.map(({ source }) => source))].map((source) => {
    const [coin, all] = [coinFrom(source), ofKind(source)];
    // Coins of a kind last equally long, so the oldest goes first.
    const left = all[0].remainingSeconds;
    return { source, hue: coin?.hue ?? 220, name: `${all.length}× ${coin?.name ?? source}`, left };
  }),
);

function explain(source: string): string | undefined {
  const [coin, targets] = [coinFrom(source), new Set(ofKind(source).map(({ target }) => target))];
  if (targets.size === 0) return undefined;
  const where = coin?.target ? "" : ` On ${[...targets].join(", ")}.`;
  return `${coin?.name ?? source}: ${coin?.text ?? "from another version of the game."}${where}`;
}
</script>

<template>
  <div class="chips">
    <button
      v-for="{ source, hue, name, left } in chips"
      :key="source"
      class="chip line"
      :style="{ '--hue': hue }"
      @click="notices.tell('chip', () => explain(source))"
    >
      {{ name }} <b v-if="left !== null">{{ formatDuration(left) }}</b>
    </button>
    <p v-if="chips.length === 0" class="faint">Coins turn up beside your glow. Catch one with a press, or with C.</p>
  </div>
</template>

<style scoped>
/* Room for every kind of coin, so that one coming or going moves nothing. */
.chips {
  display: grid;
  grid: auto-flow 1.9rem / repeat(2, minmax(0, 1fr));
  gap: 0.3rem;
  height: 4.1rem;
  overflow-y: auto;
}
p {
  grid-area: 1 / 1 / 3 / 3;
  align-self: center;
}
.chip {
  min-height: 0;
  padding: 0;
  border-color: hsl(var(--hue) 70% 55% / 0.6);
  border-radius: 1rem;
  background: hsl(var(--hue) 60% 20% / 0.7);
  color: hsl(var(--hue) 90% 85%);
  font-size: 0.76rem;
  outline-offset: -2px;
}
</style>
