// The types of amounts. The generated declarations name these.

/** What a `Decimal` of break_infinity.js, break_eternity.js or emath.js has. The package depends on none of them. */
export interface DecimalLike {
  readonly mantissa: number;
  readonly exponent: number;
  toNumber(): number;
}

/** A balance, a resource, some units, a price or a power. A save counts in the type of its `noPoints`. */
export type Amount = number | DecimalLike;

/** An amount in content, where it may also be text such as `"1e400"`. */
export type WrittenAmount = Amount | string;

/** A number, or an expression such as `"1 + achievement / 25"`. */
export type Formula = Amount | string;

/** A number if it fits a double, and otherwise text such as `"1.5e+400"`. */
export type StoredAmount = number | string;
