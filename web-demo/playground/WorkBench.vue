<script setup lang="ts">
import { ref } from "vue";
import type { Checked } from "#design/findings";
import ContentPanel from "./editor/ContentPanel.vue";
import type { Example } from "./examples";
import PlanPanel from "./plan/PlanPanel.vue";
import PlayPanel from "./play/PlayPanel.vue";

defineProps<{ example: Example }>();

/** The last content that had no problems. As JSON, it changes only when its meaning may have. */
const contentJson = ref<string>();
const hasProblems = ref(false);

function onChecked({ content }: Checked): void {
  hasProblems.value = !content;
  if (content) contentJson.value = JSON.stringify(content);
}
</script>

<template>
  <main>
    <ContentPanel class="content" :example @checked="onChecked" />
    <PlanPanel id="plan" :example :content-json="hasProblems ? undefined : contentJson" />
    <PlayPanel id="play" :content-json :has-problems />
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 0.75rem;
}
.content {
  height: 75vh;
}
@media (min-width: 60rem) {
  main {
    grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
  }
  .content {
    position: sticky;
    top: 0.75rem;
    /* Its tooltips reach over the other column. */
    z-index: 2;
    grid-row: span 2;
    height: calc(100vh - 5rem);
  }
}
</style>
