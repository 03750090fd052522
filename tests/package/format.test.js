import Eternal from "break_eternity.js";
import Infinite from "break_infinity.js";
import { buyUpgrade, formatAmount, formatDuration } from "tickfold";
import { describe, expect, test } from "vitest";
import { DECIMALS, NUMBERS } from "../support/amounts.js";
import { game } from "../support/build.js";
import { outcome } from "../support/entries.js";

const UP = { rounding: "up" };

describe.each([NUMBERS, ...DECIMALS])("in $type", ({ of }) => {
  test.each([
    [0, "0", "0"],
    [0.000_012_34, "1.23e-5", "1.24e-5"],
    [0.0123, "0.012", "0.013"],
    [0.1, "0.10", "0.10"],
    [1.1, "1.10", "1.10"],
    [15, "15", "15"],
    [116, "116", "116"],
    [999.5, "999", "1.00K"],
    [1196, "1.19K", "1.20K"],
    [1200, "1.20K", "1.20K"],
    [-1196, "-1.20K", "-1.19K"],
    [12_000, "12.0K", "12.0K"],
    [999_999, "999K", "1.00M"],
    [2e20, "200Qi", "200Qi"],
    [9.995e35, "999Dc", "1.00e36"],
    [1.5e300, "1.50e300", "1.50e300"],
  ])("%d goes down to %s and up to %s", (value, down, up) => {
    const amount = of === NUMBERS.of ? value : of(String(value));
    expect([formatAmount(amount), formatAmount(amount, UP)]).toEqual([down, up]);
  });

  test("a shown balance that reaches a shown price buys, even a last digit away from a round figure", () => {
    const shown = (amount, format) => Number(formatAmount(amount, { ...format, names: [] }));
    let reached = 0;
    for (let i = 0; i < 100; i++) {
      const round = Number(`${100 + ((i * 37) % 900)}e${((i * 7) % 60) - 4}`);
      const near = [-1e-3, -1e-14, -2e-16, 0, 2e-16, 1e-14, 1e-3].map((error) => of(round * (1 + error)));
      for (const balance of near) {
        for (const price of near.filter((it) => shown(balance) >= shown(it, UP))) {
          reached++;
          const { ok } = buyUpgrade(game([], [], balance), { id: "Plough", price, effects: [] });
          expect(ok, `${balance} for ${price}`).toBe(true);
        }
      }
    }
    expect(reached).toBeGreaterThan(1000);
  });

  test("a time is shown in its two largest units", () => {
    const times = [-5, 0, 0.001, 10 + 1e-9, 59.5, 3599, 3600.02, 90_000, 400 * 86_400, 1e12];
    expect(times.map((seconds) => formatDuration(of(seconds))).join()).toBe(
      "0s,0s,1s,10s,1m 00s,59m 59s,1h 00m,1d 01h,1y 035d,31.7K y",
    );
  });
});

test("amounts and times past a double", () => {
  for (const Decimal of [Infinite, Eternal]) {
    const amounts = ["1.2e400", "9.999e999", "1e900000000000", "2.5e-400"].map((text) => new Decimal(text));
    expect(amounts.map((it) => formatAmount(it, UP))).toEqual([
      "1.20e400",
      "1.00e1000",
      "1.00e900000000000",
      "2.50e-400",
    ]);
    expect(formatDuration(new Decimal("3.2e407"))).toBe("1.01e400 y");
  }
  expect([Infinity, NaN, new Eternal("eee100")].map((it) => formatAmount(it))).toEqual(["∞", "NaN", "∞"]);
});

test("a ticking figure keeps its width within each power of ten", () => {
  for (let power = 0; power < 45; power++) {
    const ticking = Array.from({ length: 180 }, (_, i) => Number(`${100 + 5 * i}e${power - 2}`));
    expect(new Set(ticking.map((it) => formatAmount(it, { decimals: 1 }).length)).size, `1e${power}`).toBe(1);
  }
});

test("options", () => {
  expect(formatAmount(1196, { rounding: "nearest", digits: 2 })).toBe("1.2K");
  expect(formatAmount(1_234_567, { digits: 5, names: [] })).toBe("1.2345e6");
  expect([formatAmount(12.99, { decimals: 0 }), formatAmount(-0.2, { decimals: 0, ...UP })]).toEqual(["12", "0"]);
  expect(formatAmount(1500, { locale: "fr" })).toBe("1,50K");
  expect(formatDuration(3 * 86_400, { locale: "fr" })).toBe("3j 00h");
  expect([null, Infinity].map((it) => formatDuration(it, { never: "–" }))).toEqual(["–", "–"]);
});

test("what is no amount, or no format, is refused", () => {
  expect(outcome(() => formatAmount(undefined))).toEqual({ code: "INVALID_TYPE", path: "amount" });
  expect(outcome(() => formatDuration("5"))).toEqual({ code: "INVALID_TYPE", path: "seconds" });
  expect(outcome(() => formatAmount(1, { rounding: "ceil" }))).toEqual({ code: "INVALID_VALUE", path: "rounding" });
  const mistakes = [{ digits: 0 }, { decimals: 1.5 }, { digit: 3 }, { locale: "en_GB" }, { names: "KMB" }, "up"];
  const paths = mistakes.map((format) => outcome(() => formatAmount(1, format)).path);
  expect(paths).toEqual(["digits", "decimals", "digit", "locale", "names", "format"]);
});
