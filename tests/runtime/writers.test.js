// Tabs, devices and slow storage: the ways in which one game could be written over another.
import { describe, expect, test } from "vitest";
import {
  click,
  comesTo,
  HOUR,
  pointsOf,
  setAsidePoints,
  stateOf,
  storedGame,
  storedPoints,
  useBrowser,
} from "./harness.js";

const { tab, blankTab, newDevice, pass, close, server } = useBrowser();
const playing = (points) => ({ status: "playing", points });
const ELSEWHERE = { status: "elsewhere", problem: "ELSEWHERE" };
const store = (page) => page.evaluate(() => game.store().then(({ ok, code }) => code ?? ok));

test("a second tab waits, writes nothing, and goes on from the first one's last moment", async () => {
  const [first, second] = [await tab(), await tab()];
  expect(await stateOf(second)).toMatchObject(ELSEWHERE);
  await pass(6000);
  await click(first, 3);
  await click(second);
  const refusals = await second.evaluate(() => Promise.all([game.store(), game.replace()]));
  expect([...refusals.map(({ code }) => code), await storedPoints(second)]).toEqual(["NOT_OPEN", "ELSEWHERE", 60]);
  await close(first);
  await comesTo(second).toEqual(playing(63));
});

test("a tab that was taken over doesn't come back with its stale game", async () => {
  const [first, second] = [await tab(), await tab()];
  await click(first, 3);
  await first.evaluate(() => dispatchEvent(new Event("blur")));
  await expect.poll(() => storedPoints(second)).toBe(3);
  await second.evaluate(() => game.takeOver());
  await comesTo(first).toMatchObject(ELSEWHERE);
  await click(second, 4);
  await pass(1000);
  await first.evaluate(() => (hide(), show()));
  await close(second);
  await comesTo(first).toEqual(playing(17));
});

test("a last write that comes after the lock is opened, and one that comes much later is given way to", async () => {
  const [page, other] = [await tab(), await blankTab()];
  const write = (noPoints) =>
    other.evaluate((it) => (localStorage.farm = JSON.stringify(it)), storedGame({ noPoints }));
  await write(7);
  await comesTo(page).toEqual(playing(7));
  await pass(4000);
  await write(9);
  await expect.poll(() => storedPoints(page)).toBe(9);
  expect([await store(page), await storedPoints(page)]).toEqual(["ELSEWHERE", 9]);
});

test("a page in the back/forward cache lets another play, and opens that one's game when it returns", async () => {
  const [first, second] = [await tab(), await tab()];
  const transition = (type) =>
    first.evaluate((it) => dispatchEvent(new PageTransitionEvent(it, { persisted: true })), type);
  await click(first, 3);
  await transition("pagehide");
  await comesTo(second).toEqual(playing(3));
  await pass(HOUR);
  await close(second);
  await transition("pageshow");
  await comesTo(first).toEqual(playing(18_003));
});

test("start, stop and start in one turn, as in Strict Mode, make one game with one loop", async () => {
  const page = await blankTab();
  await page.evaluate(async () => {
    window.ticks = 0;
    play({ onTick: () => ticks++ });
    game.stop();
    await game.start();
    game.stop();
    await game.start();
    ticks = 0;
  });
  await pass(1000);
  expect([await page.evaluate(() => ticks), await stateOf(page)]).toEqual([1, playing(10)]);
  await page.evaluate(() => game.stop());
  await pass(1000);
  expect([await pointsOf(page), await stateOf(await tab())]).toEqual([10, playing(20)]);
});

test("on an insecure origin, which has no locks, the older tab gives way before it writes", async () => {
  const first = await tab({ host: "insecure.test" });
  expect(await first.evaluate(() => navigator.locks)).toBe(undefined);
  const second = await tab({ host: "insecure.test" });
  await click(second, 5);
  await store(second);
  await expect.poll(() => storedPoints(first)).toBe(5);
  expect([await store(first), await storedPoints(first)]).toEqual(["ELSEWHERE", 5]);
  expect(await stateOf(first)).toMatchObject(ELSEWHERE);
  await first.evaluate(() => game.takeOver());
  expect(await stateOf(first)).toEqual(playing(5));
});

