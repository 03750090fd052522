import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { expect, test } from "vitest";
import { examplesOf } from "../support/examples.js";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test.each(pages.filter(examplesOf))("the examples of %s run and give what they say", (page) => {
  const { status, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    input: examplesOf(page),
    encoding: "utf8",
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("both entries export the same names, and the API page has each", () => {
  expect(Object.keys(tuned).sort()).toEqual(Object.keys(plain).sort());
  const page = readFileSync("docs/api.md", "utf8");
  expect(Object.keys(plain).filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});
