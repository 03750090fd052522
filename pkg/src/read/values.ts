// What can be told of an app's value by looking at it.

/** One of the app's objects, of which nothing is known yet. */
export type Fields = Record<string, unknown>;

/** `m × 10^e`, as a `Decimal` holds it. A logarithm is a fractional `e`, with the sign in `m`. */
export type Parts = readonly [m: number, e: number];

export const isAbsent = (value: unknown): value is null | undefined => value === undefined || value === null;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A Map has no keys of its own, and so would pass for an empty record. */
export const isRecord = (value: unknown): value is Fields => isFields(value) && !(Symbol.iterator in value);

/** What an object itself has under a key, even where that is a name such as `constructor`. */
export function own(holder: Fields, key: string): unknown {
  // Vue tracks this read but not `Object.hasOwn`, and answers `hasOwnProperty` with a function of its own.
  const value = holder[key];
  if (typeof value === "number" || value === undefined) return value;
  if (typeof value === "function")
    return key in holder ? Object.getOwnPropertyDescriptor(holder, key)?.value : undefined;
  return Object.hasOwn(holder, key) ? value : undefined;
}

/** The parts of a `Decimal`, or nothing for another value. */
export function partsOf(value: unknown): Parts | undefined {
  if (!isFields(value) || typeof value.toNumber !== "function") return undefined;
  const { layer } = value;
  if (typeof layer === "number") {
    const { sign, mag } = value as { sign: number; mag: number };
    if (layer === 0) return [sign * mag, 0];
    return [sign, layer === 1 ? mag : Math.sign(mag) * (layer === 2 ? 10 ** Math.abs(mag) : Infinity)];
  }
  const { mantissa, exponent } = value;
  return typeof mantissa === "number" && typeof exponent === "number" ? [mantissa, exponent] : undefined;
}

export function hasParts(value: unknown, m: number, e: number): boolean {
  const parts = partsOf(value);
  return parts !== undefined && parts[0] === m && parts[1] === e;
}

export function isSameDecimal(value: unknown, kept: unknown): boolean {
  return Array.isArray(kept) && hasParts(value, kept[0], kept[1]);
}

export function isSameRecord(
  value: unknown,
  kept: Fields,
  isSame: (value: unknown, kept: unknown) => boolean,
): boolean {
  if (!isRecord(value)) return false;
  const [keys, keptKeys] = [Object.keys(value), Object.keys(kept)];
  return (
    keys.length === keptKeys.length && keys.every((key, i) => key === keptKeys[i] && isSame(value[key], kept[key]))
  );
}

export function isSameList(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** For an error's message. */
export function describe(value: unknown): string {
  if (value === undefined) return "missing";
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (value === null || typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value !== "object") return `a ${typeof value}`;
  if (Array.isArray(value)) return "an array";
  return Symbol.iterator in value ? "a collection" : "an object";
}
