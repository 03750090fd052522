<script setup lang="ts">
import { formatDuration } from "tickfold";
import { computed, ref, shallowRef } from "vue";
import type { Example } from "../examples";
import { useKept } from "../kept";
import { useWorker } from "../use-worker";
import PlanChart from "./PlanChart.vue";
import type { PlanReply, PlanRequest } from "./worker";

/** `contentJson` is absent while the content has problems. */
const { example, contentJson } = defineProps<{ example: Example; contentJson?: string }>();

const goal = useKept(`${example.id}/goal`, example.goal);
const clicksPerSecond = useKept(`${example.id}/clicks`, example.clicksPerSecond);
const effort = ref(1);
const request = computed(() => ({
  contentJson: contentJson ?? "",
  goal: goal.value,
  clicksPerSecond: clicksPerSecond.value || 0,
  effort: effort.value,
}));

const asked = shallowRef<PlanRequest>();
const reply = shallowRef<PlanReply | { state: "cancelled" }>();
const isPlanning = computed(() => reply.value?.state === "planning");
const isOutdated = computed(() => JSON.stringify(asked.value) !== JSON.stringify(request.value));
const refuse = (message: string) => (reply.value = { state: "refused", message });

const planner = useWorker<PlanRequest, PlanReply>(
  () => new Worker(new URL("worker.ts", import.meta.url), { type: "module" }),
  (next) => (reply.value = next),
  refuse,
);

function plan(): void {
  planner.stop();
  asked.value = request.value;
  if (contentJson === undefined) return void refuse("Mend the problems in the content first.");
  reply.value = { state: "planning", fraction: 0, seconds: null };
  planner.start(request.value);
}

function cancel(): void {
  if (!isPlanning.value) return;
  planner.stop();
  reply.value = { state: "cancelled" };
}
</script>

<template>
  <section class="panel" aria-label="Plan">
    <div class="heading"><h2>Plan</h2></div>
    <form @submit.prevent="plan">
      <label class="goal">
        <span class="faint">Goal, as a formula</span>
        <input v-model="goal" required spellcheck="false" autocapitalize="off" autocomplete="off" />
      </label>
      <label>
        <span class="faint">Clicks a second</span>
        <input v-model.number="clicksPerSecond" type="number" min="0" step="any" />
      </label>
      <label>
        <span class="faint">Effort</span>
        <select v-model="effort">
          <option v-for="times in [1, 5, 25]" :key="times" :value="times">×{{ times }}</option>
        </select>
      </label>
      <div class="actions">
        <button>Plan</button>
        <button type="button" :aria-disabled="!isPlanning" @click="cancel">Cancel</button>
      </div>
    </form>

    <p role="status">
      <span v-if="reply?.state === 'planning'">Planning…</span>
      <span v-else-if="reply?.state === 'cancelled'">Cancelled.</span>
      <span v-else-if="reply?.state === 'refused' && !isOutdated" class="bad">{{ reply.message }}</span>
      <span v-else-if="reply?.state !== 'done'" class="faint">Finds the quickest way from a new game to the goal.</span>
      <template v-else>
        <span v-if="reply.report.seconds === null">
          No way to <code>{{ asked?.goal }}</code> was found. It is out of reach, or takes more clicks or effort.
        </span>
        <span v-else>
          <code>{{ asked?.goal }}</code> takes <strong>{{ formatDuration(reply.report.seconds) }}.</strong>
        </span>
        <span v-if="isOutdated" class="outdated"> That was before your last change: plan again.</span>
      </template>
    </p>
    <div v-if="reply?.state === 'planning'">
      <progress :value="reply.fraction" aria-label="Search done" />
      <p class="faint">
        {{ reply.seconds === null ? "No plan yet" : `Best so far: ${formatDuration(reply.seconds)}` }}
      </p>
    </div>
    <PlanChart v-if="reply?.state === 'done' && reply.report.seconds" :report="reply.report" />
  </section>
</template>

<style scoped>
form {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 0.4rem;
  margin-bottom: 0.6rem;
}
label {
  display: grid;
}
.goal {
  flex: 1 1 14rem;
}
input[type="number"] {
  width: 7rem;
}
strong {
  color: var(--glow);
  white-space: nowrap;
}
.outdated {
  color: var(--gold);
}
progress {
  width: 100%;
  accent-color: var(--glow);
}
</style>
