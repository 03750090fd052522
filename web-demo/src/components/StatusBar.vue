<script setup lang="ts">
import { formatAmount } from "tickfold/vue";
import { useGame } from "../stores/game";
import { asRate } from "../words";
import BestBuy from "./BestBuy.vue";
import CoinSlot from "./CoinSlot.vue";
import NoticeLine from "./NoticeLine.vue";

const game = useGame();
</script>

<template>
  <div class="bar">
    <div class="purse">
      <p>
        <span class="line"
          ><strong class="balance">{{ formatAmount(game.save.noPoints, { decimals: 1 }) }}</strong> glow</span
        >
        <span class="line rate">{{ asRate(game.production) }} per second</span>
      </p>
      <CoinSlot />
    </div>
    <BestBuy />
    <NoticeLine />
  </div>
</template>

<style scoped>
.bar {
  position: sticky;
  z-index: 1;
  top: 0;
  display: grid;
  grid-template-columns: var(--columns);
  gap: 0 1rem;
  margin-bottom: 1rem;
  padding: 0.3rem 0.75rem;
  border: 1px solid var(--line);
  border-radius: 1rem;
  background: var(--bar);
  box-shadow: 0 0.3rem 1rem #0008;
}
@media (width < 44rem) {
  .bar {
    margin-inline: -0.75rem;
    border-inline: 0;
    border-radius: 0;
  }
}
@media (60rem <= width < 72rem) {
  .bar {
    grid-template-columns: 18rem repeat(2, minmax(0, 1fr));
  }
}
.purse {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: var(--row);
  line-height: 1.15;
}
.purse p {
  min-width: 0;
}
.balance {
  font-size: 1.8rem;
}
.rate {
  color: var(--glow);
}
</style>
