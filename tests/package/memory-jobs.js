// Run by memory.test.js, in a process of its own with a capped heap. Prints how far memory grew while a job repeated.
import Decimal from "break_infinity.js";
import * as t from "tickfold/vue";
import { computed, reactive } from "vue";
import { building, effect, farm, game, modifier, upgrade } from "../support/build.js";
import { clicker } from "../support/clicker.js";
import { outcome } from "../support/entries.js";
import { samples } from "../support/generate.js";

const [{ content, save: template }] = await samples(1, clicker({ buildings: 4, upgrades: 6, owned: 6, modifiers: 3 }));
const live = reactive(structuredClone(template));
const rich = reactive({ ...structuredClone(template), noPoints: new Decimal("1e400") });
rich.boughtBuildings[0].baseValue = "1e399";
let buffs = 0;

function tick(save, i) {
  if (i % 100 === 0) t.addModifier(save, "Building", modifier(`one-off ${buffs++}`, 50, { MulFactor: 7 }));
  t.applyGameTick(save);
}

function mustRefuse(call) {
  if (!outcome(call).code) throw new Error(`not refused: ${call}`);
}

const jobs = {
  ticks: (i) => tick(live, i),
  "ticks in Decimals": (i) => tick(rich, i),
  refusals(i) {
    mustRefuse(() => t.allBuildingPower(game([building("Farm", 1, i % 2 ? -i : "3")], content.upgrades)));
  },
  // They share their upgrades, as the requests of a server do.
  saves(i) {
    const save = reactive({
      ...structuredClone({ ...template, boughtUpgrades: [] }),
      boughtUpgrades: [...content.upgrades],
    });
    void computed(() => t.allBuildingPower(save)).value;
    for (let n = 0; n < (i % 10 ? 1 : 10); n++) t.applyGameTick(save);
  },
  limits() {
    const holes = Object.assign([], { length: 2 ** 32 - 1 });
    const shared = effect("Additive", 1, Array.from({ length: 100_000 }).fill("Farm"));
    const wide = upgrade("u", ...Array.from({ length: 50_000 }).fill(shared));
    mustRefuse(() => t.allBuildingPower(game(holes)));
    mustRefuse(() => t.applyGameTick(reactive({ ...farm(), modifiers: { Farm: holes } })));
    mustRefuse(() => t.applyGameTick(reactive({ ...farm(), modifiers: { Farm: Object.assign([], { length: 1e6 }) } })));
    mustRefuse(() => t.loadSave({ ...game(), boughtUpgrades: holes }, content));
    mustRefuse(() => t.allBuildingPower(game([], [wide])));
  },
};

function used() {
  // The second collection waits for the first to finish freeing array buffers.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

const [job, count] = [jobs[process.argv[2]], Number(process.argv[3])];
function repeat(times) {
  for (let i = 0; i < times; i++) {
    // Weak maps keep the size that they reached between collections, which would pass for growth.
    if (i % 10_000 === 0) used();
    job(i);
  }
  return used();
}

const before = repeat(count / 5);
console.log(repeat(count) - before);
