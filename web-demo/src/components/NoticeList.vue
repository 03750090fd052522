<script setup lang="ts">
import { useNotices } from "../stores/notices";

const notices = useNotices();
</script>

<template>
  <div class="notices" role="status">
    <p v-for="[topic, { text, isError }] in notices.byTopic" :key="topic" class="panel" :class="{ isError }">
      <span>{{ text }}</span>
      <button aria-label="Dismiss" @click="notices.dismiss(topic)">✕</button>
    </p>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 2;
  bottom: 0.75rem;
  left: 0.75rem;
  display: grid;
  gap: 0.4rem;
  max-width: min(26rem, 100vw - 1.5rem);
}
p {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.7rem;
  padding: 0.5rem 0.5rem 0.5rem 0.9rem;
  border-color: var(--glow);
  background: #0a2a3f;
}
span {
  max-height: 30vh;
  overflow: auto;
}
.isError {
  border-color: #ff8f7a;
  background: #3a1620;
}
</style>
