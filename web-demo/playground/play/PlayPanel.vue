<script setup lang="ts">
import { useTimeoutFn } from "@vueuse/core";
import type { Content } from "tickfold";
import { computed, ref, shallowRef, watch } from "vue";
import { useWorker } from "../use-worker";
import ShopRow from "./ShopRow.vue";
import type { Choices, View } from "./view";
import type { Move, Opening, PlayReply } from "./worker";

const SKIPS = { "a minute": 60, "an hour": 3600, "a day": 86_400 };
const QUANTITIES = [1, 10, "max"] as const;

const { contentJson } = defineProps<{ contentJson?: string; hasProblems: boolean }>();

const choices = shallowRef<Choices>({ quantity: 1, isAutobuying: false, open: [] });
const view = shallowRef<View>();
const problem = ref("");
const isBusy = ref(false);
const silence = useTimeoutFn(() => (isBusy.value = true), 2000, { immediate: false });
let stored: string | undefined;

function onReply(reply: PlayReply): void {
  isBusy.value = false;
  silence.start();
  if ("problem" in reply) problem.value = reply.problem;
  else [view.value, stored] = [reply.view, reply.stored];
}

const game = useWorker<Opening | Move, PlayReply>(
  () => new Worker(new URL("worker.ts", import.meta.url), { type: "module" }),
  onReply,
  (message) => (problem.value = message),
);

function open(from?: string): void {
  [stored, problem.value] = [from, ""];
  if (contentJson) game.start({ contentJson, stored, choices: choices.value });
}

/** A game goes on through a change of numbers or formulas. With other items or another start, it is another game. */
const outline = computed(() => {
  const { start, resources, buildings = [], upgrades = [] }: Content = JSON.parse(contentJson ?? "{}");
  return JSON.stringify([start, resources, [buildings, upgrades].map((items) => items.map(({ id }) => id))]);
});
watch([() => contentJson, outline], ([, now], [, before]) => open(now === before ? stored : undefined));

function choose(changes: Partial<Choices>): void {
  choices.value = { ...choices.value, ...changes };
  game.send({ choices: choices.value });
}

function toggle(key: string, isOpen: boolean): void {
  const others = choices.value.open.filter((it) => it !== key);
  choose({ open: isOpen ? [...others, key] : others });
}

const buy = (id: string) => game.send({ buy: id });
const click = () => game.send({ click: true });
</script>

<template>
  <section class="panel" aria-label="Play">
    <div class="heading">
      <h2>Play</h2>
      <div class="actions">
        <button v-for="(skip, name) in SKIPS" :key="name" @click="game.send({ skip })">Skip {{ name }}</button>
        <button @click="open()">New game</button>
      </div>
    </div>
    <p role="status" class="bad">
      <template v-if="problem">{{ problem }}</template>
      <template v-else-if="isBusy">The engine is still at work. New game stops it.</template>
      <template v-else-if="hasProblems">
        {{ view ? "This is the last content that had no problems." : "Mend the problems in the content to play it." }}
      </template>
    </p>
    <template v-if="view">
      <ul class="currencies" aria-label="Currencies">
        <ShopRow v-for="{ key, ...row } in view.currencies" :id="key" :key v-bind="row" @act="click" @toggle="toggle" />
      </ul>
      <div class="heading choices">
        <div class="actions" role="group" aria-label="Quantity to buy">
          <button
            v-for="quantity in QUANTITIES"
            :key="quantity"
            :aria-pressed="quantity === choices.quantity"
            @click="choose({ quantity })"
          >
            {{ quantity === "max" ? "Max" : `×${quantity}` }}
          </button>
        </div>
        <label class="faint">
          <input
            type="checkbox"
            :checked="choices.isAutobuying"
            @change="choose({ isAutobuying: !choices.isAutobuying })"
          />
          Autobuy all but resets
        </label>
      </div>
      <div v-for="(rows, name) in { Buildings: view.buildings, Upgrades: view.upgrades }" :key="name">
        <h3 v-if="rows.length > 0" class="faint">{{ name }}</h3>
        <ul :aria-label="name">
          <ShopRow v-for="{ key, ...row } in rows" :id="key" :key v-bind="row" @act="buy" @toggle="toggle" />
        </ul>
      </div>
    </template>
  </section>
</template>

<style scoped>
.choices {
  margin: 0.6rem 0 0;
}
.currencies {
  --button-width: min(17rem, 30%);
  position: sticky;
  top: 0;
  z-index: 1;
  max-height: 35vh;
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
  background: #051426;
}
/* The keyboard's focus must not end up under the currencies. */
.currencies ~ * :deep(*) {
  scroll-margin-top: 35vh;
}
h3 {
  margin: 0.6rem 0 0.2rem;
}
label {
  padding: 0.4rem 0;
}
</style>
