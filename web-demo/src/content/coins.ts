import type { AddModifierOptions, Modifier, ModifierEffectType } from "tickfold";

export const TICKS_PER_SECOND = 60;

export interface Charm {
  name: string;
  text: string;
  hue: number;
  /** Absent for one that lands on a building at random. */
  target?: "Building" | "Mouse";
  modifier: Modifier;
  rules?: AddModifierOptions;
}

function modifier(source: string, seconds: number | null, type: ModifierEffectType, value: number): Modifier {
  return {
    source,
    effects: [{ type, value }],
    duration: seconds === null ? "Permanent" : { ticks: seconds * TICKS_PER_SECOND },
  };
}

export const greenCoin: Charm = {
  name: "Green Coin",
  text: "+10% for good",
  hue: 140,
  modifier: modifier("green_coin", null, "AddPercent", 0.1),
};

export const goldCoin: Charm = {
  name: "Gold Coin",
  text: "every light ×7",
  hue: 45,
  target: "Building",
  modifier: modifier("gold_coin", 30, "MulFactor", 7),
  rules: { stacking: "extend" },
};

export const silverCoin: Charm = {
  name: "Silver Coin",
  text: "+25 per touch",
  hue: 210,
  target: "Mouse",
  modifier: modifier("silver_coin", 45, "FlatFps", 25),
  rules: { maxStacks: 3 },
};

export const rustyCoin: Charm = {
  name: "Rusty Coin",
  text: "every light halved",
  hue: 10,
  target: "Building",
  modifier: modifier("rusty_coin", 20, "MulFactor", 0.5),
  rules: { stacking: "refresh" },
};

/** The prestige bonus: one more for each time that the player has surfaced. */
export const sunMemory: Charm = {
  name: "Sun Memory",
  text: "every light +50%",
  hue: 30,
  target: "Building",
  modifier: modifier("sun_memory", null, "AddPercent", 0.5),
};

/** What a caught coin may turn out to be. Standing twice makes one twice as likely. */
export const purse = [greenCoin, greenCoin, goldCoin, goldCoin, silverCoin, rustyCoin];

export const charmsBySource = new Map([...purse, sunMemory].map((charm) => [charm.modifier.source, charm]));
