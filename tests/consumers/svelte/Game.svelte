<script>
  import { onMount } from "svelte";
  import { applyClick, buyBuilding, buyUpgrade, formatAmount, getShop } from "tickfold";
  import { createGame } from "tickfold/runtime";
  import { content } from "./content.js";

  const game = createGame({ content, key: "farm" });
  onMount(() => {
    game.start();
    return game.stop;
  });
  const shop = $derived(getShop($game.save, content));
  const buy = (item) => game.act("baseValue" in item ? buyBuilding : buyUpgrade, item);
</script>

<main>
  <p role="alert">{$game.problem?.message}</p>
  <output>{formatAmount($game.save.noPoints, { decimals: 0 })}</output>
  <button onclick={() => game.act(applyClick)}>Dig</button>
  {#each shop as { item, ok, costs } (item.id)}
    <button disabled={!ok} onclick={() => buy(item)}>{item.id}: {formatAmount(costs.Points, { rounding: "up" })}</button>
  {/each}
</main>
