<script setup lang="ts">
import { applyClick } from "tickfold/vue";
import { ref } from "vue";
import { useGame } from "../stores/game";
import { asRate } from "../words";
import CoinChips from "./CoinChips.vue";
import PowerBreakdown from "./PowerBreakdown.vue";
import SurfaceButton from "./SurfaceButton.vue";

const game = useGame();
const sparks = ref<{ id: number; text: string; left: string }[]>([]);
let sparkCount = 0;

function touch(): void {
  const text = `+${asRate(applyClick(game.save))}`;
  sparks.value = [...sparks.value.slice(-7), { id: sparkCount++, text, left: `${25 + 40 * Math.random()}%` }];
}
</script>

<template>
  <section class="panel pearl" aria-label="The pearl">
    <button class="orb" aria-label="Touch the pearl" data-repeats="touch" @click="touch">
      <svg viewBox="0 0 200 200" aria-hidden="true">
        <radialGradient id="nacre" cx="38%" cy="32%" r="75%">
          <stop offset="0" stop-color="#fff" />
          <stop offset="0.45" stop-color="#a5ffee" />
          <stop offset="1" stop-color="#2a8fc4" />
        </radialGradient>
        <path
          class="shell"
          d="M100 156 18 108Q6 80 30 66 32 36 62 36 76 10 100 22q24-12 38 14 30 0 32 30 24 14 12 42z"
        />
        <path class="ribs" d="M100 156 30 66M100 156 62 36M100 156V22M100 156l38-120M100 156l70-90" />
        <circle cx="100" cy="108" r="42" fill="url(#nacre)" />
        <path class="shell" d="M16 134q84 30 168 0-14 52-84 52t-84-52z" />
      </svg>
      <span v-for="{ id, text, left } in sparks" :key="id" class="spark" :style="{ left }">{{ text }}</span>
    </button>
    <PowerBreakdown target="Mouse">{{ asRate(game.touch) }} per touch</PowerBreakdown>
    <CoinChips />
    <SurfaceButton />
  </section>
</template>

<style scoped>
.pearl {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
  text-align: center;
}
@media (min-width: 44rem) and (min-height: 50rem) {
  .pearl {
    position: sticky;
    top: calc(var(--row) + 1.7rem);
  }
}
.orb,
.orb:hover {
  position: relative;
  justify-self: center;
  width: min(100%, 15rem, 25vh);
  padding: 0;
  border: 0;
  border-radius: 50%;
  background: radial-gradient(closest-side, #7df9e133, transparent);
  transition: scale 0.08s;
  user-select: none;
}
.orb:active {
  scale: 0.96;
}
circle {
  filter: drop-shadow(0 0 16px var(--glow));
}
.shell {
  fill: #1b3166;
  stroke: #7a92e8;
  stroke-width: 2;
  stroke-linejoin: round;
}
.ribs {
  stroke: #7a92e866;
  stroke-width: 2;
}
.spark {
  position: absolute;
  top: 35%;
  opacity: 0;
  font-weight: 700;
  text-shadow: 0 0 0.4rem #000;
  white-space: nowrap;
  pointer-events: none;
  animation: rise 0.9s ease-out;
}
@keyframes rise {
  from {
    opacity: 1;
  }
  to {
    translate: 0 -5rem;
  }
}
</style>
