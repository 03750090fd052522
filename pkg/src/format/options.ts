import { refusal } from "../error.js";
import { guarded, mistyped, Reader } from "../read/reader.js";
import type { Field } from "../read/shape.js";
import { isAbsent, isFields } from "../read/values.js";

const [number, string] = [{ kind: "number" }, { kind: "string" }] as const;
const FIELDS: Field[] = [
  ["decimals", number, true],
  ["digits", number, true],
  ["locale", string, true],
  ["names", { kind: "list", of: string }, true],
  ["never", string, true],
  ["rounding", { kind: "word", words: ["down", "up", "nearest"] }, true],
];
const NAMES = FIELDS.map(([name]) => name);

/** The options that are present, checked. One object may serve both formatters. */
export function readFormat<T extends object>(format: T | null | undefined): Partial<T> {
  if (isAbsent(format)) return {};
  if (!isFields(format)) throw mistyped("format", "an object", format);
  // The reader's copy has text as it crosses to the module, and so only its checks are of use.
  new Reader("").read({ kind: "object", fields: FIELDS }, format);
  const present = guarded("format", () => Object.entries(format)).filter(([, value]) => !isAbsent(value));
  const unknown = present.find(([name]) => !NAMES.includes(name));
  if (unknown) throw refusal("INVALID_VALUE", unknown[0], `is no option. There are: ${NAMES.join(", ")}`);
  return Object.fromEntries(present) as Partial<T>;
}

export function checkCount(name: string, count: number, least: number): void {
  if (Number.isInteger(count) && count >= least && count <= 20) return;
  throw refusal("INVALID_VALUE", name, `must be a whole number from ${least} to 20, but is ${count}`);
}
