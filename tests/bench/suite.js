// The tables that run in Node and in a browser alike.
export { advice, boosts, floors, powers } from "./comparisons.js";
export { functions, scale } from "./functions.js";
export { economy } from "./economy.js";
