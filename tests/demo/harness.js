// Builds and serves the demo, and gives each test a fresh browser profile with a clock that only the test moves.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launch, openPage } from "../support/browser.js";

export const NOW = Date.UTC(2027, 0, 1);

/** Fifty Plankton Jars: ten a second. */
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

  async function visit(save, options) {
    const value = typeof save === "string" ? save : JSON.stringify(save);
    const origins = [
      { origin: new URL(server.resolvedUrls.local[0]).origin, localStorage: [{ name: "glimmerdeep", value }] },
    ];
    context = await browser.newContext({
      ...options,
      storageState: { cookies: [], origins: save === undefined ? [] : origins },
    });
    await context.clock.install({ time: NOW - 60_000 });
    await context.clock.pauseAt(NOW);
    const page = await newTab();
    await page.locator(".game, .gate:not(.late)").waitFor();
    return page;
  }

  return { visit, newTab };
}
