// The game is the two JSON files. This gives them types, and names the parts that the screens show.
import type { AddModifierOptions, Building, Modifier, NewSave, Upgrade } from "tickfold";
import coinData from "./coins.json";
import economy from "./economy.json";

export interface Light extends Building {
  text: string;
}

export interface Discovery extends Upgrade {
  text?: string;
  /** The light whose picture it shows. */
  icon?: string;
}

export interface Coin {
  name: string;
  text: string;
  hue: number;
  /** Its weight in the draw. */
  chances: number;
  /** Absent for one that lands on a light at random. */
  target?: string;
  modifier: Modifier;
  rules?: AddModifierOptions;
}

function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Frozen, so that the engine reads it once, and Vue makes no proxies of it. */
export const content = deepFreeze(economy as { resources: string[]; buildings: Light[]; upgrades: Discovery[] });
export type GameSave = NewSave<typeof content>;

const named = (id: string) => content.upgrades.find((upgrade) => upgrade.id === id) as Discovery;
const tagged = (...wanted: string[]) =>
  deepFreeze(content.upgrades.filter(({ tags }) => tags?.some((tag) => wanted.includes(tag))));

export const surface = named("Surface");
export const memoryBonus = named("Sun Memories").effects[0].value;
export const featBonus = named("Renown").effects[0].value;
export const feats = tagged("feat");
export const discoveries = tagged("levelled", "discovery");

/** What glow buys. */
export const market = deepFreeze({ ...content, upgrades: discoveries });
/** What a simulated player may take: one who could surface would throw the run away. */
export const oneDive = deepFreeze({ ...content, upgrades: content.upgrades.filter((upgrade) => upgrade !== surface) });

export const coins = coinData as Coin[];
export const coinFrom = (source: string) => coins.find(({ modifier }) => modifier.source === source);
