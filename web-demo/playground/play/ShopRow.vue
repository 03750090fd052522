<script setup lang="ts">
import type { Row } from "./view";

const { id, isOk } = defineProps<{ id: string } & Omit<Row, "key">>();
const emit = defineEmits<{ act: [id: string]; toggle: [id: string, isOpen: boolean] }>();
</script>

<template>
  <li :aria-label="name">
    <details @toggle="emit('toggle', id, ($event.target as HTMLDetailsElement).open)">
      <summary>
        {{ name }} <b>{{ amount }}</b>
        <span class="note faint">{{ note }}</span>
      </summary>
      <p v-if="explained && terms" class="faint">{{ action }}: {{ terms }}</p>
      <table v-for="{ title, lines } in explained" :key="title">
        <caption>
          {{
            title
          }}
        </caption>
        <tbody>
          <tr v-for="({ cause, working, operation, result }, i) in lines" :key="i">
            <th scope="row">
              {{ cause }} <span class="faint">{{ working }}</span>
            </th>
            <td>{{ operation }}</td>
            <td>{{ result }}</td>
          </tr>
        </tbody>
      </table>
    </details>
    <button
      v-if="action"
      :aria-disabled="!isOk"
      :aria-label="`${name}: ${action}. ${terms ?? ''}`"
      @click="isOk && emit('act', id)"
    >
      <span>{{ action }}</span>
      <small>{{ terms }}</small>
    </button>
  </li>
</template>

<style scoped>
li {
  --button: var(--button-width, min(17rem, 48%));
  --height: 2.7rem;
  position: relative;
  border-top: 1px solid var(--line);
}
/* A closed row has one height whatever its figures, so that no button moves. An open one shows all of its text. */
summary {
  padding: 0.25rem 0;
  outline-offset: -2px;
  cursor: pointer;
}
li:has(button) summary {
  min-height: calc(var(--height) + 0.5rem);
  margin-right: calc(var(--button) + 0.4rem);
}
details:not([open]) :is(summary, .note),
button > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
li:has(button) .note,
button > * {
  display: block;
}
.note {
  margin-left: 0.9rem;
}
b,
td:last-child {
  color: var(--glow);
}
button {
  position: absolute;
  top: 0.25rem;
  right: 0;
  width: var(--button);
  height: var(--height);
  padding: 0 0.4rem;
  outline-offset: -2px;
  line-height: 1.2;
}
table {
  width: 100%;
  margin: 0.3rem 0 0.5rem;
  border-collapse: collapse;
  font-size: 0.84rem;
}
caption {
  color: var(--gold);
}
caption,
th {
  font-weight: normal;
  text-align: left;
}
td {
  width: 5em;
  padding-left: 0.6rem;
  text-align: right;
  white-space: nowrap;
}
/* Two lines for the costs. */
@media (max-width: 30rem) {
  li {
    --height: 3.5rem;
  }
  button > small {
    max-height: 2.4em;
    white-space: normal;
  }
}
</style>
