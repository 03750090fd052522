<script setup lang="ts">
import { formatDuration, getOffer } from "tickfold/vue";
import { computed } from "vue";
import { market } from "../content";
import { useGame } from "../stores/game";
import { asPrice } from "../words";
import PriceButton from "./PriceButton.vue";

const game = useGame();
const item = computed(() => [...market.buildings, ...market.upgrades].find(({ id }) => id === game.bestBuy?.id));
const offer = computed(() => item.value && getOffer(game.save, item.value));
</script>

<template>
  <section v-if="item && offer && game.bestBuy?.paybackSeconds != null" class="best" aria-label="Best buy">
    <p>
      <b class="line">★ {{ item.id }}</b>
      <span class="line">Best buy, repaid in {{ formatDuration(game.bestBuy.paybackSeconds) }}</span>
      <span class="line faint">no touches or timed coins</span>
    </p>
    <PriceButton
      :action="offer.waitSeconds ? `In ${formatDuration(offer.waitSeconds)}` : 'Buy 1'"
      :amount="asPrice(game.bestBuy.price)"
      :is-open="offer.ok"
      :aria-label="`Take the best buy: 1 ${item.id} for ${asPrice(game.bestBuy.price)}`"
      :data-repeats="`best ${item.id}`"
      @click="game.buy(item)"
    />
  </section>
  <p v-else class="best faint">Nothing on sale would add to your glow.</p>
</template>

<style scoped>
.best {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.4rem;
  height: var(--row);
}
.best p {
  min-width: 0;
  line-height: 1.2;
}
b {
  color: var(--gold);
}
p span {
  font-size: 0.8rem;
}
</style>
