// The checks of the options that the engine never sees.
import type { Amount } from "../amount-types.js";
import { refusal } from "../error.js";
import type { Content } from "../generated/bindings.js";
import { mistyped } from "../read/reader.js";
import type { GameOptions } from "./types.js";

export type Options = GameOptions<Content, Amount>;

const NAMES =
  "autobuy, autobuyEvery, autosaveMs, clock, content, Decimal, fields, id, key, migrate, offline, onTick, storage, ticksPerSecond";

export function checkOptions(options: Options): void {
  if (typeof options?.key !== "string") throw mistyped("key", "a string", options?.key);
  const unknown = Object.keys(options).find((name) => !NAMES.split(", ").includes(name));
  if (unknown) throw refusal("INVALID_VALUE", unknown, `is no option. There are: ${NAMES}`);
  for (const [name, ms = 0] of Object.entries({ autosaveMs: options.autosaveMs, afterMs: options.offline?.afterMs }))
    if (!(ms >= 0)) throw mistyped(name, "a number, 0 or more", ms);
}
