// What a whole economy adds, through both entries, on a small and a large chain of producers with frozen content.
import Decimal from "break_infinity.js";
import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { reactive } from "vue";
import { deepFreeze, effect } from "../support/build.js";
import { time } from "./timing.js";

const DAY_MS = 864e5;
/** Tiers, each of which makes the one before it, and achievements that stay locked. */
const SIZES = { small: [4, 50], large: [40, 500] };

function contentOf(tiers, achievements, interest) {
  const buildings = Array.from({ length: tiers }, (_, i) => ({
    id: `Tier${i}`,
    baseValue: 0.1,
    basePrice: 10 ** (1 + 2 * i),
    priceGrowth: 1000 * (i + 1),
    ...(i > 0 && { produces: `Tier${i - 1}` }),
  }));
  const pebble = { id: "Pebble", baseValue: 0, basePrice: 1, priceGrowth: 1.000001 };
  const effects = [effect("Multiplicative", interest, ["Tier0"])];
  const locked = Array.from({ length: achievements }, (_, i) => ({
    id: `Feat${i}`,
    price: 0,
    effects: [],
    unlockConditions: [i % 2 ? `earned(Points) >= 1e${5000 + i}` : `bought(Tier${i % tiers}) >= ${1e6 + i}`],
  }));
  const start = { Points: 1e5, ...Object.fromEntries(buildings.map(({ id }) => [id, 1])) };
  const upgrades = [{ id: "Interest", price: 0, innate: true, effects }, ...locked];
  return deepFreeze({ content: { buildings: [...buildings, pebble], upgrades, start }, buildings, locked, pebble });
}

function stepsOf(t, hold, size) {
  const { content, buildings, locked, pebble } = contentOf(...size, 2);
  const feedback = contentOf(...size, "1 + log10(1 + Points)").content;
  const begin = (from = content) => hold(t.newSave(from, { Decimal }));
  const [ticking, watching, still] = [begin(), begin(), begin()];
  const rich = [begin(), 0];
  return {
    "a tick": () => t.applyGameTick(ticking),
    "a tick with the locked achievements in `autobuy`": () => t.applyGameTick(watching, { autobuy: locked }),
    evaluate: () => t.evaluate(still, "floor(cbrt(Points / 12)) - Tier1"),
    getOffer: () => t.getOffer(still, buildings.at(-1)),
    getShop: () => t.getShop(still, content),
    getSecondsUntil: () => t.getSecondsUntil(still, "Points >= 1e20"),
    "`getMaxAffordable` of 95,000 units at a growth of 1.000001, as the balance moves": () => {
      rich[0].noPoints = new Decimal(1e5 + (rich[1]++ % 1000));
      t.getMaxAffordable(rich[0], pebble);
    },
    newSave: begin,
    "`newSave` and a day away": () => t.applyOfflineProgress(begin(), DAY_MS, { rate: 1 }),
    "the same with feedback": () => t.applyOfflineProgress(begin(feedback), DAY_MS, { rate: 1 }),
    "the same with an autobuyer for each tier, and no feedback": () =>
      t.applyOfflineProgress(begin(), DAY_MS, { rate: 1, autobuy: buildings }),
  };
}

export function economy() {
  const entries = { plain: [plain, (save) => save], Vue: [tuned, reactive] };
  const columns = Object.entries(entries).flatMap(([entry, [t, hold]]) =>
    Object.entries(SIZES).map(([name, size]) => ({
      heading: `${entry}: ${name}`,
      cells: Object.entries(stepsOf(t, hold, size)).map(([job, step]) => [job, time([step], 3)[0]]),
    })),
  );
  const rows = columns[0].cells.map(([job], row) => [job, ...columns.map(({ cells }) => cells[row][1])]);
  return [["µs", ...columns.map(({ heading }) => heading)], ...rows];
}
