// What only Node can time or weigh: the command, from start to exit, and memory.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as tuned from "tickfold/vue";
import { reactive } from "vue";
import { times } from "../../support/generate.js";
import { clickerOf, SIZES } from "../games.js";
import { bound, vuePage } from "../pages.js";
import { BRIEFLY, sink, time } from "../timing.js";

export const heading = ["in Node", ...Object.keys(SIZES), "10× ÷ late"];
export const isNodeOnly = true;

const row = (measure) => async (seed) => {
  const cells = [];
  for (const size of Object.keys(SIZES)) cells.push(await measure(await clickerOf(seed, size)));
  return [...cells, cells[2] / cells[1]];
};

const command = (name, ...flags) =>
  row(async ({ content }) => {
    const folder = mkdtempSync(join(tmpdir(), "bench-"));
    const file = join(folder, "content.json");
    writeFileSync(file, JSON.stringify(content, undefined, 2));
    try {
      const run = () =>
        execFileSync(process.execPath, ["pkg/dist/command/main.js", name, file, ...flags], { stdio: "pipe" });
      return (await time([run], BRIEFLY))[0] / 1000;
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

/** The heap, and the module's memory. */
function used() {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function kilobytesOfPage({ newSave }) {
  const open = () => vuePage(bound(tuned, reactive(newSave())));
  const kept = [sink.answer, open()];
  const before = used();
  sink.answer = [kept, times(50, open)];
  return (used() - before) / 50 / 1000;
}

export const rows = {
  "`tickfold check`, ms": command("check"),
  "`tickfold plan`, ms": command("plan", "--goal=Points >= 1e6", "--clicks-per-second=3", "--effort=0.1"),
  "A reactive save and its page, KB": row(kilobytesOfPage),
};
