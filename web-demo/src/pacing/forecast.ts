import { allBuildingPower, loadSave, simulate, type SimulateOptions, type StoredSave, tickModifiers } from "tickfold";
import { content, feats, oneDive } from "../content";

export interface Point {
  /** Seconds from now. */
  x: number;
  /** Glow per second. */
  y: number;
}

export interface Forecast {
  seconds: number;
  line: Point[];
  /** The first purchase of each light that the player has none of. */
  firsts: (Point & { id: string })[];
  purchases: number;
}

const LONGER_THAN_ANY_COIN = { seconds: 365 * 86_400 };

/** Where always taking the best buy leads. Timed coins are left out, so that catching one doesn't redraw the future. */
export function forecast(stored: StoredSave, options: SimulateOptions): Forecast {
  const { save } = loadSave(stored, content);
  tickModifiers(save, LONGER_THAN_ANY_COIN);
  const run = simulate(save, oneDive, options);
  const steps = run.purchases.map(({ id, time, production }) => ({ id, x: time, y: production }));
  const isNew = (id: string) => !save.boughtBuildings.some((light) => light.id === id && light.amount > 0);
  const line = [{ x: 0, y: allBuildingPower(save) }, ...steps, { x: run.seconds, y: allBuildingPower(run.save) }];
  return {
    seconds: run.seconds,
    // A logarithmic scale has no 0.
    line: line.filter(({ y }) => y > 0),
    firsts: content.buildings
      .flatMap(({ id }) => (isNew(id) && steps.find((step) => step.id === id)) || [])
      .sort((a, b) => a.x - b.x),
    purchases: steps.filter(({ id }) => !feats.some((feat) => feat.id === id)).length,
  };
}
