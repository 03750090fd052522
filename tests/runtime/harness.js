// Serves page.js, and gives each test a fresh browser profile whose clock only the test moves.
import { once } from "node:events";
import { createServer } from "node:http";
import { build } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launch, openPage } from "../support/browser.js";
import { installSteppedClock } from "../support/stepped-clock.js";

export const NOW = Date.UTC(2027, 0, 1);
export const [HOUR, DAY] = [3_600_000, 86_400_000];

/** Ten points a second, and no label, as an app stored it before it had the runtime. */
export const storedGame = (more) => ({
  version: 1,
  noPoints: 0,
  boughtBuildings: [{ id: "Farm", amount: 1, producedValue: 0 }],
  boughtUpgrades: [],
  paidUntil: NOW,
  ...more,
});

/** The game's fields, in a form that leaves the page. */
export const stateOf = (page) =>
  page.evaluate(() => ({ status: game.status, points: game.save.noPoints, problem: game.problem?.code }));
export const pointsOf = async (page) => (await stateOf(page)).points;
export const comesTo = (page) => expect.poll(() => stateOf(page), { timeout: 20_000 });
export const storedText = (page) => page.evaluate(() => localStorage.getItem("farm"));
export const storedPoints = async (page) => JSON.parse(await storedText(page)).noPoints;
export const click = (page, times = 1) =>
  page.evaluate((count) => Array.from({ length: count }, () => game.act(t.applyClick)), times);
export const setAsidePoints = (page) =>
  page.evaluate(async () => (await game.listSetAside()).map(({ save, text }) => (save ? save.noPoints : text)));

export function useBrowser() {
  let site, browser, context, date;
  const contexts = [];
  /** `gate` runs before each answer, and may wait or throw. */
  const server = { items: new Map(), gate: undefined };

  async function onServer(_, method, key, text) {
    await server.gate?.(method, text);
    return method === "keys"
      ? [...server.items.keys()]
      : method === "get"
        ? server.items.get(key)
        : void server.items[method](key, text);
  }

  beforeAll(async () => {
    const rolldownOptions = { input: "tests/runtime/page.js" };
    const { output } = await build({ configFile: false, logLevel: "error", build: { write: false, rolldownOptions } });
    const html = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/page.js"></script>';
    site = createServer(({ url }, response) => {
      response.setHeader("Content-Type", url === "/page.js" ? "text/javascript" : "text/html");
      response.end(url === "/page.js" ? output[0].code : html);
    }).listen(0, "127.0.0.1");
    await once(site, "listening");
    // A name other than localhost makes the same server an insecure origin.
    browser = await launch("--host-resolver-rules=MAP insecure.test 127.0.0.1", "--no-proxy-server");
  });
  beforeEach(async () => {
    date = NOW;
    Object.assign(server, { items: new Map(), gate: undefined });
    context = await newDevice();
  });
  afterEach(async () => {
    const problems = contexts.flatMap((it) => it.pages()).flatMap((page) => page.problems);
    await Promise.all(contexts.splice(0).map((it) => it.close()));
    expect(problems).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));

  async function newDevice() {
    const device = await browser.newContext();
    await device.exposeBinding("onServer", onServer);
    contexts.push(device);
    return device;
  }

  /** A page in which no game has been started. */
  async function blankTab({ device = context, host = "127.0.0.1", stored } = {}) {
    const page = await openPage(device);
    await page.addInitScript(installSteppedClock, date);
    await page.goto(`http://${host}:${site.address().port}/`);
    const text = typeof stored === "object" ? JSON.stringify(stored) : stored;
    if (text !== undefined) await page.evaluate((value) => localStorage.setItem("farm", value), text);
    return page;
  }

  async function tab({ device, host, stored, ...options } = {}) {
    const page = await blankTab({ device, host, stored });
    await page.evaluate((it) => play(it), options);
    return page;
  }

  /** For every open page. The uptime stands still in a sleep, and when the player sets the date. */
  async function pass(dateMs, uptimeMs = dateMs) {
    date += dateMs;
    for (const page of contexts.flatMap((it) => it.pages()))
      await page.evaluate((ms) => pass(...ms), [dateMs, uptimeMs]);
  }

  /** Leaves as a player would, with the browser's own `pagehide`. */
  async function close(page) {
    await page.goto("about:blank");
    expect(page.problems).toEqual([]);
    await page.close();
  }

  return { tab, blankTab, newDevice, pass, setDateBy: (ms) => pass(ms, 0), close, server };
}
