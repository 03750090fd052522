// The module holds one compiled game. This keeps track of which, and sends only what differs.
import { held, take } from "../engine.js";
import * as wasm from "../generated/bindings.js";
import type { Names } from "../read/names.js";
import { sameTape, type Tape } from "../read/tape.js";

/** What has to be compiled: it changes only when a kind of building or an upgrade does. */
export interface Blueprint {
  readonly names: Names;
  readonly ids: Tape;
  readonly baseValues: Tape;
  readonly upgrades: Tape;
}

/** Everything that a save's powers depend on, and those powers. */
export interface Evaluation {
  readonly blueprint: Blueprint;
  readonly amounts: Tape;
  readonly standings: Tape;
  /** Each building's, then the total, then the click. */
  readonly powers: Tape;
}

function sameBlueprint(a: Blueprint, b: Blueprint): boolean {
  if (a === b) return true;
  return (
    a.names === b.names &&
    sameTape(a.upgrades, b.upgrades) &&
    sameTape(a.ids, b.ids) &&
    sameTape(a.baseValues, b.baseValues)
  );
}

export function evaluate(blueprint: Blueprint, amounts: Tape, standings: Tape): Evaluation {
  const compiled = held.game && sameBlueprint(held.game.blueprint, blueprint) ? held.game : undefined;
  // A refusal leaves the module part-way between two games.
  held.game = undefined;
  if (!compiled) blueprint.names.call(wasm.compile, blueprint.ids, blueprint.baseValues, blueprint.upgrades);
  if (compiled ? !sameTape(compiled.standings, standings) : standings.length > 0) wasm.setStandings(standings);
  return (held.game = { blueprint, amounts, standings, powers: take(wasm.evaluate(amounts)) });
}

/** Calls an export that works on the compiled game, with `game` in that place. */
export function callOn<Args extends unknown[], Result>(
  game: Evaluation,
  run: (...args: Args) => Result,
  ...args: Args
): Result {
  if (held.game !== game) evaluate(game.blueprint, game.amounts, game.standings);
  held.game = game;
  return game.blueprint.names.call(run, ...args);
}

/** The prices and gains of what is on sale. */
export function quote(game: Evaluation, content: Tape, clicksPerSecond: number | undefined): Tape {
  if (!held.content || !sameTape(held.content, content)) callOn(game, wasm.setContent, content);
  held.content = content;
  return take(callOn(game, wasm.quotes, clicksPerSecond));
}
