import { take } from "../engine.js";
import { callOn } from "../game/compiled.js";
import { hydrate } from "../game/copy.js";
import { open } from "../game/fresh.js";
import * as wasm from "../generated/bindings.js";
import type {
  Advice,
  Building,
  Content,
  Preview,
  Problem,
  RankOptions,
  Save,
  SimulatedPurchase,
  SimulateOptions,
  Upgrade,
} from "../generated/bindings.js";
import { readBuilding, readContent, readUpgradeOffer } from "../read/content.js";
import { LenientReader } from "../read/lenient-reader.js";
import { Names } from "../read/names.js";
import { type Fields, isAbsent } from "../read/reader.js";
import { readOwnId } from "../read/stored.js";
import type { Simulation } from "../types.js";
import { tickModifiers } from "./clock.js";
import { copyOf, ledgerOf } from "./saves.js";
import { quantityOf } from "./shop.js";

/** Either kind may carry a field of the app's that shares a name with one of the other kind's. */
function looksLikeUpgrade({ effects, price, baseValue, basePrice }: Fields): boolean {
  return !isAbsent(effects ?? price) && (isAbsent(baseValue) || isAbsent(basePrice));
}

/**
 * What buying a building or an upgrade would cost, and the powers after it, whether or not it is affordable or
 * unlocked. Changes nothing.
 */
export function previewPurchase(save: Save, item: Building | Upgrade, quantity?: number | null): Preview {
  const game = open(save);
  const isUpgrade = game.read((reader) => looksLikeUpgrade(reader.object(item, "item")));
  const offer = game.tape((reader) => reader.within("item", item, isUpgrade ? readUpgradeOffer : readBuilding));
  return callOn(game.evaluation(), wasm.preview, offer, isUpgrade, quantityOf(game, quantity));
}

/** Every building, and every upgrade that is unlocked and not owned, with the least wait plus payback first. */
export function rankPurchases(save: Save, content: Content, options?: RankOptions): Advice[] {
  const game = open(save);
  const clicks = game.read((reader) => reader.option(reader.options(options).clicksPerSecond, "clicksPerSecond"));
  const rows = take(wasm.rank(game.quotes(game.content(content), clicks), game.balance()));
  const ranking: Advice[] = [];
  for (let row = 0; row < rows.length; row += 5) {
    ranking.push({
      id: game.names.name(rows[row]),
      price: rows[row + 1],
      gain: rows[row + 2],
      waitSeconds: rows[row + 3] < 0 ? null : rows[row + 3],
      paybackSeconds: rows[row + 4] < 0 ? null : rows[row + 4],
    });
  }
  return ranking;
}

/**
 * Plays a copy of the save as someone who always waits for the best buy and buys it. The run ends early after 100,000
 * purchases. Changes nothing.
 *
 * @example
 * const { purchases } = simulate(save, content, { seconds: 86_400, clicksPerSecond: 3 });
 */
export function simulate<S extends Save>(save: S, content: Content, options: SimulateOptions): Simulation<S> {
  const game = open(save);
  const settings = game.tape((reader) => {
    const { seconds, clicksPerSecond, ticksPerSecond } = reader.options(options);
    reader.number(seconds, "seconds");
    if (reader.has(clicksPerSecond)) reader.number(clicksPerSecond, "clicksPerSecond");
    if (reader.has(ticksPerSecond)) reader.number(ticksPerSecond, "ticksPerSecond");
  });
  const played = callOn(game.evaluation(), wasm.simulate, ledgerOf(game, readOwnId), game.content(content), settings);

  const final = game.read(() => {
    const { boughtBuildings, boughtUpgrades } = game.save as Fields & Save;
    const buildings = [...content.buildings, ...boughtBuildings];
    return {
      ...copyOf(game),
      ...hydrate(played.ledger, { buildings, upgrades: [...content.upgrades, ...boughtUpgrades] }),
    };
  });
  tickModifiers(final, played.ticks);
  const purchases: SimulatedPurchase[] = [];
  for (let row = 0, rows = played.purchases; row < rows.length; row += 4) {
    purchases.push({
      id: game.names.name(rows[row]),
      time: rows[row + 1],
      price: rows[row + 2],
      production: rows[row + 3],
    });
  }
  return { save: final as Simulation<S>["save"], purchases, seconds: played.seconds };
}

/** Every problem in the content, each with its path. Empty if it is sound. */
export function validateContent(content: Content): Problem[] {
  const reader = new LenientReader(new Names());
  const tape = reader.record(() => readContent(reader, content));
  const problems = reader.names.call(wasm.validate, tape);
  return [...reader.problems, ...problems.filter(({ path }) => !reader.covers(path))];
}
