import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("string enums, readonly arrays and extra fields fit without a cast", { timeout: 60_000 }, () => {
  const { stdout, status } = spawnSync("node_modules/.bin/tsc", ["-p", "tests/types"], { encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

test("the declarations carry the Rust doc comments, and no any", () => {
  const files = readdirSync("pkg/dist", { recursive: true }).filter((file) => file.endsWith(".d.ts"));
  const text = files.map((file) => readFileSync(`pkg/dist/${file}`, "utf8")).join("\n");
  expect(text).toContain("What one unit makes per second, before upgrades.");
  expect(text.replaceAll(/\/\*[^]*?\*\//g, "")).not.toMatch(/\bany\b/);
});
