<script setup lang="ts">
import type { SetAside } from "tickfold/runtime/vue";
import { allBuildingPower, evaluate, formatAmount } from "tickfold/vue";
import { computed, useTemplateRef } from "vue";
import type { GameSave } from "../content";
import { useSession } from "../stores/session";
import { asRate } from "../words";

const session = useSession();
const picker = useTemplateRef("picker");
const heading = useTemplateRef("heading");

function describe(save: GameSave): string {
  const [glow, lights, memories] = ["Points", "Building", "memories"].map((name) => formatAmount(evaluate(save, name)));
  return `${glow} glow, ${asRate(allBuildingPower(save))} per second. Lights: ${lights}. Sun Memories: ${memories}.`;
}
const rows = computed(() =>
  session.setAside.map((entry) => ({ entry, text: entry.save ? describe(entry.save) : "A save that won't open." })),
);

async function importChosen(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  if (input.files?.[0]) await session.importFile(input.files[0]);
  input.value = "";
}

/** The row is about to go, and a keyboard user shouldn't be thrown back to the top of the page. */
const keepFocus = () => heading.value?.focus({ preventScroll: true });

function restore(entry: SetAside<GameSave>): void {
  keepFocus();
  void session.restore(entry);
}

function remove(entry: SetAside<GameSave>, text: string): void {
  if (!confirm(`Delete this earlier game for good?\n${text}`)) return;
  keepFocus();
  void session.forget(entry);
}
</script>

<template>
  <section class="panel" aria-label="Saves">
    <div class="heading">
      <h2 ref="heading" tabindex="-1">Saves</h2>
      <div class="actions">
        <button @click="session.runtime.exportFile()">Export</button>
        <button @click="picker?.click()">Import</button>
        <button @click="session.startAfresh()">New game</button>
        <input ref="picker" type="file" hidden @change="importChosen" />
      </div>
    </div>
    <p v-if="session.runtime.status === 'playing'" class="faint">
      {{ session.runtime.problem?.message ?? "The game saves itself." }}
      While you are away, lights gather at half rate for up to a day.
    </p>
    <ul>
      <li v-for="{ entry, text } in rows" :key="entry.key" class="actions">
        <p>
          {{ text }} <span class="faint line">Set aside {{ new Date(entry.setAsideAt).toLocaleString() }}</span>
        </p>
        <button :aria-disabled="!entry.save" @click="restore(entry)">Restore</button>
        <button @click="session.runtime.exportFile('glimmerdeep-earlier.json', entry.text)">Download</button>
        <button @click="remove(entry, text)">Delete</button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  margin-top: 0.6rem;
  padding-top: 0.6rem;
  border-top: 1px solid var(--line);
}
li p {
  width: 100%;
}
</style>
