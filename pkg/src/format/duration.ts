import type { Amount } from "../amount-types.js";
import { formatAmount, readAmount } from "./amount.js";
import { numberFormat } from "./intl.js";
import { readFormat } from "./options.js";

export interface DurationFormat {
  /**
   * The text for `null` and for an endless time.
   * @default "never"
   */
  never?: string | undefined;
  /**
   * For the digits and the units.
   * @default "en"
   */
  locale?: string | undefined;
}

const YEAR = 365 * 86_400;
const UNITS = Object.entries({ year: YEAR, day: 86_400, hour: 3600, minute: 60, second: 1 });

/**
 * Seconds in their two largest units. A part of a second counts as one, so a wait reads "0s" only when it is over.
 *
 * @example
 * formatDuration(7500); // "2h 05m"
 */
export function formatDuration(seconds: Amount | null, format?: DurationFormat | null): string {
  const { never = "never", locale = "en" } = readFormat(format);
  if (seconds === null) return never;
  const [m, e] = readAmount(seconds, "seconds");
  if (Number.isNaN(m) || m === Infinity) return never;
  const unitFormat = (unit: string, minimumIntegerDigits = 1) =>
    numberFormat(locale, { style: "unit", unit, unitDisplay: "narrow", minimumIntegerDigits });

  // Less than a microsecond over is the arithmetic's error, and no reason to show a second more.
  const whole = Math.max(0, Math.ceil(m * 10 ** e - 1e-6));
  if (whole >= 1000 * YEAR) {
    const years = formatAmount({ mantissa: m / YEAR, exponent: e, toNumber: () => whole / YEAR }, { locale });
    const parts = unitFormat("year").formatToParts(1000);
    return parts.map(({ type, value }) => (type === "integer" ? `${years} ` : value.trim())).join("");
  }
  if (whole < 60) return unitFormat("second").format(whole);
  const [[unit, size], [nextUnit, nextSize]] = UNITS.filter(([, length]) => whole >= length);
  const rest = unitFormat(nextUnit, size === YEAR ? 3 : 2).format(Math.floor((whole % size) / nextSize));
  return `${unitFormat(unit).format(Math.floor(whole / size))} ${rest}`;
}
