<script setup lang="ts">
import { evaluate } from "tickfold/vue";
import { computed } from "vue";
import { featBonus, feats } from "../content";
import { useGame } from "../stores/game";
import { asFigure } from "../words";

const game = useGame();
const bonus = computed(() => asFigure(evaluate(game.save, featBonus)));
</script>

<template>
  <section class="panel" aria-label="Feats">
    <div class="heading">
      <h2>Feats</h2>
      <span class="faint">Every light ×{{ bonus }}</span>
    </div>
    <details>
      <summary class="faint">{{ feats.filter(game.has).length }} of {{ feats.length }} won</summary>
      <ul>
        <li v-for="feat in feats" :key="feat.id" :class="{ won: game.has(feat) }">
          <span role="img" :aria-label="game.has(feat) ? 'Won' : 'Not won'">{{ game.has(feat) ? "✓" : "·" }}</span>
          <p>
            {{ feat.id }} <small class="faint">{{ feat.text }}</small>
          </p>
        </li>
      </ul>
    </details>
  </section>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 1.2rem 1fr;
  margin-top: 0.3rem;
  line-height: 1.25;
}
small {
  display: block;
}
.won {
  color: var(--gold);
}
</style>
