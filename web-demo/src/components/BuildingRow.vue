<script setup lang="ts">
import { getBoughtBuildingPower, getBuildingPriceForQuantity, getMaxAffordable } from "tickfold/vue";
import { computed } from "vue";
import type { Creature } from "../content/buildings";
import { formatNumber } from "../format";
import { useGame } from "../stores/game";
import BestBuy from "./BestBuy.vue";
import CreatureIcon from "./CreatureIcon.vue";
import ModifierChips from "./ModifierChips.vue";
import PowerBreakdown from "./PowerBreakdown.vue";

const { building, quantity } = defineProps<{ building: Creature; quantity: number | "max" }>();
const game = useGame();
const owned = computed(() => game.save.boughtBuildings.find(({ id }) => id === building.id)?.amount ?? 0);
const power = computed(() => getBoughtBuildingPower(game.save, building));
const affordable = computed(() => getMaxAffordable(game.save, building));
const units = computed(() => (quantity === "max" ? affordable.value || 1 : quantity));
const price = computed(() => getBuildingPriceForQuantity(game.save, building, units.value));
</script>

<template>
  <li :aria-label="building.id">
    <CreatureIcon :id="building.id" :class="{ dim: owned === 0 }" />
    <div>
      <p class="actions">
        <b :title="building.blurb">{{ building.id }}</b>
        <span v-if="owned > 0" class="owned">{{ owned }}</span>
        <ModifierChips :target="building.id" />
      </p>
      <BestBuy :id="building.id" />
    </div>
    <button
      :aria-label="`Buy ${units} ${building.id} for ${formatNumber(price)}`"
      :aria-disabled="affordable < units"
      @click="game.buyBuilding(building, units)"
    >
      <small>Buy {{ units }}</small>
      <b>{{ formatNumber(price) }}</b>
    </button>
    <PowerBreakdown v-if="owned > 0" class="detail" :target="building.id"
      >{{ formatNumber(power) }} per second</PowerBreakdown
    >
    <p v-else class="detail faint">{{ building.blurb }}</p>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) 6.2rem;
  gap: 0 0.7rem;
  align-items: start;
  padding: 0.45rem 0;
  border-top: 1px solid var(--line);
}
svg {
  grid-area: 1 / 1 / 3;
}
.detail {
  grid-area: 2 / 2;
}
/* The summary stays where it is, and the table spreads under the picture and the button. */
.detail :deep(table) {
  width: calc(100% + 10.3rem);
  margin: 0.6rem 0 0 -3.4rem;
}
.dim {
  opacity: 0.4;
}
.owned {
  color: var(--glow);
}
button {
  grid-area: 1 / 3 / 3;
  display: grid;
  padding-inline: 0;
  line-height: 1.2;
}
</style>
