<script setup lang="ts">
import DiscoveryList from "./components/DiscoveryList.vue";
import FeatList from "./components/FeatList.vue";
import LightList from "./components/LightList.vue";
import NoticeLine from "./components/NoticeLine.vue";
import PearlPanel from "./components/PearlPanel.vue";
import SavePanel from "./components/SavePanel.vue";
import StatusBar from "./components/StatusBar.vue";
import PacingPanel from "./pacing/PacingPanel.vue";
import { useSession } from "./stores/session";

const session = useSession();
const { runtime } = session;
void runtime.start();
</script>

<template>
  <header class="masthead">
    <h1>Glimmerdeep</h1>
    <p class="faint">Light up the sea floor. Every number here comes from Tickfold.</p>
    <a href="./playground/">Playground</a>
    <button v-if="runtime.status === 'playing'" @click="session.loadLateGame()">Jump to a late game</button>
  </header>

  <main v-if="runtime.status === 'playing'">
    <StatusBar />
    <div class="game">
      <PearlPanel />
      <LightList />
      <div class="stack">
        <DiscoveryList />
        <PacingPanel :key="session.opened" />
        <FeatList />
        <SavePanel />
      </div>
    </div>
  </main>

  <main v-else-if="runtime.status === 'failed'" class="gate">
    <section class="panel stack">
      <h2>Your save could not be opened</h2>
      <p>{{ runtime.problem?.message }}</p>
      <p class="faint">Nothing has been written over it. If you open another game, it is set aside first.</p>
      <div><button @click="runtime.start()">Try again</button></div>
    </section>
    <SavePanel v-if="!runtime.problem?.code.startsWith('STORAGE')" />
    <NoticeLine />
  </main>

  <main v-else-if="runtime.status === 'elsewhere'" class="panel gate">
    <h2>Glimmerdeep is open in another tab</h2>
    <p>Close that one, and the game goes on here.</p>
    <div><button @click="runtime.takeOver()">Play here instead</button></div>
  </main>
</template>

<style>
/* What the keyboard moves to stays clear of the bar and the notice. */
html {
  scroll-padding: calc(2 * var(--row) + 1.5rem) 0 calc(var(--row) + 0.5rem);
}
@media (width < 23rem) {
  html:root {
    font-size: 14px;
  }
}
</style>

<style scoped>
.masthead {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0.25rem 1rem;
  padding: 0.75rem 0;
}
.masthead p {
  flex: 1 1 16rem;
}
a {
  color: var(--glow);
}
main {
  --columns: minmax(0, 1fr);
}
.game {
  display: grid;
  gap: 1rem;
  align-items: start;
  grid-template-columns: var(--columns);
}
@media (min-width: 44rem) {
  main {
    --columns: 18rem minmax(0, 1fr);
  }
  .game .stack {
    grid-column: 2;
  }
}
@media (min-width: 72rem) {
  main {
    --columns: 19rem minmax(0, 1.15fr) minmax(0, 1fr);
  }
  .game .stack {
    grid-column: 3;
  }
}
.stack,
.gate {
  display: grid;
  gap: 1rem;
  grid-template-columns: minmax(0, 1fr);
}
.gate {
  max-width: 36rem;
  margin: 3rem auto;
}
.gate .notice:not(.isShown) {
  opacity: 0;
}
</style>
