// Builds and serves the demo, and gives each test a fresh browser profile with a clock that only the test moves.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launch, openPage } from "../support/browser.js";

export const NOW = Date.UTC(2027, 0, 1);

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };

/** What earlier demos left in a browser, what they exported, and what they showed for each game. */
export const earlier = (name) => JSON.parse(readFileSync(`tests/fixtures/glimmerdeep-${name}.json`, "utf8"));
export const lateGame = (more) => ({ ...JSON.parse(earlier("0.1").localStorage.glimmerdeep), ...more });

/** Fifty Plankton Jars: ten a second, until the feat for owning a light adds 1% after a second. */
export const storedGame = (more) => ({
  version: 1,
  noPoints: 0,
  boughtBuildings: [{ id: "Plankton Jar", amount: 50, producedValue: 0 }],
  boughtUpgrades: [],
  paidUntil: NOW,
  ...more,
});

export const stored = (page) => page.evaluate(() => localStorage.getItem("glimmerdeep"));
export const shows = (locator) => expect.poll(() => locator.innerText(), { timeout: 10_000 });

export const notice = (page) => shows(page.getByRole("status"));
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The game as it is stored when the page goes. */
export async function kept(page) {
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  return JSON.parse(await stored(page));
}

/** In steps too short to be absences. */
export async function playFor(page, seconds) {
  for (let left = seconds; left > 0; left -= 8) await page.clock.fastForward(Math.min(left, 8) * 1000);
}

/** Waits for the first coin, which a roll of 0 makes green, 0.4 gold and 0.7 silver. */
export async function awaitCoin(page, roll) {
  await page.evaluate((value) => (Math.random = () => value), roll);
  await playFor(page, 8);
}

export function useDemo() {
  const config = { root: "web-demo", logLevel: "error", build: { outDir: mkdtempSync(join(tmpdir(), "demo-")) } };
  let server, browser, context;

  beforeAll(async () => {
    await build(config);
    [server, browser] = [await preview({ ...config, preview: { port: 0 } }), await launch()];
  });
  afterEach(async () => {
    const problems = context.pages().flatMap((page) => page.problems);
    await context.close();
    expect(problems).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([browser.close(), server.close()]);
    rmSync(config.build.outDir, { recursive: true });
  });

  async function newTab() {
    const page = await openPage(context);
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(server.resolvedUrls.local[0]);
    return page;
  }

  async function visit(save, { storage = {}, ...options } = {}) {
    const items = { ...storage, ...(save && { glimmerdeep: typeof save === "string" ? save : JSON.stringify(save) }) };
    const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
    const origins = [{ origin: new URL(server.resolvedUrls.local[0]).origin, localStorage }];
    context = await browser.newContext({ ...options, storageState: { cookies: [], origins } });
    await context.clock.install({ time: NOW - 60_000 });
    await context.clock.pauseAt(NOW);
    const page = await newTab();
    await page.locator(".game, .gate").waitFor();
    return page;
  }

  return { visit, newTab };
}
