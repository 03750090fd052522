// The shape of the tables that time a job through each entry, at each size.
import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { reactive } from "vue";
import { SIZES } from "./games.js";
import { BRIEFLY, time } from "./timing.js";

const ENTRIES = { plain: { t: plain, hold: (save) => save }, Vue: { t: tuned, hold: reactive } };

export const columns = Object.keys(ENTRIES).flatMap((entry) => [
  ...Object.keys(SIZES).map((size) => `${entry}: ${size}`),
  "10× ÷ late",
]);

/** `jobs` has a function by name that makes a contender out of what `setUp(seed, size, { entry, t, hold })` gives. */
export function gridOf(setUp, jobs) {
  const row = (job) => async (seed) => {
    const cells = [];
    for (const [entry, way] of Object.entries(ENTRIES)) {
      for (const size of Object.keys(SIZES))
        cells.push(...(await time([job(await setUp(seed, size, { entry, ...way }))], BRIEFLY)));
      cells.push(cells.at(-1) / cells.at(-2));
    }
    return cells;
  };
  return Object.fromEntries(Object.entries(jobs).map(([name, job]) => [name, row(job)]));
}
