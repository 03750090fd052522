import { expect, test } from "vitest";
import { version } from "vue";
import { runWithHeap } from "../support/child.js";

const script = new URL("vue-memory-jobs.js", import.meta.url);

test.each(["read", "ticked", "watched"].flatMap((use) => [0, 30].map((live) => [use, live])))(
  "400 saves that share reactive content and were %s are collected, beside %i that are watched and stay right",
  async (use, live) => {
    const { kept, mostRuns, ...rest } = await runWithHeap(256, script, "dropped", use, live);
    expect(rest).toEqual({ version, stale: 0 });
    // The package may hold on to the few that were used last, or to one for each that is live.
    expect(kept).toBeLessThanOrEqual(Math.max(10, live));
    // Once at first, and once for each of ten edits to the content.
    expect(mostRuns).toBe(live && 11);
  },
);

test("300,000 reactive modifiers count, expire and reopen under a heap of 1 GB", { timeout: 300_000 }, async () => {
  expect(await runWithHeap(1024, script, "modifiers", 300_000)).toEqual({
    version,
    first: 300_010,
    last: 150_010,
    points: 450_020,
    reopened: 300_010,
  });
});
