<script setup lang="ts">
import { useTemplateRef } from "vue";
import { download } from "../save/text";
import type { SetAside } from "../save/storage";
import { useSession } from "../stores/session";

const session = useSession();
const picker = useTemplateRef("picker");

async function importChosen(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  if (input.files?.[0]) await session.importFile(input.files[0]);
  input.value = "";
}

function remove(entry: SetAside): void {
  if (confirm("Delete this earlier game for good?")) session.forget(entry);
}
</script>

<template>
  <section class="panel">
    <div class="heading">
      <h2>Saves</h2>
      <div class="actions">
        <button @click="session.exportFile()">Export</button>
        <button @click="picker?.click()">Import</button>
        <button @click="session.startAfresh()">New game</button>
        <input ref="picker" type="file" hidden @change="importChosen" />
      </div>
    </div>
    <p class="faint">The game saves itself. While it is closed, lights gather at half rate for up to a day.</p>
    <ul>
      <li v-for="entry in session.setAside" :key="entry.key" class="actions">
        <span class="faint">Set aside {{ entry.when.toLocaleString() }}</span>
        <button @click="session.restore(entry)">Restore</button>
        <button @click="download('glimmerdeep-earlier.json', entry.text)">Download</button>
        <button @click="remove(entry)">Delete</button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  margin-top: 0.5rem;
}
li span {
  flex-basis: 100%;
}
</style>
