// Arguments and options.
import { refusal } from "../error.js";
import { optionNames } from "../generated/shapes.js";
import { guarded, mistyped, Reader } from "./reader.js";
import type { ObjectShape } from "./shape.js";
import { escape } from "./text.js";
import { isAbsent, isFields, type Parts, partsOf } from "./values.js";

/** The others are the core's. One object may serve several functions, so each takes what any of them knows. */
const KNOWN_OPTIONS = new Set([...optionNames, "autobuy", "Decimal", "goal", "onProgress"]);

/** Refuses what is no object, or has an option that no function knows. */
export function checkOptions(options: unknown): void {
  if (isAbsent(options)) return;
  if (!isFields(options)) throw mistyped("options", "an object", options);
  const unknown = guarded("options", () =>
    Object.keys(options).find((key) => !KNOWN_OPTIONS.has(key) && !isAbsent(options[key])),
  );
  if (unknown === undefined) return;
  throw refusal("INVALID_VALUE", unknown, `is no option. There are: ${[...KNOWN_OPTIONS].sort().join(", ")}`);
}

/** Nothing if there are none, which the core takes for its defaults. */
export function readOptions(shape: ObjectShape, options: unknown): unknown {
  checkOptions(options);
  return isAbsent(options) ? undefined : new Reader("").read(shape, options);
}

export function readString(value: unknown, path: string): string {
  if (typeof value !== "string") throw mistyped(path, "a string", value);
  return escape(value);
}

export function readNumber(value: unknown, path: string): number {
  if (typeof value !== "number") throw mistyped(path, "a number", value);
  return value;
}

/** An id, or an object that has one. */
export function readId(value: unknown, path: string): string {
  return isFields(value)
    ? readString(
        guarded(path, () => value.id),
        `${path}.id`,
      )
    : readString(value, path);
}

const ONE: Parts = [1, 0];

export function readQuantity(quantity: unknown): Parts {
  if (isAbsent(quantity)) return ONE;
  const parts = typeof quantity === "number" ? ([quantity, 0] as const) : guarded("quantity", () => partsOf(quantity));
  if (!parts) throw mistyped("quantity", "a number or a Decimal", quantity);
  return parts;
}
