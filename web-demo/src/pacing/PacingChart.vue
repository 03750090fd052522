<script setup lang="ts">
import { Chart, LinearScale, LineController, LineElement, LogarithmicScale, PointElement, type Scale } from "chart.js";
import { formatDuration } from "tickfold/vue";
import { onMounted, onUnmounted, useTemplateRef, watchEffect } from "vue";
import { asRate } from "../words";
import type { Forecast } from "./forecast";

Chart.register(LinearScale, LineController, LineElement, LogarithmicScale, PointElement);
Chart.defaults.color = "#9db7cc";
Chart.defaults.borderColor = "#ffffff14";

const { forecast } = defineProps<{ forecast: Forecast }>();
const canvas = useTemplateRef("canvas");
const title = (text: string) => ({ display: true, text, padding: 0 });

/** The library's own ticks pile up when the range is narrow. */
function spreadTicks(scale: Scale): void {
  scale.ticks = [0, 0.25, 0.5, 0.75, 1].map((part) => ({ value: scale.min ** (1 - part) * scale.max ** part }));
}

onMounted(() => {
  const chart = new Chart(canvas.value as HTMLCanvasElement, {
    type: "line",
    data: {
      datasets: [
        { data: forecast.firsts, backgroundColor: "#ffd66e", pointRadius: 4, showLine: false },
        { data: forecast.line, borderColor: "#7df9e1", borderWidth: 2, pointRadius: 0, stepped: true },
      ],
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      events: [],
      scales: {
        x: {
          type: "linear",
          min: 0,
          title: title("Time from now"),
          ticks: { callback: (value) => formatDuration(Number(value)), maxRotation: 0, count: 3 },
        },
        y: {
          type: "logarithmic",
          title: title("Glow per second, log scale"),
          afterBuildTicks: spreadTicks,
          ticks: { callback: (value) => asRate(Number(value)) },
        },
      },
    },
  });
  watchEffect(() => {
    [chart.data.datasets[0].data, chart.data.datasets[1].data] = [forecast.firsts, forecast.line];
    Object.assign(chart.options.scales?.x ?? {}, { max: forecast.seconds });
    chart.update();
  });
  onUnmounted(() => chart.destroy());
});
</script>

<template>
  <canvas ref="canvas" role="img" aria-label="Glow per second over time" />
</template>
