<script setup lang="ts">
import { computed, useTemplateRef } from "vue";
import { content } from "../content";
import type { Discovery } from "../content/upgrades";
import { formatNumber } from "../format";
import { useGame } from "../stores/game";
import BestBuy from "./BestBuy.vue";
import CreatureIcon from "./CreatureIcon.vue";

const game = useGame();
const heading = useTemplateRef("heading");
const affordable = computed(() => game.onSale.filter(({ id }) => game.advice.get(id)?.waitSeconds === 0).length);

function buy(upgrade: Discovery): void {
  // The button is about to go, and a keyboard user shouldn't be thrown back to the top of the page.
  if (game.buyUpgrade(upgrade).ok) heading.value?.focus({ preventScroll: true });
}
</script>

<template>
  <section class="panel">
    <div class="heading">
      <h2 ref="heading" tabindex="-1">Discoveries</h2>
      <span class="faint">{{ game.save.boughtUpgrades.length }} of {{ content.upgrades.length }} made</span>
    </div>
    <p v-if="game.onSale.length === 0" class="faint">More lights bring more to discover.</p>
    <ul>
      <!-- They are in order of price, so the affordable ones come first. -->
      <li v-for="(upgrade, i) in game.onSale" :key="upgrade.id">
        <button :aria-disabled="i >= affordable" @click="buy(upgrade)">
          <CreatureIcon :id="upgrade.icon" />
          <span>
            <b>{{ upgrade.id }}</b> <span class="faint">{{ upgrade.text }}</span>
            <BestBuy :id="upgrade.id" />
          </span>
          <b>{{ formatNumber(upgrade.price) }}</b>
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.35rem;
}
button {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0.6rem;
  align-items: center;
  width: 100%;
  text-align: left;
}
button .faint {
  display: block;
}
svg {
  font-size: 0.65rem;
}
</style>
