// Amounts in the type that a save counts in.
import type { Notation } from "../generated/bindings.js";
import { enter } from "../module/instance.js";
import type { Shape } from "../read/shape.js";
import { mayBeEscaped, unescape } from "../read/text.js";
import { type Fields, isAbsent, isFields, partsOf } from "../read/values.js";

export interface AmountType {
  readonly notation: keyof typeof Notation;
  /** The amount `m × 10^e`, from the very parts that this type holds. */
  make(m: number, e: number): unknown;
}

export const NUMBERS: AmountType = { notation: "Number", make: (m) => m };

type DecimalClass = new (value: number) => Fields;

// Fields are set one by one, since a library's own constructors would round them again.
function decimals(Decimal: DecimalClass): AmountType {
  if (typeof new Decimal(0).layer !== "number") {
    return {
      notation: "Scientific",
      make(m, e) {
        const decimal = new Decimal(0);
        decimal.mantissa = m;
        decimal.exponent = e;
        return decimal;
      },
    };
  }
  return {
    notation: "Logarithmic",
    make(m, e) {
      const decimal = new Decimal(0);
      decimal.sign = Math.sign(m);
      decimal.layer = e === 0 ? 0 : 1;
      decimal.mag = e === 0 ? Math.abs(m) : e;
      return decimal;
    },
  };
}

const types = new WeakMap<object, AmountType>();

/** Nothing if it is no class of `Decimal`s. */
export function typeOfClass(Decimal: unknown): AmountType | undefined {
  let type = types.get(Decimal as object);
  if (!type && typeof Decimal === "function" && typeof Decimal.prototype?.toNumber === "function") {
    if (partsOf(new (Decimal as DecimalClass)(0))) types.set(Decimal, (type = decimals(Decimal as DecimalClass)));
  }
  return type;
}

/** A balance that is neither is refused by whatever needs its value. */
export function typeOf(balance: unknown): AmountType {
  return (isFields(balance) && typeOfClass(balance.constructor)) || NUMBERS;
}

function convert(shape: Shape, value: unknown, toAmount: (amount: unknown) => unknown): unknown {
  if (isAbsent(value)) return value;
  switch (shape.kind) {
    case "amount":
      return toAmount(value);
    case "string":
      return unescape(value as string);
    case "list":
      return (value as unknown[]).map((item) => convert(shape.of, item, toAmount));
    case "record":
      return Object.fromEntries(
        Object.entries(value).map(([key, item]) => [unescape(key), convert(shape.of, item, toAmount)]),
      );
    case "object":
      for (const [key, field] of shape.fields) {
        if (key in (value as Fields)) (value as Fields)[key] = convert(field, (value as Fields)[key], toAmount);
      }
  }
  return value;
}

/** A result from the module, with its amounts in the save's type. */
export function revive<T>(shape: Shape<T>, result: unknown, type: AmountType): T {
  if (type === NUMBERS) return (mayBeEscaped() ? convert(shape, result, (amount) => amount) : result) as T;
  const toAmount = (amount: unknown) => {
    const [m, e] = enter(({ exports }) => exports.partsOf(exports.Notation[type.notation], amount)) as number[];
    return type.make(m, e);
  };
  return convert(shape, result, toAmount) as T;
}
