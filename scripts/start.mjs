// Sets up, builds, and serves the demo. Further arguments go to Vite.
import "./build.mjs";
import { run } from "./shell.mjs";

run("vite", ["web-demo", ...process.argv.slice(2)], { stdio: "inherit" });
