// A designer's content may pass 1e308 at any point, so the tools always count in `Decimal`s.
import library from "break_infinity.js";

/** The library's types describe its CommonJS build as if the class were a field of it. */
export const Decimal = library as unknown as typeof library.default;
