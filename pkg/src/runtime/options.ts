// The checks of the options that the engine never sees.
import type { Amount } from "../amount-types.js";
import { refusal } from "../error.js";
import type { Content } from "../generated/bindings.js";
import { mistyped } from "../read/reader.js";
import { isAbsent } from "../read/values.js";
import type { GameOptions } from "./types.js";

export type Options = GameOptions<Content, Amount>;

/** What `typeof` may say of each option. Those that have nothing here are checked further on. */
const TYPES: Record<string, string> = {
  autobuy: "object or function",
  autobuyEvery: "",
  autosaveMs: "",
  clock: "object",
  content: "",
  Decimal: "",
  fields: "object",
  id: "string",
  key: "string",
  migrate: "function",
  offline: "object",
  onTick: "function",
  storage: "object",
  ticksPerSecond: "",
};

export function checkOptions(options: Options): void {
  if (typeof options?.key !== "string") throw mistyped("key", "a string", options?.key);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(TYPES, name))
      throw refusal("INVALID_VALUE", name, `is no option. There are: ${Object.keys(TYPES).join(", ")}`);
    const type = TYPES[name];
    if (type && !isAbsent(value) && !type.includes(typeof value)) throw mistyped(name, `of type ${type}`, value);
  }
  for (const [name, ms = 0] of Object.entries({ autosaveMs: options.autosaveMs, afterMs: options.offline?.afterMs }))
    if (typeof ms !== "number" || !(ms >= 0)) throw mistyped(name, "a number, 0 or more", ms);
}
