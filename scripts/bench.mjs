// Sets up, builds, and runs the benchmark. Further arguments go to tests/bench/run.js.
import "./build.mjs";
import { run } from "./shell.mjs";
import { ensureBrowser } from "./toolchain.mjs";

ensureBrowser();
run("node", ["tests/bench/run.js", ...process.argv.slice(2)], { stdio: "inherit" });
