type Same<A, B> = 0 extends 1 & A ? false : [A, B] extends [B, A] ? true : false;

/** `typeOf(value).is<T>(true)` compiles only if the value's type is `T`, and neither wider, narrower nor unchecked. */
export declare function typeOf<A>(value: A): { is<B>(same: Same<A, B>): void };
