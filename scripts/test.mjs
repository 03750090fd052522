// Sets up, builds, and runs every check, or those that are named: npm test -- rust package
import "./build.mjs";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run as runQuietly, say } from "./shell.mjs";
import { ensureBrowser, ensureWasmPack } from "./toolchain.mjs";

const run = (program, args, env) => runQuietly(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
const vitest = (project, ...flags) => run("vitest", ["run", "--project", project, ...flags]);

/** Tells the WebDriver runner which browser to start, and keeps that browser off the network. */
function webdriverSettings() {
  const file = join(root, "target/webdriver.json");
  const args = ["disable-background-networking", "disable-component-update", "disable-quic"];
  mkdirSync(join(root, "target"), { recursive: true });
  writeFileSync(file, JSON.stringify({ "goog:chromeOptions": { binary: process.env.CHROME, args } }));
  return { WASM_BINDGEN_TEST_WEBDRIVER_JSON: file };
}

const checks = {
  lint() {
    run("cargo", ["fmt", "--check"]);
    const clippy = (...args) => run("cargo", ["clippy", "--locked", "--all-targets", ...args, "--", "-D", "warnings"]);
    clippy("--workspace");
    clippy("-p", "tickfold-wasm", "--target", "wasm32-unknown-unknown");
    run("prettier", ["--check", "--log-level=warn", "."]);
    run("oxlint", ["--deny-warnings"]);
    // The build has checked the package's types.
    run("vue-tsc", ["-p", "web-demo"]);
  },
  rust: () => run("cargo", ["test", "--locked", "--workspace"]),
  wasm() {
    ensureWasmPack();
    ensureBrowser();
    const test = (where, ...args) => ["test", ...where, "--mode", "no-install", "crates/tickfold-wasm", ...args];
    run("wasm-pack", test(["--node"]));
    const chrome = ["--headless", "--chrome", "--chromedriver", process.env.CHROMEDRIVER];
    run("wasm-pack", test(chrome, "--features", "browser-tests"), webdriverSettings());
  },
  // Vitest would leave a core free, which only the tests with a browser need.
  package: () => vitest("package*", "--maxWorkers=100%"),
  runtime() {
    ensureBrowser();
    vitest("runtime");
  },
  demo() {
    ensureBrowser();
    vitest("demo");
  },
  consumers() {
    ensureBrowser();
    vitest("consumers");
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks);
for (const name of chosen) {
  if (!Object.hasOwn(checks, name)) fail(`there is no check "${name}". There are: ${Object.keys(checks).join(", ")}`);
  say(`checking ${name}`);
  checks[name]();
}
