// The games that the docs show, installed from the tarball and played in the browser.
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launch, openPage } from "../support/browser.js";
import { filesOf } from "../support/examples.js";
import { installSteppedClock } from "../support/stepped-clock.js";
import { install, run, serve } from "./projects.js";

let browser;
beforeAll(async () => (browser = await launch()));
afterAll(() => browser.close());

const VITE = ["node", "node_modules/vite/bin/vite.js"];

async function visit(folder, mode) {
  const page = await openPage(browser);
  // The README's page has no icon.
  onTestFinished(() => expect(page.problems.filter((text) => !text.includes("404"))).toEqual([]));
  await page.addInitScript(installSteppedClock, Date.UTC(2027, 0, 1));
  await page.goto(await serve(folder, (port) => [...VITE, mode, "--host", "127.0.0.1", "--port", port]));
  const button = (name) => page.getByRole("button", { name });
  const shows = (locator) => expect.poll(() => locator.innerText(), { timeout: 30_000 });
  return {
    page,
    button,
    shows: (selector) => shows(page.locator(selector)),
    labels: (name) => shows(button(name)),
    pass: (ms) => page.evaluate((it) => pass(it), ms),
    // The game is stored as soon as it is open.
    opened: () => expect.poll(() => page.evaluate(() => localStorage.length), { timeout: 30_000 }).toBe(1),
    async press(name, times = 1) {
      for (let i = 0; i < times; i++) await button(name).dispatchEvent("click");
    },
  };
}

async function playFarm(folder, mode) {
  const game = await visit(folder, mode);
  const { page, button, shows, labels, pass, press, opened } = game;
  await opened();
  await press("Dig", 2);
  await shows("output").toBe("2");
  expect(await button("Farm").isDisabled()).toBe(true);
  await press("Dig");
  await press("Farm");
  await labels("Plough").toBe("Plough: 20");
  await pass(10_000);
  await shows("output").toBe("20");
  await press("Plough");
  await pass(2000);
  await shows("output").toBe("8");
  await page.reload();
  await shows("output").toBe("8");
  expect(await button("Plough").count()).toBe(0);
  return game;
}

test("React 19 in Strict Mode: the runtime, a reducer with Immer, and Zustand", async () => {
  // Strict Mode runs things twice only in development.
  const { press, labels } = await playFarm(install("react"), "dev");
  for (const [name, more] of [
    ["Reducer", ""],
    ["Zustand", ", 1 unlocked"],
  ]) {
    await press(name, 3);
    await labels(name).toBe(`${name}: 6 a second${more}`);
  }
});

test("Svelte, with the game as a store", async () => {
  const folder = install("svelte");
  run(folder, [...VITE, "build"]);
  await playFarm(folder, "preview");
});

test("the frameworks page shows those projects' own files", () => {
  const files = filesOf("docs/frameworks.md");
  const project = (name) => (name.endsWith(".svelte") ? "svelte" : "react");
  expect(files).toHaveLength(4);
  expect(files).toEqual(
    files.map(([name]) => [name, readFileSync(`tests/consumers/${project(name)}/${name}`, "utf8")]),
  );
});

test("the README's game, and then the tutorial", async () => {
  const folder = install("tutorial");
  writeFileSync(join(folder, "index.html"), filesOf("README.md")[0][1]);
  const shortest = await visit(folder, "dev");
  await shortest.opened();
  await shortest.press("Dig", 10);
  await shortest.press("Farm");
  await shortest.pass(3000);
  await shortest.page.reload();
  await shortest.shows("h1").toBe("6");
  await shortest.page.close();

  for (const name of ["index.html", "content.js"]) rmSync(join(folder, name));
  for (const [name, code] of filesOf("docs/tutorial.md")) appendFileSync(join(folder, name), code);
  run(folder, [...VITE, "build", "--base", "./"]);
  const { page, shows, labels, pass, press, opened } = await visit(folder, "preview");
  await opened();
  await press("Gather", 21);
  await press("Hive", 2);
  await labels("Meadow").toBe("Meadow (0): 100, in 50s");

  await pass(3_600_000);
  await shows("#notice").toBe("In 1h 00m away, your bees made 3.60K honey.");
  for (const [name, rate] of [
    ["Meadow", 2 + 8],
    ["Smoker", 4 + 8],
    ["Pollination", 4 + 10],
    ["Bellows", 6 + 10],
    ["Plant flowers", 42 + 10],
  ]) {
    await press(name);
    await shows("#rate").toBe(`${rate} a second, queens: 0`);
  }
  await pass(5000);
  await labels("In bloom").toBe("In bloom for 25s");

  await labels("Swarm").toBe("Swarm: start again, queens +1");
  await press("Swarm");
  await press("Gather", 10);
  await press("Hive");
  await shows("#rate").toBe("1.50 a second, queens: 1");

  const [download] = await Promise.all([page.waitForEvent("download"), press("Export")]);
  const importFile = async () => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator("text=Import").click()]);
    await chooser.setFiles(await download.path());
  };
  for (const getBack of [() => press("Previous game"), importFile]) {
    await press("New game");
    await shows("#rate").toBe("0 a second, queens: 0");
    await getBack();
    await shows("#rate").toBe("1.50 a second, queens: 1");
  }
});
