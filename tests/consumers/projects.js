// Puts small projects outside the repository, and installs the package into them as a user would.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";

export const scratch = mkdtempSync(join(tmpdir(), "tickfold-"));
afterAll(() => rmSync(scratch, { recursive: true }), 300_000);

/** The test runner's own settings must not reach a user's build. */
function environment(more) {
  const inherited = Object.entries(process.env).filter(
    ([key]) => !/^(NODE_ENV|VITEST|TEST$|npm_(?!config_))/.test(key),
  );
  return { ...Object.fromEntries(inherited), ...more };
}

export function run(cwd, [program, ...args], env) {
  return execFileSync(program, args, { cwd, env: environment(env), encoding: "utf8", stdio: "pipe" });
}

export const [packed] = JSON.parse(
  run(".", ["npm", "pack", "--json", "--ignore-scripts", "--pack-destination", scratch]),
);
export const tarball = join(scratch, packed.filename);

/** With no install script allowed, nothing can reach for Rust. */
export function install(name) {
  const folder = join(scratch, name);
  cpSync(new URL(name, import.meta.url), folder, { recursive: true });
  for (const file of ["save.js", "content.js", "game.spec.js"])
    cpSync(new URL(file, import.meta.url), join(folder, file));
  run(folder, ["npm", "install", "--ignore-scripts", tarball]);
  return folder;
}

/** Starts the server whose command `commandFor` gives for a free port, until the test ends. Returns its address. */
export async function serve(cwd, commandFor) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const port = String(probe.address().port);
  await once(probe.close(), "close");
  const [program, ...args] = commandFor(port);
  const server = spawn(program, args, {
    cwd,
    env: environment({ HOST: "127.0.0.1", PORT: port }),
    stdio: "ignore",
  });
  onTestFinished(() => server.kill());
  const address = `http://127.0.0.1:${port}/`;
  await expect.poll(() => fetch(address).then(() => true), { timeout: 60_000, interval: 200 }).toBe(true);
  return address;
}