describe("with a server", () => {
  const onServer = true;
  const serverPoints = () => JSON.parse(server.items.get("farm")).noPoints;
  const down = () => Promise.reject(new Error("down"));
  const settled = async (options) => {
    const page = await tab({ onServer, ...options });
    await store(page);
    return page;
  };

  /** Holds the next write up. Resolves, once it has come, to the way to let it through. */
  const nextWrite = () =>
    new Promise((arrived) => {
      server.gate = (method) => method === "set" && new Promise((go) => ((server.gate = undefined), arrived(go)));
    });

  test("a slow write is never overtaken, is reported if it hangs, and the next tab waits for it", async () => {
    const [first, second] = [await settled(), await tab({ onServer })];
    const held = nextWrite();
    await pass(5000);
    const letThrough = await held;
    for (let i = 0; i < 8; i++) await pass(5000);
    expect(await stateOf(first)).toEqual({ ...playing(450), problem: "STORAGE_FAILED" });
    await first.evaluate(() => void game.stop());
    expect([serverPoints(), (await stateOf(second)).status]).toEqual([0, "elsewhere"]);
    letThrough();
    await comesTo(second).toEqual(playing(450));
    expect(serverPoints()).toBe(450);
  });

  test("what a closing page couldn't send is there at the next visit, once", async () => {
    const page = await settled();
    await click(page, 7);
    server.gate = () => new Promise(() => {});
    await close(page);
    server.gate = undefined;
    expect(serverPoints()).toBe(0);
    const next = await settled();
    expect([await pointsOf(next), serverPoints(), await next.evaluate(() => localStorage.length)]).toEqual([7, 7, 0]);
  });

  test("a tab that gets the game back goes on from what the other tab couldn't send", async () => {
    const first = await settled();
    await first.evaluate(() => game.stop());
    const second = await settled();
    await click(second, 6);
    server.gate = down;
    await close(second);
    server.gate = undefined;
    await expect.poll(() => first.evaluate(() => localStorage.length)).toBe(1);
    await first.evaluate(() => game.start());
    await comesTo(first).toEqual(playing(6));
  });

  test("a second device wins, and the first neither writes over it nor revives its unsent copy", async () => {
    const laptop = await settled();
    await click(laptop, 2);
    await laptop.evaluate(() => hide());
    await store(laptop);
    const phone = await settled({ device: await newDevice() });
    await click(phone, 5);
    await store(phone);
    await close(laptop);
    const again = await settled();
    expect([await pointsOf(again), await setAsidePoints(again)]).toEqual([7, []]);
    await click(again);
    await store(again);
    expect([await store(phone), serverPoints()]).toEqual(["ELSEWHERE", 8]);
  });

  test.each(["stays open", "is closed"])(
    "progress made offline on a page that %s is set aside if another device plays",
    async (how) => {
      let laptop = await settled();
      server.gate = down;
      await click(laptop, 9);
      expect(await store(laptop)).toBe("STORAGE_FAILED");
      if (how === "is closed") await close(laptop);
      server.gate = undefined;
      const phone = await settled({ device: await newDevice() });
      await click(phone);
      await store(phone);
      if (how === "is closed") laptop = await tab({ onServer });
      await store(laptop);
      expect([serverPoints(), await setAsidePoints(laptop)]).toEqual([1, [9]]);
    },
  );

  test("a write that lands but reports failure isn't taken for another device's", async () => {
    const page = await settled();
    await click(page);
    server.gate = (method, text) => method === "set" && server.items.set("farm", text) && down();
    expect(await store(page)).toBe("STORAGE_FAILED");
    server.gate = undefined;
    await click(page);
    expect([await store(page), await stateOf(page), serverPoints()]).toEqual([true, playing(2), 2]);
  });

  test("a server that can't be read starts no new game, and can be tried again", async () => {
    const first = await settled();
    await click(first, 4);
    await first.evaluate(() => game.stop());
    server.gate = down;
    const page = await tab({ onServer });
    expect(await stateOf(page)).toMatchObject({ status: "failed", problem: "STORAGE_FAILED" });
    server.gate = undefined;
    expect((await page.evaluate(() => game.replace())).code).toBe("NOT_OPEN");
    await page.evaluate(() => game.start());
    expect(await stateOf(page)).toEqual(playing(4));
  });
});
