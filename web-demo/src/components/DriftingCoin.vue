<script setup lang="ts">
import { onUnmounted, ref } from "vue";
import { content } from "../content";
import { purse } from "../content/coins";
import { useGame } from "../stores/game";
import { useNotices } from "../stores/notices";

const FIRST_MS = 8000;
const SHOWN_MS = 14_000;
const GAP_MS = 20_000;

const game = useGame();
const notices = useNotices();
const place = ref<{ left: string; top: string }>();
let timer = setTimeout(appear, FIRST_MS);
onUnmounted(() => clearTimeout(timer));

const pick = <T,>(items: readonly T[]): T | undefined => items[Math.floor(Math.random() * items.length)];

function appear(): void {
  notices.dismiss("coin");
  place.value = { left: `${5 + 75 * Math.random()}%`, top: `${12 + 45 * Math.random()}%` };
  timer = setTimeout(vanish, SHOWN_MS);
}

function vanish(): void {
  clearTimeout(timer);
  place.value = undefined;
  timer = setTimeout(appear, GAP_MS * (0.5 + Math.random()));
}

function catchIt(): void {
  const coin = pick(purse);
  if (!place.value || !coin) return;
  const target = coin.target ?? (pick(game.save.boughtBuildings) ?? content.buildings[0]).id;
  game.grant(coin, target);
  notices.tell("coin", `${coin.name}: ${coin.target ? "" : `${target} `}${coin.text}.`);
  vanish();
}

function onKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
  if (key === "c" && !ctrlKey && !metaKey) catchIt();
}
addEventListener("keydown", onKey);
onUnmounted(() => removeEventListener("keydown", onKey));
</script>

<template>
  <div class="layer" aria-live="polite">
    <button
      v-if="place"
      :style="place"
      aria-label="Catch the coin"
      aria-keyshortcuts="c"
      title="Click, or press C"
      @click="catchIt"
    >
      C
    </button>
  </div>
</template>

<style scoped>
.layer {
  position: fixed;
  z-index: 3;
  inset: 0;
  pointer-events: none;
}
button,
button:hover {
  position: absolute;
  width: 3.6rem;
  height: 3.6rem;
  border: 4px double #8a6410;
  border-radius: 50%;
  background: radial-gradient(circle at 35% 30%, #fff6cf, var(--gold) 45%, #c9921c);
  box-shadow: 0 0 2rem #ffd66eaa;
  color: #6b4a05;
  font:
    700 1.5rem Georgia,
    serif;
  pointer-events: auto;
  animation:
    appear 0.6s,
    sink 14s linear;
}
@keyframes sink {
  to {
    translate: 0 7rem;
  }
}
</style>
