import { expect, test } from "vitest";
import { formatNumber, formatSeconds } from "../../web-demo/src/format";

test.each([
  [0.2, "0.2"],
  [999.4, "999"],
  [999.6, "1.00K"],
  [999_994, "999.99K"],
  [999_999, "1.00M"],
  [-1500, "−1.50K"],
  [9.99999e35, "1.00e36"],
  [Number.MAX_VALUE, "1.80e308"],
])("%d is %s", (value, text) => expect(formatNumber(value)).toBe(text));

test.each([
  [null, "never"],
  [0, "0s"],
  [59.2, "1m"],
  [7500, "2h 5m"],
  [1e12, "31.71Ky"],
])("%s seconds is %s", (seconds, text) => expect(formatSeconds(seconds)).toBe(text));
