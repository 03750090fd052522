<script setup lang="ts">
import {
  Chart,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  type Scale,
  Tooltip,
} from "chart.js";
import {
  allBuildingPower,
  loadSave,
  simulate,
  type SimulatedPurchase,
  tickModifiers,
  toStoredSave,
} from "tickfold/vue";
import { computed, onMounted, onUnmounted, ref, shallowRef, useTemplateRef, watch } from "vue";
import { content, player } from "../content";
import { TICKS_PER_SECOND } from "../content/coins";
import { formatNumber, formatSeconds } from "../format";
import { useGame } from "../stores/game";

Chart.register(LinearScale, LineController, LineElement, LogarithmicScale, PointElement, Tooltip);
Chart.defaults.color = "#9db7cc";
Chart.defaults.borderColor = "#ffffff14";

const HORIZONS = { "an hour": 3600, "a day": 86_400, "a month": 30 * 86_400 };

const game = useGame();
const canvas = useTemplateRef("canvas");
const seconds = ref(HORIZONS["a day"]);
const purchases = shallowRef<SimulatedPurchase[]>([]);
let chart: Chart<"line"> | undefined;

/** The first purchase of each building that the player doesn't have yet. */
const firsts = computed(() =>
  content.buildings
    .filter(({ id }) => !game.save.boughtBuildings.some((bought) => bought.id === id))
    .flatMap(({ id }) => purchases.value.find((purchase) => purchase.id === id) ?? []),
);

function draw(): void {
  // A copy whose passing buffs have run out, so that catching a coin doesn't redraw the future.
  const { save } = loadSave(toStoredSave(game.save), content);
  tickModifiers(save, HORIZONS["a month"] * TICKS_PER_SECOND);
  const run = simulate(save, content, { ...player, seconds: seconds.value });
  purchases.value = run.purchases;
  if (!chart) return;
  const point = ({ time, production }: SimulatedPurchase) => ({ x: time, y: production });
  const [start, end] = [
    { x: 0, y: allBuildingPower(save) },
    { x: run.seconds, y: allBuildingPower(run.save) },
  ];
  chart.data.datasets[0].data = [start, ...run.purchases.map(point), end].filter(({ y }) => y > 0);
  chart.data.datasets[1].data = firsts.value.map(point);
  Object.assign(chart.options.scales?.x ?? {}, { max: seconds.value });
  Object.assign(chart.options.scales?.x?.ticks ?? {}, { stepSize: seconds.value / 6 });
  chart.update();
}

/** The library's own ticks pile up when the range is narrow. */
function spreadTicks(scale: Scale): void {
  scale.ticks = [0, 0.25, 0.5, 0.75, 1].map((part) => ({ value: scale.min ** (1 - part) * scale.max ** part }));
}

onMounted(() => {
  chart = new Chart(canvas.value as HTMLCanvasElement, {
    type: "line",
    data: {
      datasets: [
        { data: [], borderColor: "#7df9e1", borderWidth: 2, pointRadius: 0, pointHitRadius: 0, stepped: true },
        { data: [], backgroundColor: "#ffd66e", pointRadius: 4, pointHitRadius: 10, showLine: false },
      ],
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      scales: {
        x: { type: "linear", min: 0, ticks: { callback: (value) => formatSeconds(Number(value)) } },
        y: {
          type: "logarithmic",
          afterBuildTicks: spreadTicks,
          ticks: { callback: (value) => formatNumber(Number(value)) },
        },
      },
      plugins: {
        tooltip: {
          filter: ({ datasetIndex }) => datasetIndex === 1,
          callbacks: { title: () => "", label: ({ dataIndex }) => `First ${firsts.value[dataIndex].id}` },
        },
      },
    },
  });
  draw();
});
onUnmounted(() => chart?.destroy());
// Not on the balance, which would simulate a whole game in every frame.
watch([seconds, () => game.production, () => game.touch], draw);
</script>

<template>
  <section class="panel">
    <div class="heading">
      <h2>Pacing</h2>
      <label class="faint">
        Always buying the best, for
        <select v-model="seconds">
          <option v-for="(value, name) in HORIZONS" :key="name" :value>{{ name }}</option>
        </select>
      </label>
    </div>
    <div class="plot"><canvas ref="canvas" role="img" aria-label="Glow per second over time" /></div>
    <p class="faint pacing">
      {{ purchases.length }} purchases.
      <template v-for="{ id, time } in firsts.slice(0, 3)" :key="id"
        >First {{ id }} in {{ formatSeconds(time) }}.
      </template>
    </p>
  </section>
</template>

<style scoped>
.plot {
  position: relative;
  height: 12rem;
}
</style>
