<script setup lang="ts">
import { computed } from "vue";
import { useNotices } from "../stores/notices";

const notices = useNotices();
const shown = computed(() => notices.newestFirst.at(0));
const waiting = computed(() => notices.newestFirst.length - 1);
</script>

<template>
  <div class="notice" :class="{ isShown: shown }">
    <p role="status">{{ shown?.text }}</p>
    <button v-if="shown" @click="notices.dismiss(shown.topic)">{{ waiting > 0 ? `${waiting} more` : "OK" }}</button>
  </div>
</template>

<style scoped>
/* As tall without a notice as with one, so that none covers or moves a control. */
.notice {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  height: var(--row);
  padding: 0 0.75rem;
  border-radius: 0.7rem;
  background: var(--bar);
  font-size: 0.84rem;
  line-height: 1.2;
}
.isShown {
  background: #0f3d4f;
}
p {
  flex: 1;
  max-height: 100%;
  overflow-y: auto;
}
p:empty::before {
  content: "All is quiet on the sea floor." / "";
  color: var(--faint);
}
button {
  flex: none;
}
@media (width < 60rem) {
  .notice {
    position: fixed;
    inset: auto 0 0;
    border-top: 1px solid var(--line);
    border-radius: 0;
  }
}
</style>
