<script setup lang="ts">
import { formatDuration } from "tickfold";
import { computed } from "vue";
import type { PlanReport } from "#design/goal";

const { report } = defineProps<{ report: PlanReport }>();

const total = computed(() => report.seconds ?? 0);
const percent = (seconds: number) => `${((100 * seconds) / total.value).toFixed(1)}%`;

/** By item, where its purchases fall. Those that share a place are drawn once. */
const marks = computed(() => {
  const places = new Map(report.firstPurchases.map(({ id }) => [id, new Set<string>()]));
  for (const { id, time } of report.purchases) places.get(id)!.add(percent(time));
  return places;
});
</script>

<template>
  <figure>
    <table>
      <thead>
        <tr class="faint">
          <th scope="col">Item</th>
          <th scope="col" class="time">First at</th>
          <th scope="col" class="track">
            <svg role="img" aria-label="Purchases over time">
              <text
                v-for="({ time, seconds }, i) in report.longestWaits"
                :key="i"
                :x="percent(time + seconds / 2)"
                y="75%"
              >
                {{ seconds > total / 50 ? i + 1 : "" }}
              </text>
            </svg>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, time } in report.firstPurchases" :key="id">
          <th scope="row">{{ id }}</th>
          <td class="time">{{ formatDuration(time) }}</td>
          <td class="track">
            <svg aria-hidden="true">
              <rect
                v-for="(wait, rank) in report.longestWaits"
                :key="wait.time"
                :x="percent(wait.time)"
                :width="percent(wait.seconds)"
                :opacity="0.34 - 0.05 * rank"
                height="100%"
              />
              <line v-for="x in marks.get(id)" :key="x" :x1="x" :x2="x" y1="28%" y2="72%" />
              <circle :cx="percent(time)" cy="50%" r="4" />
            </svg>
          </td>
        </tr>
      </tbody>
      <tfoot>
        <tr>
          <td colspan="2" class="time faint">Time played</td>
          <td>
            <div class="axis faint">
              <span v-for="part in [0, 0.5, 1]" :key="part">{{ formatDuration(total * part) }}</span>
            </div>
          </td>
        </tr>
      </tfoot>
    </table>
    <figcaption class="faint">
      <span><b class="first">●</b> First purchase</span>
      <span><b class="later">|</b> Later ones</span>
      <span><b class="wait" /> Longest waits</span>
    </figcaption>
  </figure>
  <ol class="faint" aria-label="Longest waits">
    <li v-for="{ id, time, seconds } in report.longestWaits" :key="time">
      <strong>{{ formatDuration(seconds) }}</strong> for {{ id ?? "the goal" }}, from {{ formatDuration(time) }}
    </li>
  </ol>
</template>

<style scoped>
figure,
ol {
  --wait: #ff9d9d;
  margin-top: 0.4rem;
}
table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.88rem;
}
th {
  font-weight: normal;
  text-align: left;
}
.time {
  padding: 0 0.6rem 0 0.3rem;
  text-align: right;
  white-space: nowrap;
}
.track {
  position: relative;
  width: 65%;
}
tbody .track {
  border-inline: 1px solid var(--faint);
  background: linear-gradient(var(--line), var(--line)) center / 100% 1px no-repeat;
}
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
}
text {
  fill: var(--wait);
  text-anchor: middle;
}
rect {
  fill: var(--wait);
}
line {
  stroke: var(--glow);
}
circle {
  fill: var(--gold);
}
.axis {
  display: flex;
  border-top: 1px solid var(--faint);
  white-space: nowrap;
}
.axis span {
  flex: 1;
  text-align: center;
}
.axis span:first-child {
  text-align: left;
}
.axis span:last-child {
  text-align: right;
}
figcaption {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1rem;
  margin-top: 0.3rem;
}
.first {
  color: var(--gold);
}
.later {
  color: var(--glow);
}
.wait {
  margin-right: 0.3em;
  padding-left: 1em;
  background: var(--wait);
  opacity: 0.3;
}
ol {
  columns: 16rem;
  padding: 0;
  list-style-position: inside;
}
li::marker,
strong {
  color: var(--wait);
}
@media (max-width: 30rem) {
  .track {
    width: 42%;
  }
  text {
    font-size: 0.65rem;
  }
  .axis :nth-child(2) {
    display: none;
  }
}
</style>
