import { chromium } from "playwright-core";

/** `npm test` finds or installs the browser, and leaves its path in CHROME. */
export function launch(...flags) {
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic", ...flags];
  return chromium.launch({ executablePath: process.env.CHROME, args });
}

/** A page that gathers its errors, so that a test can insist on none. */
export async function openPage(context) {
  const page = await context.newPage();
  page.problems = [];
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && page.problems.push(message.text()));
  return page;
}
