<script setup lang="ts">
import { computed } from "vue";
import { examples } from "./examples";
import { hasStorageFailed, useKept } from "./kept";
import WorkBench from "./WorkBench.vue";

// Two tabs may show two examples.
const chosen = useKept("example", examples[0].id, { listenToStorageChanges: false });
const example = computed(() => examples.find(({ id }) => id === chosen.value) ?? examples[0]);
</script>

<template>
  <header>
    <h1>Tickfold playground</h1>
    <label>
      <span class="faint">Example</span>
      <select v-model="chosen">
        <option v-for="{ id, name } in examples" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <nav>
      <a class="jump" href="#plan">Plan</a>
      <a class="jump" href="#play">Play</a>
      <a href="../">The demo game</a>
    </nav>
  </header>
  <p v-if="hasStorageFailed" class="panel bad" role="alert">
    The browser wouldn't store an edit, so a reload may lose it. Download your content to keep it.
  </p>
  <WorkBench :key="example.id" :example />
</template>

<style>
a {
  color: var(--glow);
}
input:not([type="checkbox"]) {
  width: 100%;
  min-height: 2.2rem;
  padding: 0.3rem 0.6rem;
  border: 1px solid #7df9e155;
  border-radius: 0.55rem;
  background: #030a16;
  color: inherit;
  /* A phone zooms in on a smaller field. */
  font:
    16px ui-monospace,
    monospace;
}
.bad {
  color: #ff9d9d;
}
</style>

<style scoped>
header,
label,
nav {
  display: flex;
  align-items: center;
  gap: 0.5rem 1rem;
}
header,
nav {
  flex-wrap: wrap;
}
header {
  padding: 0.75rem 0;
}
label {
  gap: 0.5rem;
  min-width: 0;
  white-space: nowrap;
}
select {
  min-width: 0;
}
[role="alert"] {
  margin-bottom: 0.75rem;
}
@media (min-width: 60rem) {
  nav {
    margin-left: auto;
  }
  .jump {
    display: none;
  }
}
</style>
