// Finds or installs what building and testing need. It prefers what is already there.
// Whatever it installs goes into a per-user cache, keyed by version, so that a second clone starts warm.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, output, prependPath, root, run, say, tryRun } from "./shell.mjs";

const TARGET = "wasm32-unknown-unknown";
/** The lock file of 0.15.2 names a release of webpki-roots that cargo may not find. */
const WASM_PACK = "0.15.1";
const BINARYEN = "132";
/** No install takes an hour, so an older claim is a killed run's, whose process id has been used again. */
const CLAIM_MS = 3_600_000;

const cache = process.env.TICKFOLD_TOOLS ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "tickfold");
const read = (file) => readFileSync(join(root, file), "utf8");
const versionOf = (program) => /\d+(\.\d+)*/.exec(output(program, ["--version"]) ?? "")?.[0];
const isAtLeast = (version, least) => version?.localeCompare(least, "en", { numeric: true }) >= 0;
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}

/**
 * Runs `install` while no other run installs anything. Each run leaves a claim named after its process, and goes ahead
 * only if it then sees no other. A claim of a run that was killed doesn't count, so there is never a lock to break.
 */
function alone(install) {
  const claims = join(cache, "installing");
  const own = join(claims, String(process.pid));
  const isRival = (name) =>
    Number(name) !== process.pid && isRunning(Number(name)) && Date.now() - changedAt(join(claims, name)) < CLAIM_MS;
  mkdirSync(claims, { recursive: true });
  for (let tries = 0; ; tries++) {
    writeFileSync(own, "");
    const rival = readdirSync(claims).find(isRival);
    if (!rival) break;
    rmSync(own);
    if (tries === 0) say(`waiting for process ${rival} to finish installing`);
    sleep(100 + 400 * Math.random());
  }
  try {
    return install();
  } finally {
    rmSync(own, { force: true });
  }
}

/** Puts a tool on the PATH. If `source` is a program here, `install` is given a folder for that name and version. */
function ensure([name, version], isReady, { source, install }, advice) {
  const folder = join(cache, `${name}-${version}`);
  const finished = join(folder, ".finished");
  const isFound = () => {
    if (existsSync(finished)) prependPath(join(folder, "bin"));
    return isReady();
  };
  const isInstalled = () => {
    if (!source || !versionOf(source)) return false;
    say(`installing ${name} with ${source}`);
    rmSync(folder, { recursive: true, force: true });
    if (!install(folder)) return false;
    if (existsSync(folder)) writeFileSync(finished, "");
    return isFound();
  };
  // The run that this one has waited for may have installed it.
  if (isFound() || alone(() => isFound() || isInstalled())) return;
  fail(`could not set up ${name}. ${advice}`);
}

const fromCargo = (crate, version) => ({
  source: "cargo",
  install: (folder) => tryRun("cargo", ["install", crate, "--version", version, "--root", folder]),
});

function ensureRust() {
  const least = /rust-version = "(.+)"/.exec(read("Cargo.toml"))[1];
  const hasTarget = () => existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET]) ?? "");
  ensure(
    ["rust-for-wasm", least],
    () => isAtLeast(versionOf("rustc"), least) && hasTarget(),
    { source: "rustup", install: () => tryRun("rustup", ["target", "add", TARGET]) },
    `Install Rust ${least} or later with rustup (https://rustup.rs), and run this again.`,
  );
}

function ensureWasmTools() {
  const bindgen = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(read("Cargo.lock"))[1];
  ensure(
    ["wasm-bindgen", bindgen],
    () => versionOf("wasm-bindgen") === bindgen,
    fromCargo("wasm-bindgen-cli", bindgen),
    "See cargo's message above.",
  );
  ensure(
    ["binaryen", BINARYEN],
    () => isAtLeast(versionOf("wasm-opt"), BINARYEN),
    {
      source: "npm",
      install: (folder) => tryRun("npm", ["install", "--global", "--prefix", folder, `binaryen@${BINARYEN}`]),
    },
    `Install Binaryen ${BINARYEN} or later, for wasm-opt.`,
  );
}

/** Runs the tests of the bindings. A build doesn't need it. */
export function ensureWasmPack() {
  ensure(
    ["wasm-pack", WASM_PACK],
    () => isAtLeast(versionOf("wasm-pack"), WASM_PACK),
    fromCargo("wasm-pack", WASM_PACK),
    `Install wasm-pack ${WASM_PACK} or later.`,
  );
}

/** The Rust compiler with its wasm target, wasm-bindgen and wasm-opt. */
export function ensureBuildTools() {
  ensureRust();
  ensureWasmTools();
}

/** The development dependencies, as the lock file has them. */
export function ensurePackages() {
  const isReady = () =>
    changedAt(join(root, "node_modules/.package-lock.json")) >= changedAt(join(root, "package-lock.json"));
  if (isReady()) return;
  alone(() => {
    if (isReady()) return;
    say("installing npm packages");
    run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
  });
}

const which = (...programs) => programs.map((name) => output("which", [name])).find(Boolean);
const isSet = (variable) => !["", "0", "false"].includes(process.env[variable] ?? "");

function findChrome() {
  const onMac = ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
    ["Google Chrome", "Chromium"].map((name) => join(folder, `${name}.app/Contents/MacOS`, name)),
  );
  return which("chromium", "chromium-browser", "google-chrome", "chrome") ?? onMac.find(existsSync);
}

/** Chromium and its driver. Leaves their paths in CHROME and CHROMEDRIVER, which may also be set beforehand. */
export function ensureBrowser() {
  const find = () => {
    process.env.CHROME ||= findChrome() ?? "";
    process.env.CHROMEDRIVER ||= which("chromedriver") ?? "";
    return process.env.CHROME && process.env.CHROMEDRIVER;
  };
  // Unlike the other tools it would change the system, so that takes a CI machine, or being asked.
  const isRoot = process.getuid?.() === 0;
  const mayInstall = isSet("TICKFOLD_INSTALL_BROWSER") || (isRoot && isSet("CI"));
  const apt = (...args) => (isRoot ? tryRun("apt-get", args) : tryRun("sudo", ["apt-get", ...args]));
  const install = () => apt("update", "-q") && apt("install", "-qy", "chromium", "chromium-driver");
  ensure(
    ["chromium", "system"],
    find,
    mayInstall ? { source: "apt-get", install } : {},
    "Install Chromium or Chrome with the matching chromedriver (on Debian: apt-get install chromium chromium-driver), " +
      "or put their paths in CHROME and CHROMEDRIVER. With TICKFOLD_INSTALL_BROWSER=1, this runs apt-get for you.",
  );
}
