<script setup lang="ts">
import { addModifier, getBoughtBuildingPower } from "tickfold/vue";
import { onUnmounted, ref } from "vue";
import { type Coin, coins, content } from "../content";
import { useGame } from "../stores/game";
import { NEWS_MS } from "../stores/notices";
import { useSession } from "../stores/session";
import { asRate } from "../words";

const FIRST_MS = 8000;
const SHOWN_MS = 14_000;
const GAP_MS = 20_000;

const game = useGame();
const session = useSession();
const isThere = ref(false);
let timer = setTimeout(appear, FIRST_MS);
onUnmounted(() => clearTimeout(timer));

const purse = coins.flatMap((coin) => Array<Coin>(coin.chances).fill(coin));
const pick = <T,>(items: readonly T[]): T => items[Math.floor(Math.random() * items.length)];

function appear(): void {
  isThere.value = true;
  timer = setTimeout(vanish, SHOWN_MS);
}

function vanish(): void {
  clearTimeout(timer);
  isThere.value = false;
  timer = setTimeout(appear, GAP_MS * (0.5 + Math.random()));
}

function gauge(target: string): [name: string, value: string] {
  if (target === "Mouse") return ["glow per touch", asRate(game.touch)];
  if (target === "Building") return ["glow per second", asRate(game.production)];
  return [`${target}'s glow per second`, asRate(getBoughtBuildingPower(game.save, target))];
}

function catchIt(): void {
  if (!isThere.value) return;
  vanish();
  const coin = pick(purse);
  const lit = game.save.boughtBuildings.filter(({ amount }) => amount > 0);
  const target = coin.target ?? (lit.length > 0 ? pick(lit) : content.buildings[0]).id;
  const [, before] = gauge(target);
  addModifier(game.save, target, coin.modifier, coin.rules);
  const [name, after] = gauge(target);
  const text = `${coin.name}: ${before === after ? coin.text : `${name} went from ${before} to ${after}.`}`;
  const isLive = () => game.caught.some(({ source }) => source === coin.modifier.source);
  session.tellOfThisGame("coin", () => (isLive() ? text : undefined), NEWS_MS);
}

function onKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  if (key.toLowerCase() === "c" && !ctrlKey && !metaKey && !altKey) catchIt();
}
addEventListener("keydown", onKey);
onUnmounted(() => removeEventListener("keydown", onKey));
</script>

<template>
  <!-- A place of its own: a coin that drifted over the shop would turn a late press into a purchase. -->
  <button aria-label="Catch the coin" aria-keyshortcuts="c" :aria-disabled="!isThere" @click="catchIt">
    <span aria-live="polite"><span v-if="isThere" class="coin" role="img" aria-label="A coin">C</span></span>
  </button>
</template>

<style scoped>
button,
button[aria-disabled] {
  flex: none;
  width: 3.1rem;
  height: 3.1rem;
  padding: 0;
  border: 1px dashed #ffd66e44;
  border-radius: 50%;
  background: none;
}
.coin {
  display: grid;
  place-content: center;
  aspect-ratio: 1;
  border: 4px double #8a6410;
  border-radius: 50%;
  background: radial-gradient(circle at 35% 30%, #fff6cf, var(--gold) 45%, #c9921c);
  box-shadow: 0 0 1.4rem #ffd66eaa;
  color: #6b4a05;
  font:
    700 1.4rem Georgia,
    serif;
  animation: sway 1.2s ease-in-out infinite alternate;
}
@keyframes sway {
  from {
    rotate: -14deg;
  }
  to {
    rotate: 14deg;
  }
}
</style>
