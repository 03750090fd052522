// Prints tables as Markdown. Each row runs in a fresh process and a fresh page, so that none warms or pollutes another.
// Usage: npm run bench -- [table…] [--row TEXT] [--seed N] [--only node|chromium]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { build, preview } from "vite";
import { launch } from "../support/browser.js";
import { bundleSize } from "../support/bundle-size.js";

/** The tables of docs/performance.md. */
const USUAL = ["races", "floors", "start"];
const TABLES = readdirSync("tests/bench/tables").map((file) => basename(file, ".js"));

const text = { type: "string" };
const options = { seed: { ...text, default: "2027" }, only: text, row: { ...text, default: "" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const seed = Number(values.seed);

async function load(name) {
  if (!TABLES.includes(name)) throw new Error(`there is no table "${name}". There are: ${TABLES.join(", ")}`);
  const url = new URL(`tables/${name}.js`, import.meta.url);
  return { name, url, ...(await import(url)) };
}

/** Code that works out one row. */
const codeOf = (url, row) => `import("${url}").then(({ rows }) => rows[${JSON.stringify(row)}](${seed}))`;

const node = {
  title: `Node ${process.versions.node}`,
  run({ url }, row) {
    const flags = [
      "--expose-gc",
      "--input-type=module",
      "--eval",
      `console.log(JSON.stringify(await ${codeOf(url, row)}))`,
    ];
    return JSON.parse(execFileSync(process.execPath, flags, { env: { ...process.env, NODE_ENV: "production" } }));
  },
};

async function openChromium(tables) {
  const outDir = mkdtempSync(join(tmpdir(), "bench-"));
  const input = tables.map(({ name }) => `tests/bench/tables/${name}.js`);
  const rolldownOptions = { input, preserveEntrySignatures: "strict", output: { entryFileNames: "[name].js" } };
  // An isolated page has a finer clock.
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  const config = {
    configFile: false,
    logLevel: "error",
    build: { outDir, rolldownOptions },
    preview: { port: 0, headers },
  };
  await build(config);
  const [server, browser] = [await preview(config), await launch()];
  return {
    title: `Chromium ${browser.version().split(".")[0]}`,
    async run({ name, isNodeOnly }, row) {
      if (isNodeOnly) return [];
      const [page, url] = [await browser.newPage(), `${server.resolvedUrls.local[0]}${name}.js`];
      await page.goto(url);
      return page.evaluate(codeOf(url, row)).finally(() => page.close());
    },
    close: () => Promise.all([browser.close(), server.close()]).then(() => rmSync(outDir, { recursive: true })),
  };
}

const line = (cells) => console.log(`| ${cells.join(" | ")} |`);
const figure = (number) => number.toLocaleString("en", { maximumSignificantDigits: number < 10 ? 2 : 3 });

async function print(table, hosts) {
  console.log();
  line(table.heading);
  line(table.heading.map(() => "---"));
  for (const row of Object.keys(table.rows).filter((it) => it.includes(values.row))) {
    const results = [];
    for (const host of hosts) results.push(await host.run(table, row));
    const cell = (_, i) =>
      results
        .map((cells) => cells[i])
        .filter(Number.isFinite)
        .map(figure)
        .join(" / ") || "–";
    line([row, ...table.heading.slice(1).map(cell)]);
  }
}

const tables = await Promise.all((positionals.length > 0 ? positionals : USUAL).map(load));
const forPages = values.only === "node" ? [] : tables.filter(({ isNodeOnly }) => !isNodeOnly);
const chromium = forPages.length > 0 && (await openChromium(forPages));
const hosts = [values.only !== "chromium" && node, chromium].filter(Boolean);
try {
  const machine = `${cpus().length} cores of ${cpus()[0].model}`;
  console.log(`${hosts.map(({ title }) => title).join(" / ")}, on ${machine}, with seed ${seed}.`);
  for (const table of tables) await print(table, hosts);
  if (tables.some(({ name }) => name === "start")) {
    console.log(`\nImporting everything adds ${(await bundleSize(".")).toLocaleString("en")} bytes, gzipped.`);
  }
} finally {
  if (chromium) await chromium.close();
}
