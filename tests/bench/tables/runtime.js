// The runtime, with a stepped clock and storage in memory, so that only its own work is timed.
import { createGame } from "tickfold/runtime";
import { createGame as createVueGame } from "tickfold/runtime/vue";
import { clickerOf } from "../games.js";
import { columns, gridOf } from "../grid.js";

export const heading = ["runtime, µs", ...columns];

async function setUp(seed, size, { entry, t }) {
  const { content, newSave, slow } = await clickerOf(seed, size, { hasSlowPrice: true });
  const [items, frames] = [new Map(), []];
  let now = 1e12;
  const storage = {
    getItem: (key) => items.get(key),
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
    keys: () => items.keys(),
  };
  const clock = { now: () => now, uptime: () => now, nextFrame: (frame) => frames.push(frame) };
  const options = { content, key: `${entry} ${size}`, storage, clock, autosaveMs: Infinity };
  const game = (entry === "Vue" ? createVueGame : createGame)(options);
  await game.start();
  game.subscribe(() => {});
  const { ok, message } = await game.replace(newSave(), { keep: false });
  if (!ok) throw new Error(message);
  const frame = () => {
    now += 1000 / 60;
    for (const draw of frames.splice(0)) draw();
  };
  return { t, game, slow, frame, text: game.exportText() };
}

export const rows = gridOf(setUp, {
  "a frame": ({ frame }) => frame,
  "`act(buyBuilding)`":
    ({ t, game, slow }) =>
    () =>
      game.act(t.buyBuilding, slow),
  store: ({ game }) => ({ isAsync: true, step: () => game.store() }),
  "`stop` and `start`": ({ game }) => ({ isAsync: true, step: () => game.stop().then(game.start) }),
  exportText:
    ({ game }) =>
    () =>
      game.exportText(),
  import: ({ game, text }) => ({ isAsync: true, step: () => game.import(text, { keep: false }) }),
});
