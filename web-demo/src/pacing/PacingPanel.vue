<script setup lang="ts">
import { formatDuration, toStoredSave } from "tickfold/vue";
import { defineAsyncComponent, onUnmounted, reactive, shallowRef } from "vue";
import { useGame } from "../stores/game";
import type { Forecast } from "./forecast";

const PacingChart = defineAsyncComponent(() => import("./PacingChart.vue"));
const HORIZONS = { "an hour": 3600, "a day": 86_400, "a month": 30 * 86_400 };
const TOUCHES = { "no touches": 0, "2 touches a second": 2, "5 touches a second": 5 };
const REFRESH_MS = 1000;

const game = useGame();
const player = reactive({ seconds: HORIZONS["a day"], clicksPerSecond: 0 });
const forecast = shallowRef<Forecast>();

// One question at a time, and another soon after each answer, so that the forecast is always from about now.
const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
let timer: number | undefined;
function ask(): void {
  if (document.hidden) timer = setTimeout(ask, REFRESH_MS);
  else worker.postMessage([toStoredSave(game.save), { ...player }]);
}
worker.addEventListener("message", ({ data }: MessageEvent<Forecast>) => {
  forecast.value = data;
  timer = setTimeout(ask, REFRESH_MS);
});
ask();
onUnmounted(() => (clearTimeout(timer), worker.terminate()));
</script>

<template>
  <section class="panel pacing" aria-label="Pacing">
    <div class="heading">
      <h2>Pacing</h2>
      <div class="actions faint">
        <select v-model="player.seconds" aria-label="How far ahead">
          <option v-for="(value, name) in HORIZONS" :key="name" :value>{{ name }}</option>
        </select>
        <select v-model="player.clicksPerSecond" aria-label="How often you touch">
          <option v-for="(value, name) in TOUCHES" :key="name" :value>{{ name }}</option>
        </select>
      </div>
    </div>
    <div class="plot">
      <PacingChart v-if="forecast?.line.length" :forecast />
      <p v-else-if="forecast" class="faint">Nothing glows yet. Touch the pearl until you can buy a light.</p>
    </div>
    <p class="faint">
      <span class="curve">The line</span> is your glow per second if you always take the best buy, from now. Each
      gridline is the same multiple of the one below. <span class="dot">A dot</span> is the first of a new light. Timed
      coins, new coins and surfacing are left out.
    </p>
    <ul class="outlook faint">
      <li v-if="forecast" class="line">{{ forecast.purchases }} purchases in {{ formatDuration(forecast.seconds) }}</li>
      <li v-for="{ id, x } in forecast?.firsts.slice(0, 2)" :key="id" class="line">
        <span class="dot" aria-hidden="true">●</span> {{ id }} {{ x > 0 ? `in ${formatDuration(x)}` : "now" }}
      </li>
    </ul>
  </section>
</template>

<style scoped>
.plot {
  position: relative;
  height: 14rem;
}
.plot p {
  padding-top: 4rem;
  text-align: center;
}
.curve {
  color: var(--glow);
}
.dot {
  color: var(--gold);
}
select {
  padding-inline: 0.3rem;
}
.outlook {
  height: 3lh;
  margin-top: 0.4rem;
  color: inherit;
}
</style>
