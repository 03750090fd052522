// How costs grow with ten times the content, and with many modifiers.
import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { reactive } from "vue";
import { modifier } from "../../support/build.js";
import { clickerOf } from "../games.js";
import * as jobs from "../jobs.js";
import { bound, vuePage } from "../pages.js";
import { race, time } from "../timing.js";

export const heading = ["job, late → 10×", "from µs", "to µs", "growth", "growth of tuned JS"];

const raced = (job) => async (seed) => {
  const [from, fromTuned] = await race((await job(seed, "late")).slice(0, 2));
  const [to, toTuned] = await race((await job(seed, "10×")).slice(0, 2));
  return [from, to, to / from, toTuned / fromTuned];
};

/** `jobOf` gives a contender for each of two clickers. */
const between = (clickers, jobOf) => async (seed) => {
  const [from, to] = await time(await Promise.all(clickers.map((it) => clickerOf(seed, ...it).then(jobOf))));
  return [from, to, to / from];
};

const onPage = (act) => (clicker) => {
  const save = reactive(clicker.newSave());
  const draw = vuePage(bound(tuned, save));
  return () => (act(save), draw());
};

const onNewSave = (hold, act) => (clicker) => {
  let save;
  return { prepare: () => void (save = hold(clicker.newSave())), step: () => act(save) };
};

const blink = modifier("blink", 1, { MulFactor: 2 });
const withModifiers = [1, 10_000].map((modifiers) => ["10×", { modifiers }]);
const expiring = [
  ["late", { modifiers: 500, minTicks: 1e5 }],
  ["10×", { modifiers: 5000, minTicks: 1e5 }],
];

export const rows = {
  "A frame in Vue": raced(jobs.vueFrame),
  "`buyBuilding` in Vue": raced(jobs.vueBuilding),
  "`buyUpgrade` in Vue": raced(jobs.vueUpgrade),
  "A frame without Vue": raced(jobs.plainFrame),
  "`rankPurchases` after a purchase": raced(jobs.ranking),
  "An hour of `simulate`": raced((seed, size) => jobs.simulation(seed, size, 3600)),
  "The first read of a reactive save": between([["late"], ["10×"]], onNewSave(reactive, tuned.allBuildingPower)),
  "A day away, 400 expiries → 4,000": between(
    expiring,
    onNewSave(
      (save) => save,
      (save) => plain.applyOfflineProgress(save, 864e5),
    ),
  ),
  "A frame in Vue at 10×, 1 modifier → 10,000": between(withModifiers, onPage(tuned.applyGameTick)),
  "The same with a buff that comes and goes": between(
    withModifiers,
    onPage((save) => (tuned.addModifier(save, "building 1", blink), tuned.applyGameTick(save))),
  ),
};
