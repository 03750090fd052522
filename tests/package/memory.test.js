import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const script = fileURLToPath(new URL("memory-jobs.js", import.meta.url));

test.each([
  ["ticks", 1_000_000, 64],
  ["refusals", 100_000, 64],
  ["saves", 100_000, 128],
  ["limits", 1, 256],
])("memory stays flat over %s × %i, under a cap of %i MB", { timeout: 300_000 }, (job, count, cap) => {
  const flags = ["--expose-gc", `--max-old-space-size=${cap}`];
  const env = { ...process.env, NODE_ENV: "production" };
  const grown = Number(execFileSync(process.execPath, [...flags, script, job, String(count)], { env }));
  expect(grown).toBeLessThan(2 ** 21);
});
