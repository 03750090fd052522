import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { modifier } from "../support/build.js";
import { NOW, shows, stored, storedGame, useDemo } from "./harness.js";

const { visit, newTab } = useDemo();
const notices = (page) => shows(page.getByRole("status"));

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return readFileSync(await download.path(), "utf8");
}

function importFile(page, content, encoding) {
  const buffer = Buffer.from(content, encoding);
  return page.locator("input[type=file]").setInputFiles({ name: "save.json", mimeType: "application/json", buffer });
}

test("an absence is paid once, with a welcome", async () => {
  const page = await visit(storedGame({ paidUntil: NOW - 3_600_000 }));
  await notices(page).toContain("In 1h your lights gathered 18.00K glow");
  await page.reload();
  await shows(page.locator(".balance")).toBe("18.00K");
  await notices(page).toBe("");
});

test("a tab that got no frame for an hour is paid in full, and saved when it closes", async () => {
  const page = await visit(storedGame());
  await page.clock.setSystemTime(NOW + 3_600_000);
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  expect(JSON.parse(await stored(page)).noPoints).toBe(36_000);
});

test("a second tab waits, and takes over with the first one's progress", async () => {
  const first = await visit();
  const second = await newTab();
  await first.getByLabel("Touch the pearl").click({ clickCount: 3 });
  await first.clock.fastForward(4000);
  await shows(second.locator(".gate")).toMatch(/open in another tab/i);
  expect(JSON.parse(await stored(second)).noPoints).toBe(3);
  await first.close();
  await shows(second.locator(".balance")).toBe("3");
});

test.each([
  ["cut short", '{"noPoints": 12', "not valid JSON"],
  ["from a newer release", JSON.stringify(storedGame({ version: 999 })), "newer release"],
])("a save that is %s is kept and offered as a download", async (_, text, why) => {
  const page = await visit(text);
  await shows(page.locator(".gate")).toContain(why);
  await page.clock.fastForward(60_000);
  await page.reload();
  expect([await stored(page), await downloaded(page, "Download it")]).toEqual([text, text]);
  await page.getByText("Set it aside").click();
  await page.locator(".game").waitFor();
  expect(await downloaded(page, "Download")).toBe(text);
});

test("an exported file loads the same after a Windows editor", async () => {
  const page = await visit(storedGame({ noPoints: 77, note: "café ☕" }));
  const text = await downloaded(page, "Export");
  const windows = `${text}\n`.replaceAll("\n", "\r\n");
  for (const [content, encoding] of [
    [windows, "latin1"],
    [`\ufeff${windows}`, "utf8"],
    [`\ufeff${windows}`, "utf16le"],
  ]) {
    await page.getByText("New game", { exact: true }).click();
    await shows(page.locator(".balance")).toBe("0");
    await importFile(page, content, encoding);
    await shows(page.locator(".balance")).toBe("77");
    expect(JSON.parse(await stored(page))).toEqual(JSON.parse(text));
  }
});

test("a bad file gets a message that names the cause, and changes nothing", async () => {
  const page = await visit(storedGame({ noPoints: 77 }));
  const before = await stored(page);
  for (const [content, why, encoding] of [
    ["", "it is empty"],
    ["{ “noPoints”: 1 }", "not valid JSON"],
    ["[]", "save must be an object, but is an array"],
    [JSON.stringify(storedGame({ noPoints: "1,5" })), 'noPoints must be a number, but is "1,5"'],
    [JSON.stringify(storedGame({ note: "café" })), "save it as UTF-8", "latin1"],
    [" ".repeat(3e6), "over 2 MB"],
  ]) {
    await importFile(page, content, encoding);
    await notices(page).toContain(why);
  }
  expect(await stored(page)).toBe(before);
});

test("ids from a file stay text, and unknown ones are kept", async () => {
  const id = "<img src=x onerror=alert(1)>";
  const page = await visit();
  await importFile(
    page,
    JSON.stringify(storedGame({ boughtUpgrades: [id], modifiers: { Mouse: [modifier(id, null)] } })),
  );
  await notices(page).toContain(id);
  await shows(page.locator(".chip")).toBe(`1× ${id}`);
  expect([await page.locator("img").count(), JSON.parse(await stored(page)).boughtUpgrades]).toEqual([0, [id]]);
});
