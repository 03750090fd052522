import { expect, test } from "vitest";
import { runWithHeap } from "../support/child.js";

const script = new URL("memory-jobs.js", import.meta.url);

test.concurrent.each([
  ["ticks", 1_000_000, 64],
  ["ticks in Decimals", 1_000_000, 64],
  ["refusals", 100_000, 64],
  ["saves", 100_000, 128],
  ["limits", 1, 256],
])("memory stays flat over %s × %i, under a cap of %i MB", { timeout: 600_000 }, async (job, count, cap) => {
  expect(await runWithHeap(cap, script, job, count)).toBeLessThan(2 ** 21);
});
