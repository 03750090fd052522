// What the scripts share: the project's root, and running other programs from it.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";

export const root = join(import.meta.dirname, "../");

export function say(message) {
  // Standard error, so that `npm pack --json` stays JSON.
  console.error(`tickfold: ${message}`);
}

export function fail(message) {
  say(message);
  process.exit(1);
}

export function prependPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** Runs a program with its output shown, and returns whether it succeeded. */
export function tryRun(program, args, options) {
  return spawnSync(program, args, { cwd: root, stdio: ["inherit", 2, 2], ...options }).status === 0;
}

export function run(program, args, options) {
  if (!tryRun(program, args, options)) fail(`\`${[program, ...args].join(" ")}\` failed`);
}

/** What a program prints, or `undefined` if it is missing or fails. */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

prependPath(join(root, "node_modules", ".bin"));
