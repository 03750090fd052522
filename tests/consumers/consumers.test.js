import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launch, openPage } from "../support/browser.js";
import { bundleSize } from "../support/bundle-size.js";
import { examplesOf } from "../support/examples.js";
import { install, packed, run, scratch, serve, tarball } from "./projects.js";

let browser;
beforeAll(async () => (browser = await launch()));
afterAll(() => browser.close());

const shows = (page, selector) => expect.poll(() => page.locator(selector).innerText(), { timeout: 30_000 });

test("the tarball passes publint and attw, and has one copy of the wasm", () => {
  run(".", ["node_modules/.bin/publint", "run", tarball, "--strict"]);
  run(".", ["node_modules/.bin/attw", tarball, "--profile", "esm-only"]);
  const bulky = packed.files.filter(({ path, size }) => size > 60_000 || /\.(wasm|rs)$/.test(path));
  expect(bulky.map(({ path }) => path)).toEqual(["pkg/dist/generated/wasm.js"]);
});

test("plain Node, without Vue", () => {
  const folder = install("node");
  expect(run(folder, ["node", "main.js"])).toBe("60\n");
  expect(existsSync(join(folder, "node_modules/vue"))).toBe(false);
});

test("Jest with jsdom", () => {
  const jest = ["node", "--experimental-vm-modules", "node_modules/jest/bin/jest.js", "--json"];
  expect(JSON.parse(run(install("jest"), jest))).toMatchObject({ numPassedTests: 2, success: true });
});

test("Vitest's vmThreads and vmForks pools", () => {
  const folder = install("vitest");
  const vitest = ["node", "node_modules/vitest/vitest.mjs", "run", "--reporter=json"];
  for (const pool of ["vmThreads", "vmForks"]) {
    const report = join(folder, `${pool}.json`);
    run(folder, [...vitest, "--pool", pool, "--outputFile", report]);
    expect(JSON.parse(readFileSync(report, "utf8")), pool).toMatchObject({ numPassedTests: 4, success: true });
  }
});

test("Vite's dev server and build, in a page and in a Web Worker, within the size limit", async () => {
  const folder = install("vite");
  const vite = ["node", "node_modules/vite/bin/vite.js"];
  run(folder, [...vite, "build"]);
  for (const mode of ["dev", "preview"]) {
    const page = await openPage(browser);
    await page.goto(await serve(folder, (port) => [...vite, mode, "--host", "127.0.0.1", "--port", port]));
    await shows(page, "#page").toBe("40");
    await shows(page, "#worker").toBe("60");
    expect(page.problems).toEqual([]);
  }
  expect(await bundleSize(join(folder, "node_modules/tickfold"))).toBeLessThanOrEqual(200_000);
});

test("webpack, also under a Content Security Policy", async () => {
  const folder = install("webpack");
  run(folder, ["node", "build.js"]);
  const visit = async (allowed) => {
    const policy = `<meta http-equiv="Content-Security-Policy" content="script-src file: ${allowed}">`;
    writeFileSync(
      join(folder, "index.html"),
      `${policy}<output id="page"></output><script src="dist/main.js"></script>`,
    );
    const page = await openPage(browser);
    await page.goto(pathToFileURL(join(folder, "index.html")).href);
    return page;
  };
  await shows(await visit("'wasm-unsafe-eval'"), "#page").toBe("40");
  expect((await visit("")).problems.join()).toContain("must allow 'wasm-unsafe-eval'");
});

test("Nuxt with Pinia renders players apart, and hydrates, from a moved .output", async () => {
  const [folder, moved] = [install("nuxt"), join(scratch, "deployed")];
  run(folder, ["node", "node_modules/nuxt/bin/nuxt.mjs", "build"]);
  renameSync(join(folder, ".output"), moved);
  rmSync(folder, { recursive: true });
  const address = await serve(moved, () => ["node", "server/index.mjs"]);

  const players = [2, 3, 4, 5, 6, 7];
  const pages = await Promise.all(
    players.map(async (n) => (await fetch(`${address}?player=p${n}&factor=${n}`)).text()),
  );
  expect(pages.map((html) => /<output>(.*?)</.exec(html)[1])).toEqual(players.map((n) => `p${n} makes ${30 * n}`));

  const page = await openPage(browser);
  await page.route("**/favicon.ico", (route) => route.fulfill());
  await page.goto(`${address}?player=ada&factor=2`);
  await page.getByText("Buy").click();
  await shows(page, "output").toBe("ada makes 80");
  expect(page.problems).toEqual([]);
});

test("installed from a git URL, it builds itself and runs the README's example", () => {
  // The work tree as it stands, committed or not.
  const [repository, folder] = [join(scratch, "repository"), join(scratch, "from-git")];
  const files = run(".", ["git", "ls-files", "--cached", "--others", "--exclude-standard"]).trim().split("\n");
  for (const file of files.filter((path) => existsSync(path))) {
    mkdirSync(dirname(join(repository, file)), { recursive: true });
    cpSync(file, join(repository, file));
  }
  for (const command of [["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Snapshot"]]) {
    run(repository, ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", ...command]);
  }

  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "main.js"), `${examplesOf("README.md")}\nconsole.log("done");`);
  const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const peers = ["vue", "pinia"].map((name) => `${name}@${devDependencies[name]}`);
  run(folder, ["npm", "install", `git+${pathToFileURL(repository)}`, ...peers], {
    CARGO_TARGET_DIR: resolve("target"),
  });
  expect(run(folder, ["node", "main.js"])).toBe("done\n");
});
