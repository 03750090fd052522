import { buildings } from "./buildings";
import { upgrades } from "./upgrades";

function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Frozen, so that the engine reads it once, and Vue makes no proxies of it. */
export const content = deepFreeze({ buildings, upgrades });

/** The player that advice and pacing assume. */
export const player = { clicksPerSecond: 2 };
