import type { Amount } from "../amount-types.js";
import { guarded, mistyped } from "../read/reader.js";
import { type Parts, partsOf } from "../read/values.js";
import { numberFormat } from "./intl.js";
import { checkCount, readFormat } from "./options.js";

export interface AmountFormat {
  /**
   * `"down"` for a balance and `"up"` for a price: a shown balance that reaches a shown price then always buys.
   * @default "down"
   */
  rounding?: "down" | "up" | "nearest" | undefined;
  /**
   * Significant digits.
   * @default 3
   */
  digits?: number | undefined;
  /** Places after the point below 1,000. Without it a whole number has none, and any other has `digits`. */
  decimals?: number | undefined;
  /**
   * The names of 1e3, 1e6 and so on. Scientific notation follows the last.
   * @default K, M, B, T, Qa, Qi, Sx, Sp, Oc, No, Dc
   */
  names?: readonly string[] | undefined;
  /**
   * For the digits and the decimal mark.
   * @default "en"
   */
  locale?: string | undefined;
}

const NAMES = ["K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No", "Dc"];
const MODES = { down: "floor", up: "ceil", nearest: "halfExpand" } as const;

export function readAmount(amount: unknown, path: string): Parts {
  const parts = typeof amount === "number" ? ([amount, 0] as const) : guarded(path, () => partsOf(amount));
  if (!parts) throw mistyped(path, "a number or a Decimal", amount);
  return parts;
}

/** A mantissa from 1 to 10 and an exponent. It is text, which `Intl` rounds exactly however the point is moved. */
function scientific([m, e]: Parts, digits: number): [mantissa: string, exponent: number] {
  const whole = Math.floor(e);
  if (e !== whole) {
    // The logarithm that stands for 2e20 comes back as 1.99999999999999e20, and must still read 2.00.
    const exact = 10 ** (e - whole);
    const near = Number(exact.toPrecision(digits));
    m *= Math.log10(near) + whole === e ? near : exact;
  }
  const [mantissa, exponent] = m.toExponential().split("e");
  return [mantissa, Number(exponent) + whole];
}

/**
 * An amount as a player reads it: short names, and then scientific notation.
 *
 * @example
 * formatAmount(1196); // "1.19K"
 * formatAmount(1196, { rounding: "up" }); // "1.20K"
 */
export function formatAmount(amount: Amount, format?: AmountFormat | null): string {
  const { rounding = "down", digits = 3, decimals, names = NAMES, locale = "en" } = readFormat(format);
  checkCount("digits", digits, 1);
  checkCount("decimals", decimals ?? 0, 0);
  const roundingMode = MODES[rounding];
  const write = (text: string, options: Intl.NumberFormatOptions, language = locale) =>
    numberFormat(language, { ...options, roundingMode }).format(text as `${number}`);
  const significant = (count: number) => ({ minimumSignificantDigits: count, maximumSignificantDigits: count });

  const parts = readAmount(amount, "amount");
  if (!Number.isFinite(parts[0] + parts[1])) return write(String(parts[0] * 10 ** parts[1]), {});
  const [mantissa, unrounded] = scientific(parts, digits);
  // Rounding comes before the choice of a name, so that 999,999 goes up to "1.00M".
  const [rounded, carry] = write(mantissa, { ...significant(digits), notation: "scientific" }, "en").split("E");
  const exponent = unrounded + Number(carry);

  if (exponent < 3) {
    const text = `${mantissa}e${unrounded}`;
    const places = decimals ?? (unrounded >= 0 && Number.isInteger(Number(text)) ? 0 : undefined);
    if (places !== undefined)
      return write(text, { minimumFractionDigits: places, maximumFractionDigits: places, signDisplay: "negative" });
    // The 0 of "0.25" takes the place of a digit.
    if (exponent >= -3) return write(text, significant(exponent < 0 ? Math.max(digits - 1, 1) : digits));
  }
  const name = names[Math.floor(exponent / 3) - 1];
  if (name === undefined) return `${write(rounded, significant(digits))}e${exponent}`;
  return write(`${rounded}e${exponent % 3}`, significant(digits)) + name;
}
