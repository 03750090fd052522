// Tickfold beside the alternatives. Each function returns a table: its heading row, then its rows.
import { Boost } from "emath.js";
import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { computed, reactive } from "vue";
import { building, deepFreeze, doubler, game, modifier } from "../support/build.js";
import * as foldPerRead from "./fold-per-read.js";
import { gameOf, pageOf, SIZES } from "./games.js";
import { expectSame, time } from "./timing.js";
import { TunedAdvisor } from "./tuned-advice.js";
import * as tunedJs from "./tuned-powers.js";

// Each returns one step. Steps undo each other, so every round times the same game.
const jobs = {
  frame(engine, data) {
    const { save, total } = pageOf(engine, data);
    return () => (engine.applyGameTick(save), total.value);
  },
  "buy a building"(engine, data) {
    const { save, render } = pageOf(engine, data);
    let [bought, change] = [save.boughtBuildings[1], -1];
    return () => ((bought.amount += change *= -1), render());
  },
  "buy an upgrade"(engine, data) {
    const { save, render } = pageOf(engine, data);
    let has = false;
    return () => {
      has = !has;
      if (has) save.boughtUpgrades.push(doubler("new", "building 2"));
      else save.boughtUpgrades.pop();
      return render();
    };
  },
  "plain call": (engine, data) => () => engine.allBuildingPower(data),
  "plain call, another save each time"(engine, data) {
    const saves = [data, { ...data, boughtUpgrades: data.boughtUpgrades.toReversed() }];
    return () => engine.allBuildingPower(saves.reverse()[0]);
  },
};

export function powers(seed) {
  const rows = Object.keys(SIZES).flatMap((size) =>
    Object.entries(jobs).map(([job, prepare]) => {
      // One read of a large game would take the fold minutes.
      const engines = [
        job.startsWith("plain") ? plain : tuned,
        size.includes("large") ? undefined : foldPerRead,
        tunedJs,
      ];
      const steps = engines.map((engine) => engine && prepare(engine, gameOf(seed, size, { modifiers: 0 }).save));
      expectSame(job, ...steps.filter(Boolean).map((step) => step()));
      const [ours, fold, js] = time(steps);
      return [size, job, ours, fold, js, fold && fold / ours, js / ours];
    }),
  );
  return [["game", "job", "Tickfold µs", "fold µs", "tuned JS µs", "× fold", "× tuned JS"], ...rows];
}

function adviceTimes(seed) {
  const { save, content } = gameOf(seed, "late", { modifiers: 0, upgrades: 100 });
  const [clicks, seconds] = [3, 365 * 86_400];
  const compiled = new TunedAdvisor(save, content, clicks);
  const [held, frozen] = [pageOf(tuned, structuredClone(save)).save, deepFreeze(structuredClone(content))];
  const totalGain = (ranking) => ranking.reduce((sum, { gain }) => sum + gain, 0);
  let [bought, change] = [held.boughtBuildings[1], -1];
  const rankKept = () => compiled.rank(save.noPoints);
  const races = {
    "`rankPurchases`, both from plain objects": [
      () => plain.rankPurchases(save, content, { clicksPerSecond: clicks }),
      () => new TunedAdvisor(save, content, clicks).rank(save.noPoints),
    ],
    "`rankPurchases` in Vue after a purchase, JS compiled beforehand": [
      () => ((bought.amount += change *= -1), tuned.rankPurchases(held, frozen, { clicksPerSecond: clicks })),
      rankKept,
    ],
    "`rankPurchases` in Vue after a tick, JS compiled beforehand": [
      () => (held.noPoints++, tuned.rankPurchases(held, frozen, { clicksPerSecond: clicks })),
      rankKept,
    ],
    "a year of `simulate`": [
      () => plain.simulate(game(), content, { seconds, clicksPerSecond: clicks }).purchases,
      () => new TunedAdvisor(game(), content, clicks).simulate(seconds),
    ],
  };
  const [rankings, , , runs] = Object.values(races).map((steps) => steps.map((step) => step()));
  expectSame("gains", ...rankings.map(totalGain));
  expectSame("purchases", ...runs.map(({ length }) => length));
  expectSame("final production", ...runs.map((purchases) => purchases.at(-1).production));
  return Object.entries(races).map(([job, steps]) => [job, ...time(steps)]);
}

/** The mean of five contents, because the mix of effects moves these more than it moves the other figures. */
export function advice(seed) {
  const runs = [0, 1, 2, 3, 4].map((offset) => adviceTimes(seed + offset));
  const rows = runs[0].map(([job], row) => {
    const [ours, js] = [1, 2].map((column) => runs.reduce((sum, run) => sum + run[row][column], 0) / runs.length);
    return [job, ours, js, js / ours];
  });
  return [["job", "Tickfold µs", "tuned JS µs", "× tuned JS"], ...rows];
}

export function boosts() {
  const rows = [10, 10_000].flatMap((count) => {
    const [save, boost] = [reactive(game([building("Farm", 10, 1)])), new Boost(10)];
    const boostOf = (id) => ({ id, value: (input) => input.mul(1.0001) });
    for (let i = 0; i < count; i++) tuned.addModifier(save, "Farm", modifier("coin", null, { MulFactor: 1.0001 }));
    boost.setBoost(Array.from({ length: count }, (_, i) => boostOf(`coin ${i}`)));
    const { render } = pageOf(tuned, save);
    const reads = [() => tuned.allBuildingPower(save), () => boost.calculate().toNumber()];
    const changes = [
      () => {
        tuned.addModifier(save, "Farm", modifier("new", null, { MulFactor: 1.0001 }));
        render();
        tuned.removeModifiers(save, "Farm", "new");
        render();
      },
      () => (boost.setBoost(boostOf("new")), reads[1](), boost.removeBoost("new"), reads[1]()),
    ];
    expectSame("boosts", ...reads.map((read) => read()));
    return Object.entries({ read: reads, "add, read, remove, read": changes }).map(([job, steps]) => {
      const [ours, theirs] = time(steps);
      return [String(count), job, ours, theirs, theirs / ours];
    });
  });
  return [["modifiers on one target", "job", "Tickfold µs", "`Boost` µs", "× `Boost`"], ...rows];
}

/** Engines that do no arithmetic at all, and only what Vue asks of any engine for the job. */
export function floors(seed) {
  const counts = new WeakMap();
  const lastUpgrade = (save) => {
    const read = () =>
      JSON.stringify(save.boughtUpgrades.at(-1).id === "new" && save.boughtUpgrades.at(-1).effects).length;
    if (!counts.has(save)) counts.set(save, computed(read));
    return counts.get(save).value;
  };
  const moved = (save) => save.boughtBuildings[1].amount;
  const floorOf = (total, each) => ({ allBuildingPower: total, mousePower: total, getBoughtBuildingPower: each });
  const idle = {
    "buy a building": floorOf(moved, (_, { id, amount }) => id.length + amount),
    "buy an upgrade": floorOf(lastUpgrade, (_, { id }) => id.length),
  };
  const rows = Object.entries(idle).map(([job, floor]) => {
    const steps = [floor, tuned, tunedJs].map((engine) =>
      jobs[job](engine, gameOf(seed, "late", { modifiers: 0 }).save),
    );
    return [job, ...time(steps)];
  });
  return [["job", "Vue alone µs", "Tickfold µs", "tuned JS µs"], ...rows];
}
