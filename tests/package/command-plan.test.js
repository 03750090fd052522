import { expect, test } from "vitest";
import { progressOn } from "../../pkg/dist/command/progress.js";
import { tickfold } from "../support/command.js";
import { mill } from "../support/mill.js";

const plan = (content, goal, ...args) => tickfold({ "a.json": content }, "plan", "a.json", "--goal", goal, ...args);
const report = async (...args) => JSON.parse((await plan(...args, "--json")).stdout);
const about = (value) => expect.closeTo(value, 5);

test("it prints the time, the first purchases and the longest waits", async () => {
  expect(await plan(mill(), "Points >= 1000")).toMatchObject({
    status: 0,
    stdout: `Points >= 1000 takes 1m 50s, with 1 purchase and 0 clicks a second.

First bought
       10s  Mill

Longest waits
    1m 40s  for the goal, from 10s
       10s  for Mill, from 0s
`,
  });
});

test("--json has the whole plan, clicks count, and a goal may read what was earned", async () => {
  expect(await report(mill(), "earned(Points) >= 1110", "--clicks-per-second", "1", "--effort", "0.5")).toEqual({
    seconds: about(105),
    purchases: [{ id: "Mill", quantity: 1, time: about(5) }],
    firstPurchases: [{ id: "Mill", time: about(5) }],
    longestWaits: [
      { time: about(5), seconds: about(100), id: null },
      { time: 0, seconds: about(5), id: "Mill" },
    ],
  });
});

test("content past 1e308 plans the same, with no option", async () => {
  const text = JSON.stringify(mill()).replaceAll(/("base\w+":\d+)/g, "$1e400");
  const { stdout, stderr } = await plan(text, "Points >= 1e403", "--json");
  expect(JSON.parse(stdout).seconds).toEqual(about(110));
  expect(stderr).toContain("UNQUOTED_NUMBER");
});

test("a goal that is out of reach, and content with problems, exit with 1", async () => {
  const idle = { ...mill(), start: {} };
  expect(await plan(idle, "Mill >= 1")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("--clicks-per-second"),
  });
  expect(await report(idle, "Mill >= 1")).toEqual({
    seconds: null,
    purchases: [],
    firstPurchases: [],
    longestWaits: [],
  });
  expect(await plan({ ...mill(), start: { Hnad: 1 } }, "1")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("start.Hnad"),
  });
});

test.each([
  [["Mil >= 1"], /^error: goal reads "Mil".*did you mean "Mill"/],
  [["Points >"], /^error: goal can't be read at column 9/],
  [["1", "--effort", "lots"], /--effort.*must be a number/],
  [["1", "--clicks-per-second", "-1"], /^error: clicksPerSecond must/],
])("the arguments %j exit with 2", async (args, message) => {
  expect(await plan(mill(), ...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("progress is silent at first, then rare in a log, and on a terminal leaves no trace", () => {
  function shown(isTTY) {
    let [text, now] = ["", 0];
    const { onProgress, end } = progressOn({ isTTY, write: (more) => (text += more) }, () => now);
    for (now of [500, 1000, 2000, 6000]) onProgress({ fraction: now / 10_000, seconds: now > 1000 ? 90 : null });
    end();
    return text;
  }
  expect(shown(false)).toBe("Planning: 10%, no plan yet\nPlanning: 60%, best so far 1m 30s\n");
  expect(
    shown(true)
      .split("\r\x1b[K")
      .map((line) => line.slice(0, 13)),
  ).toEqual(["", "Planning: 10%", "Planning: 20%", "Planning: 60%", ""]);
});
