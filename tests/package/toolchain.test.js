// The set-up script, on a PATH that holds only stand-ins for the programs that it may run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterEach, beforeEach, expect, test } from "vitest";

const toolchain = new URL("../../scripts/toolchain.mjs", import.meta.url);

let home;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "tickfold-"));
  writeFileSync(join(home, "log"), "");
});
afterEach(() => rmSync(home, { recursive: true }));

const logged = () => readFileSync(join(home, "log"), "utf8").split("\n").slice(0, -1);

function standIn(path, script = "") {
  const preamble = `#!/bin/sh\n[ "$1" = --version ] && echo 1.0 && exit\nPATH=/bin:/usr/bin\n`;
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), `${preamble}echo "\${0##*/} $1" >> "$HOME/log"\n${script}`, { mode: 0o755 });
}

async function setUp(code, env) {
  const script = `import * as tools from "${toolchain}"; ${code}`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", script], {
    env: { HOME: home, PATH: join(home, "bin"), ...env },
  });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, status };
}

/** Installs a wasm-pack into the folder that it is given, slowly enough for another run to get in its way. */
const INSTALL = `mkdir -p "$6/bin" && sleep 1 && echo '#!/bin/sh
echo 99.0' > "$6/bin/wasm-pack" && chmod +x "$6/bin/wasm-pack"`;

test("runs at the same time install a tool once, and all find it", async () => {
  standIn("bin/cargo", INSTALL);
  const runs = await Promise.all([1, 2, 3].map(() => setUp("tools.ensureWasmPack()")));
  expect([runs.map(({ status }) => status), logged()]).toEqual([[0, 0, 0], ["cargo install"]]);
});

test("a run that was killed while installing doesn't stop the next", async () => {
  standIn("bin/cargo", 'mkdir -p "$6/bin" && kill -9 $PPID');
  expect((await setUp("tools.ensureWasmPack()")).status).toBe(null);
  standIn("bin/cargo", INSTALL);
  expect((await setUp("tools.ensureWasmPack()")).status).toBe(0);
});

test.each([
  [1000, {}, []],
  [1000, { CI: "true" }, []],
  [0, {}, []],
  [0, { CI: "true" }, ["apt-get update", "apt-get install"]],
  [1000, { TICKFOLD_INSTALL_BROWSER: "1" }, ["sudo apt-get", "sudo apt-get"]],
])("with no browser, user %i with %j runs %j", async (user, env, commands) => {
  ["bin/sudo", "bin/apt-get"].forEach((path) => standIn(path));
  const { stderr } = await setUp(`process.getuid = () => ${user}; tools.ensureBrowser()`, env);
  expect(logged()).toEqual(commands);
  expect(stderr).toContain("Install Chromium or Chrome");
});

test("Chrome is found where macOS keeps it", async () => {
  const chrome = "Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  standIn(chrome);
  const { stdout } = await setUp("tools.ensureBrowser(); console.log(process.env.CHROME)", { CHROMEDRIVER: "driver" });
  expect(stdout).toContain(".app/Contents/MacOS/");
});
