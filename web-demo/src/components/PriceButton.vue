<script setup lang="ts">
defineProps<{ action: string; amount: string; isOpen: boolean; isBest?: boolean }>();
</script>

<template>
  <button :aria-disabled="!isOpen" :class="{ starred: isBest }">
    <small class="line">{{ action }}</small>
    <b class="line">{{ amount }}</b>
  </button>
</template>

<style scoped>
button {
  flex: none;
  width: 5.6rem;
  height: 2.9rem;
  padding: 0;
  line-height: 1.2;
}
</style>
