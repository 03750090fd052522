<script setup lang="ts">
import { useObjectUrl } from "@vueuse/core";
import { computed, onMounted, onUnmounted, shallowRef, useTemplateRef, watch } from "vue";
import type { Checked } from "#design/findings";
import type { Example } from "../examples";
import { useKept } from "../kept";
import { createEditor, type Editor } from "./editor";

const MOST_LISTED = 50;

const { example } = defineProps<{ example: Example }>();
const emit = defineEmits<{ checked: [Checked] }>();

const text = useKept(`${example.id}/text`, example.text);
const file = useObjectUrl(computed(() => new Blob([text.value], { type: "application/json" })));
const checked = shallowRef<Checked>({ problems: [], warnings: [] });
const count = computed(() => checked.value.problems.length);
const findings = computed(() => [...checked.value.problems, ...checked.value.warnings].slice(0, MOST_LISTED));
const parent = useTemplateRef("parent");
let editor: Editor;

onMounted(() => {
  editor = createEditor(parent.value!, text.value, {
    onEdit: (edited) => (text.value = edited),
    onChecked: (result) => emit("checked", (checked.value = result)),
  });
});
onUnmounted(() => editor.destroy());
watch(text, (next) => editor.show(next));

function restore(): void {
  if (text.value !== example.text && confirm("Drop your edits to this example?")) text.value = example.text;
}
</script>

<template>
  <section class="panel" aria-label="Content">
    <div class="heading">
      <h2>Content</h2>
      <div class="actions">
        <a :href="file" :download="`${example.id}.json`">Download</a>
        <button :aria-disabled="text === example.text" @click="restore">Drop edits</button>
      </div>
    </div>
    <div ref="parent" class="editor" />
    <p role="status" :class="count > 0 ? 'bad' : 'faint'">
      <template v-if="count === 0">No problems. Ctrl+Space lists the fields that fit.</template>
      <template v-else>{{ count }} {{ count > 1 ? "problems" : "problem" }}</template>
    </p>
    <ul>
      <li v-for="({ place, message }, i) in findings" :key="i">
        <button @click="editor.goTo(place!)">
          <span :class="i < count ? 'bad' : 'warning'">Line {{ place!.line }}:</span> {{ message }}
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
}
a {
  padding: 0.4rem;
}
.editor {
  flex: 1;
  min-height: 0;
  margin-bottom: 0.5rem;
}
ul {
  max-height: 25%;
  overflow-y: auto;
}
li button {
  width: 100%;
  border: 0;
  outline-offset: -2px;
  background: none;
  font-size: 0.88rem;
  text-align: left;
}
.warning {
  color: var(--gold);
}
</style>
