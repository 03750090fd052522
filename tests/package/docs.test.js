import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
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

const withoutCode = (page) => readFileSync(page, "utf8").replaceAll(/^```[^]*?^```/gm, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...withoutCode(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each([...pages, "CHANGELOG.md"])("the links of %s lead somewhere", (page) => {
  const links = [...withoutCode(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  const isBroken = (link) => {
    const [file, anchor] = link.split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  };
  expect(links.filter(isBroken)).toEqual([]);
});

test("the README lists every page", () => {
  const readme = readFileSync("README.md", "utf8");
  expect(pages.slice(1).filter((page) => !readme.includes(`](${page})`))).toEqual([]);
});
