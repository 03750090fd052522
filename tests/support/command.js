import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

/** Runs `tickfold` in a new folder that has these files. An object is written as JSON. */
export function tickfold(files, ...args) {
  const cwd = mkdtempSync(join(tmpdir(), "command-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, data] of Object.entries(files)) {
    writeFileSync(join(cwd, name), data.constructor === Object ? JSON.stringify(data) : data);
  }
  return new Promise((done) => {
    const report = (error, stdout, stderr) => done({ status: error?.code ?? 0, stdout, stderr });
    execFile(process.execPath, [resolve("pkg/dist/command/main.js"), ...args], { cwd }, report);
  });
}
