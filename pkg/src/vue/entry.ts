// Turns a function of `tickfold` into its twin in `tickfold/vue`.
import { isReactive, isReadonly, isShallow } from "vue";
import { refusal } from "../error.js";
import { Names } from "../read/names.js";
import { batch } from "./batch.js";
import { follow } from "./follow.js";
import { TrackedGame } from "./tracked-game.js";

type SaveFunction = (save: never, ...rest: never[]) => unknown;
type Call = (save: unknown, a: unknown, b: unknown, c: unknown) => unknown;

const games = new WeakMap<object, TrackedGame>();

/** The game that remembers a reactive save, and anything else as it is. */
function gameOf(save: unknown): unknown {
  let game = games.get(save as object);
  if (game && !game.names.isOvergrown()) return game;
  game?.alarm.retire();
  if (!isReactive(save) || isShallow(save)) return save;
  games.set(save as object, (game = new TrackedGame(save, new Names())));
  return game;
}

function twin<F extends SaveFunction>(plain: F, wrap: (call: Call) => Call): F {
  return wrap(plain as SaveFunction as Call) as SaveFunction as F;
}

export function reading<F extends SaveFunction>(plain: F): F {
  return twin(plain, (call) => (save, a, b, c) => call(gameOf(save), a, b, c));
}

export function changing<F extends SaveFunction>(plain: F): F {
  return twin(plain, (call) => (save, a, b, c) => {
    if (isReadonly(save)) throw refusal("UNWRITABLE", "save", "is read-only");
    const game = gameOf(save);
    return batch(() => call(game, a, b, c));
  });
}

export function ticking<F extends SaveFunction>(plain: F): F {
  return changing(
    twin(plain, (call) => (game, a, b, c) => {
      if (game instanceof TrackedGame) follow(game);
      return call(game, a, b, c);
    }),
  );
}
