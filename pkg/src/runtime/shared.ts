// What both of the runtime's entries export.
export type { Clock } from "./clock.js";
export { GameProblem, type GameProblemCode } from "./problems.js";
export type { GameStorage } from "./slot.js";
export type * from "./types.js";
