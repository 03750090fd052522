<script setup lang="ts">
import { explainPower, type Step } from "tickfold/vue";
import { computed, ref } from "vue";
import { charmsBySource } from "../content/coins";
import { formatNumber } from "../format";
import { useGame } from "../stores/game";

const { target } = defineProps<{ target: string }>();
const game = useGame();
const isOpen = ref(false);
const steps = computed(() => (isOpen.value ? explainPower(game.save, target).steps : []));
const percent = new Intl.NumberFormat("en", { style: "percent", signDisplay: "always" });

function cause({ cause, id, count }: Step): string {
  if (cause === "modifier") return `${count}× ${charmsBySource.get(id)?.name ?? id}`;
  if (cause === "upgrade") return count === null ? id : `${id} (${formatNumber(count)} counted)`;
  return cause === "base" ? "Base" : "Owned";
}

function operation({ operation, value }: Step): string {
  if (operation === "addPercent") return percent.format(value);
  return { set: "", add: value < 0 ? "" : "+", multiply: "×" }[operation] + formatNumber(value);
}
</script>

<template>
  <details @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary class="faint"><slot /></summary>
    <table>
      <tbody>
        <tr v-for="(step, i) in steps" :key="i">
          <th scope="row">
            {{ cause(step) }}
            <span v-if="step.changedBy.length > 0" class="faint">raised by {{ step.changedBy.join(", ") }}</span>
          </th>
          <td>{{ operation(step) }}</td>
          <td>{{ formatNumber(step.result) }}</td>
        </tr>
      </tbody>
    </table>
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
}
table {
  width: 100%;
  margin-top: 0.3rem;
  border-collapse: collapse;
  font-size: 0.84rem;
}
th {
  font-weight: normal;
  text-align: left;
}
td {
  padding-left: 0.6rem;
  text-align: right;
  white-space: nowrap;
}
td:last-child {
  color: var(--glow);
}
tr {
  border-top: 1px solid var(--line);
}
</style>
