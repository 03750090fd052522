// Run by vue-memory.test.js, in a process of its own. Prints what a job found, and the version of Vue that it ran on.
import { setImmediate } from "node:timers/promises";
import * as t from "tickfold/vue";
import { effectScope, reactive, toRaw, version, watchEffect } from "vue";
import { building, doubler, farm, game, json, modifier } from "../support/build.js";

const plough = reactive(doubler("plough", "Farm"));
const sharingSave = (amount) => reactive(game([building("Farm", 1, amount)], [plough]));

/** A save with a page that shows its power. */
function open(amount) {
  const page = { save: sharingSave(amount), scope: effectScope(), runs: 0 };
  const show = () => ((page.shown = t.allBuildingPower(page.save)), page.runs++);
  page.scope.run(() => watchEffect(show, { flush: "sync" }));
  return page;
}

const uses = {
  read: () => ((save) => (t.allBuildingPower(save), save))(sharingSave(1)),
  ticked() {
    const save = sharingSave(1);
    t.addModifier(save, "Farm", modifier("rain", 1000, { MulFactor: 2 }));
    for (let i = 0; i < 100; i++) {
      t.applyGameTick(save);
      t.allBuildingPower(save);
    }
    return save;
  },
  watched() {
    const { save, scope } = open(1);
    t.applyGameTick(save);
    scope.stop();
    return save;
  },
};

const jobs = {
  async dropped(use, liveCount) {
    const pages = Array.from({ length: Number(liveCount) }, (_, i) => open(i + 1));
    const dropped = [];
    let stale = 0;
    for (let i = 1; i <= 400; i++) {
      dropped.push(new WeakRef(toRaw(uses[use]())));
      if (i % 40 > 0) continue;
      plough.effects[0].value = i;
      stale += pages.filter(({ shown }, at) => shown !== (at + 1) * i).length;
    }
    // A weak reference holds its target until the task ends.
    await setImmediate();
    globalThis.gc();
    const mostRuns = Math.max(0, ...pages.map(({ runs }) => runs));
    return { kept: dropped.filter((save) => save.deref()).length, stale, mostRuns };
  },
  modifiers(count) {
    const list = Array.from({ length: Number(count) }, (_, i) => modifier("coin", i % 2 ? null : 60, { FlatFps: 1 }));
    const save = reactive({ ...farm(), modifiers: { Farm: list.map((it) => ({ ...it, createdAtTick: 0 })) }, tick: 0 });
    const shown = [];
    watchEffect(() => shown.push(t.allBuildingPower(save)), { flush: "sync" });
    const content = { buildings: [{ id: "Farm", baseValue: 10, basePrice: 10 }], upgrades: [] };
    const reopened = t.allBuildingPower(t.loadSave(json(t.toStoredSave(save)), content).save);
    const { points } = t.applyGameTick(save, { ticks: 120 });
    return { first: shown[0], last: shown.at(-1), points, reopened };
  },
};

const [job, ...args] = process.argv.slice(2);
console.log(JSON.stringify({ version, ...(await jobs[job](...args)) }));
