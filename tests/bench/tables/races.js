// Tickfold beside code that is written by hand for one game.
import * as jobs from "../jobs.js";
import { planning } from "../planning.js";
import { race } from "../timing.js";

export const heading = ["job", "Tickfold µs", "tuned JS µs", "× tuned JS", "× simple JS"];

const row = (job, size) => async (seed) => {
  const [ours, tuned, simple] = await race(await job(seed, size));
  return [ours, tuned, tuned / ours, simple && simple / ours];
};

export const rows = {
  "A frame in Vue, small clicker": row(jobs.vueFrame, "small"),
  "A frame in Vue": row(jobs.vueFrame, "late"),
  "`buyBuilding` in Vue": row(jobs.vueBuilding, "late"),
  "`buyUpgrade` in Vue": row(jobs.vueUpgrade, "late"),
  "A frame without Vue": row(jobs.plainFrame, "late"),
  "A frame of the chain": row(jobs.chainFrame),
  "A day away in the chain, with autobuyers": row(jobs.chainDay),
  "`rankPurchases` after a purchase": row(jobs.ranking, "late"),
  "A year of `simulate`": row(jobs.simulation, "late"),
  "`planPurchases` to equally good plans": row(planning, "late"),
};
