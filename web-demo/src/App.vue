<script setup lang="ts">
import { defineAsyncComponent } from "vue";
import BuildingList from "./components/BuildingList.vue";
import DriftingCoin from "./components/DriftingCoin.vue";
import NoticeList from "./components/NoticeList.vue";
import PearlPanel from "./components/PearlPanel.vue";
import SavePanel from "./components/SavePanel.vue";
import UpgradeList from "./components/UpgradeList.vue";
import { download } from "./save/text";
import { useSession } from "./stores/session";

const PacingChart = defineAsyncComponent(() => import("./components/PacingChart.vue"));
const session = useSession();
void session.start();
</script>

<template>
  <header class="masthead">
    <h1>Glimmerdeep</h1>
    <p class="faint">Light up the sea floor. Every number here comes from Tickfold.</p>
    <button v-if="session.status.is === 'playing'" @click="session.loadLateGame()">Jump to a late game</button>
  </header>
  <NoticeList />

  <main v-if="session.status.is === 'playing'" class="game">
    <PearlPanel />
    <BuildingList />
    <div class="stack">
      <UpgradeList />
      <PacingChart />
      <SavePanel />
    </div>
    <DriftingCoin />
  </main>

  <main v-else-if="session.status.is === 'broken'" class="panel gate">
    <h2>Your save could not be opened</h2>
    <p>{{ session.status.why }}</p>
    <p class="faint">It is still in this browser, exactly as it was.</p>
    <div class="actions">
      <button @click="download('glimmerdeep-unopened.json', session.status.text)">Download it</button>
      <button @click="session.startAfresh()">Set it aside and start a new game</button>
    </div>
  </main>

  <main v-else-if="session.status.is === 'unsupported'" class="panel gate">
    <h2>The game can't keep a save here</h2>
    <p>It needs browser storage, and an https or localhost address.</p>
    <p class="faint">{{ session.status.why }}</p>
  </main>

  <main v-else class="panel gate late">
    <h2>Glimmerdeep is open in another tab</h2>
    <p>Close that one, and the game goes on here.</p>
  </main>
</template>

<style scoped>
.masthead {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0.25rem 1rem;
  padding: 1rem 0;
}
.masthead p {
  flex: 1 1 16rem;
}
.game {
  display: grid;
  gap: 1rem;
  align-items: start;
  grid-template-columns: minmax(0, 1fr);
}
@media (min-width: 44rem) {
  .game {
    grid-template-columns: 17rem minmax(0, 1fr);
  }
  .stack {
    grid-column: 2;
  }
}
@media (min-width: 72rem) {
  .game {
    grid-template-columns: 19rem minmax(0, 1.25fr) minmax(0, 1fr);
  }
  .stack {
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
/* The only tab waits for its lock too, but only for a moment. */
.late {
  animation: appear 0.2s 0.5s both;
}
</style>
