<script setup lang="ts">
import { explainPower } from "tickfold/vue";
import { computed, nextTick, ref, useTemplateRef } from "vue";
import { useGame } from "../stores/game";
import { describeStep } from "../words";

const { target } = defineProps<{ target: string; about?: string }>();
const game = useGame();
const isOpen = ref(false);
const box = useTemplateRef("box");
const lines = computed(() => explainPower(game.save, target).steps.map(describeStep));

/** It keeps the height that it opened with, so that a line coming or going moves nothing below. */
async function onToggle(event: Event): Promise<void> {
  isOpen.value = (event.target as HTMLDetailsElement).open;
  await nextTick();
  box.value?.style.setProperty("height", `${box.value.offsetHeight + 1}px`);
}
</script>

<template>
  <details @toggle="onToggle">
    <summary class="faint line"><slot /></summary>
    <div v-if="isOpen" ref="box" class="steps">
      <p v-if="about" class="faint">{{ about }}</p>
      <table>
        <tbody>
          <tr v-for="({ cause, working, operation, result }, i) in lines" :key="i">
            <th scope="row">
              {{ cause }} <span v-if="working" class="faint">{{ working }}</span>
            </th>
            <td>{{ operation }}</td>
            <td>{{ result }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </details>
</template>

<style scoped>
.steps {
  margin-top: 0.3rem;
  overflow-y: auto;
}
table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.84rem;
}
th {
  font-weight: normal;
  text-align: left;
}
th span {
  display: inline-block;
  font-size: 0.78rem;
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
  vertical-align: baseline;
}
</style>
