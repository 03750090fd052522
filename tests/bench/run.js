// Prints the tables of docs/performance.md. Each runs in a fresh process or page, so that none warms or pollutes another.
// Usage: npm run bench -- [table…] [--seed N] [--only node|chromium]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build, preview } from "vite";
import { launch } from "../support/browser.js";
import { bundleSize } from "../support/bundle-size.js";

const TABLES = ["powers", "floors", "advice", "boosts", "scale", "functions", "economy", "firstCall"];
const options = { seed: { type: "string", default: "2027" }, only: { type: "string" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const tables = positionals.length > 0 ? positionals : TABLES;
const seed = Number(values.seed);
const moduleOf = (table) => (table === "firstCall" ? "first-call" : "suite");

function print(title, [heading, ...rows]) {
  const text = (cell) =>
    typeof cell === "number" ? cell.toLocaleString("en", { maximumSignificantDigits: 3 }) : (cell ?? "–");
  const lines = [heading, heading.map(() => "---"), ...rows].map((row) => `| ${row.map(text).join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

function inNode() {
  for (const table of tables) {
    const file = new URL(`${moduleOf(table)}.js`, import.meta.url);
    const code = `import { ${table} as run } from "${file}"; console.log(JSON.stringify(await run(${seed})));`;
    const env = { ...process.env, NODE_ENV: "production" };
    const flags = ["--expose-gc", "--max-old-space-size=8192", "--input-type=module", "--eval", code];
    print(`${table}, Node ${process.versions.node}`, JSON.parse(execFileSync(process.execPath, flags, { env })));
  }
}

async function inChromium() {
  const outDir = mkdtempSync(join(tmpdir(), "bench-"));
  const input = ["suite", "first-call"].map((name) => `tests/bench/${name}.js`);
  const rolldownOptions = { input, preserveEntrySignatures: "strict", output: { entryFileNames: "[name].js" } };
  const config = { configFile: false, logLevel: "error", build: { outDir, rolldownOptions }, preview: { port: 0 } };
  await build(config);
  const [server, browser] = [await preview(config), await launch("--js-flags=--expose-gc")];
  for (const table of tables) {
    const page = await browser.newPage();
    const file = `${server.resolvedUrls.local[0]}${moduleOf(table)}.js`;
    await page.goto(file);
    print(
      `${table}, Chromium ${browser.version()}`,
      await page.evaluate(`import("${file}").then((m) => m.${table}(${seed}))`),
    );
    await page.close();
  }
  await Promise.all([browser.close(), server.close()]);
  rmSync(outDir, { recursive: true });
}

console.log(`Seed ${seed}, on ${cpus().length} × ${cpus()[0].model}. Bundle: ${await bundleSize(".")} bytes gzipped.`);
if (values.only !== "chromium") inNode();
if (values.only !== "node") await inChromium();
