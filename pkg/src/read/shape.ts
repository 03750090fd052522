// What `generated/shapes.js` says about each Rust type.

export type Field = readonly [key: string, shape: Shape, isOptional: boolean];

/** `T` is the type that it describes. */
export type Shape<T = unknown> = { readonly type?: T } & (
  | { readonly kind: "string" | "number" | "boolean" | "amount" | "written" }
  | { readonly kind: "word"; readonly words: readonly string[] }
  | { readonly kind: "list" | "record"; readonly of: Shape }
  | { readonly kind: "union"; readonly of: readonly Shape[] }
  | { readonly kind: "object"; readonly fields: readonly Field[] }
);

/** The shape of an object that an app passes. */
export interface ObjectShape<T = unknown> {
  readonly type?: T;
  readonly kind: "object";
  readonly fields: readonly Field[];
  /** Whether reading `value` now would give `data` again. */
  readonly matches: (value: unknown, data: unknown) => boolean;
}

export function listOf<T>(of: Shape<T>): Shape<T[]> {
  return { kind: "list", of };
}
