import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { install, run } from "./projects.js";

test("the tarball's command checks and plans, and the library needs none of the command's packages", () => {
  const folder = install("node");
  const [, $schema] = /"\$schema": "(.+)"/.exec(readFileSync("docs/command.md", "utf8"));
  expect(existsSync(join(folder, $schema))).toBe(true);

  const star = { id: "Star", baseValue: "1e400", basePrice: "1e500" };
  const content = JSON.stringify({ $schema, buildings: [star], upgrades: [], start: { Star: 1 } });
  writeFileSync(join(folder, "content.json"), content);
  writeFileSync(join(folder, "content.ts"), `export const content: object = ${content};`);
  const tickfold = (...args) => run(folder, ["node_modules/.bin/tickfold", ...args]);
  expect(tickfold("check", "content.ts")).toMatch(/^No problems/);
  expect(tickfold("plan", "content.json", "--goal", "Points >= 6e401")).toContain("takes 1m 00s");

  for (const name of ["break_infinity.js", "commander", "fastest-levenshtein", "jiti", "jsonc-parser"]) {
    rmSync(join(folder, "node_modules", name), { recursive: true });
  }
  expect(run(folder, ["node", "--import", "tickfold/runtime", "main.js"])).toBe("60\n");
});
