<script setup lang="ts">
import { getShop } from "tickfold/vue";
import { computed, useTemplateRef } from "vue";
import { discoveries, type Discovery } from "../content";
import { useGame } from "../stores/game";
import { asPrice } from "../words";
import CreatureIcon from "./CreatureIcon.vue";

const shop = Object.freeze({ buildings: Object.freeze([]), upgrades: discoveries });

const game = useGame();
const heading = useTemplateRef("heading");
const rows = computed(() => getShop(game.save, shop));
const made = computed(() => discoveries.filter(game.has));
const levelOf = (item: Discovery) => (game.has(item) ? (game.save.levels[item.id] ?? 1) : 0);

function buy(item: Discovery): void {
  // If the button is about to go, a keyboard user shouldn't be thrown back to the top of the page.
  if (game.buy(item).ok && !rows.value.some((row) => row.item === item)) heading.value?.focus({ preventScroll: true });
}
</script>

<template>
  <section class="panel" aria-label="Discoveries">
    <div class="heading"><h2 ref="heading" tabindex="-1">Discoveries</h2></div>
    <p v-if="rows.length === 0" class="faint">More lights bring more to discover.</p>
    <ul class="offers">
      <li v-for="{ item, ok, costs } in rows" :key="item.id">
        <button
          :class="{ starred: game.bestBuy?.id === item.id }"
          :aria-disabled="!ok"
          :data-repeats="`buy ${item.id}`"
          @click="buy(item)"
        >
          <CreatureIcon v-if="item.icon" :id="item.icon" />
          <span>
            <b>{{ item.id }}</b>
            <span class="faint">{{ item.text }}</span>
            <span v-if="item.maxLevel" class="faint">Level {{ levelOf(item) }} of {{ item.maxLevel }}</span>
          </span>
          <b class="price">{{ asPrice(costs.Points) }}</b>
        </button>
      </li>
    </ul>
    <details class="made">
      <summary class="faint">{{ made.length }} of {{ discoveries.length }} made</summary>
      <ul>
        <li v-for="item in made" :key="item.id">
          {{ item.id }}{{ item.maxLevel ? `, level ${levelOf(item)}` : "" }} <span class="faint">{{ item.text }}</span>
        </li>
      </ul>
    </details>
  </section>
</template>

<style scoped>
.offers {
  display: grid;
  gap: 0.35rem;
}
button {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) 4.2rem;
  gap: 0.5rem;
  align-items: center;
  width: 100%;
  padding-inline: 0.55rem;
  text-align: left;
}
button .faint {
  display: block;
}
.price {
  justify-self: end;
  white-space: nowrap;
}
svg {
  font-size: 0.65rem;
}
.made {
  margin-top: 0.6rem;
}
</style>
