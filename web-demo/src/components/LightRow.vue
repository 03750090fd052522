<script setup lang="ts">
import { formatAmount, loadSave, sellBuilding, type ShopRow, toStoredSave } from "tickfold/vue";
import { computed, ref, watch } from "vue";
import { content, type Light } from "../content";
import { useGame } from "../stores/game";
import { asPrice, asRate } from "../words";
import CreatureIcon from "./CreatureIcon.vue";
import PowerBreakdown from "./PowerBreakdown.vue";
import PriceButton from "./PriceButton.vue";

const { row, selling } = defineProps<{ row: ShopRow<Light>; selling?: number | "max" }>();
const game = useGame();
const id = computed(() => row.item.id);
const price = computed(() => asPrice(row.costs.Points));
const toSell = computed(() => Math.max(1, selling === "max" ? row.owned : Math.min(selling ?? 1, row.owned)));
const refund = ref("");

/** The quote is the same sale, made in a copy. */
function quote(): void {
  if (!selling) return;
  const sale = sellBuilding(loadSave(toStoredSave(game.save), content).save, row.item, toSell.value);
  refund.value = formatAmount(sale.ok ? sale.refund.Points : 0);
}
// Not a computed, which would copy the game whenever the balance moves.
watch([() => selling, () => row.owned], quote, { immediate: true });
</script>

<template>
  <li :aria-label="id">
    <CreatureIcon :id :class="{ dim: row.owned === 0 }" />
    <p class="name">
      <b class="line">{{ id }}</b> <span v-if="row.owned > 0" class="owned">{{ row.owned }}</span>
    </p>
    <PriceButton
      v-if="selling"
      class="sell"
      :action="`Sell ${toSell}`"
      :amount="`+${refund}`"
      :is-open="row.owned > 0"
      :aria-label="`Sell ${toSell} ${id} for ${refund}`"
      :data-repeats="`sell ${id}`"
      @click="sellBuilding(game.save, row.item, toSell)"
    />
    <PriceButton
      v-else
      :action="`Buy ${row.quantity}`"
      :amount="price"
      :is-open="row.ok"
      :is-best="row.quantity === 1 && game.bestBuy?.id === id"
      :aria-label="`Buy ${row.quantity} ${id} for ${price}`"
      :data-repeats="`buy ${id}`"
      @click="game.buy(row.item, row.quantity)"
    />
    <PowerBreakdown class="detail" :target="id" :about="row.item.text">
      {{ row.owned > 0 ? `${asRate(row.power ?? 0)} per second` : `${asRate(row.unitPower ?? 0)}/s each` }}
    </PowerBreakdown>
  </li>
</template>

<style scoped>
li {
  position: relative;
  display: grid;
  grid-template: 1.45rem auto / 2.4rem minmax(0, 1fr) auto;
  gap: 0 0.5rem;
  align-items: start;
  padding: 0.45rem 0;
  border-top: 1px solid var(--line);
}
li > svg {
  grid-area: 1 / 1 / 3;
  width: 100%;
  margin-top: 0.25rem;
}
.name {
  display: flex;
  gap: 0.4rem;
}
.detail {
  grid-area: 2 / 2;
}
/* The summary stays where it is, and the rest spreads under the picture and the button. */
.detail :deep(.steps) {
  margin: 0.6rem -6.1rem 0 -2.9rem;
}
.dim {
  opacity: 0.4;
}
.owned {
  flex: none;
  color: var(--glow);
}
button {
  grid-area: 1 / 3 / 3;
}
/* The count goes under the picture, to leave the name its room. */
@media (width < 26rem) {
  li > svg {
    margin-top: -0.2rem;
  }
  .name {
    font-size: 0.92rem;
  }
  .owned {
    position: absolute;
    top: 2.5rem;
    left: 0;
    width: 2.4rem;
    font-size: 0.85rem;
    text-align: center;
  }
}
</style>
