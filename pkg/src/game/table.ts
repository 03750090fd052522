// Which save has which compiled game. The module's memory is out of the garbage collector's sight, so games sit in a
// bounded table, and a save that has lost its place compiles again from its snapshots.
import type { Instance } from "../module/instance.js";
import { Game } from "./game.js";

const MAX_GAMES = 256;
/** In definitions, over all games but the two that were used last. */
const MAX_WEIGHT = 200_000;

/** A save's claim to a game. The table holds only this, and so keeps no save alive. */
export class Seat {
  game: Game | undefined;
  lastUsed = 0;
  hasHadGame = false;
  /** Whether it has come back for a game that another save had taken over. */
  isContested = false;
}

/** The call that may take over a game. */
interface Heir {
  isAkinTo(game: Game): boolean;
}

const seats = new Set<Seat>();
let uses = 0;
let latest: Seat | undefined;

export function vacate(seat: Seat, running: Instance): void {
  const { game } = seat;
  seat.game = undefined;
  seats.delete(seat);
  if (game?.instance === running) game.wasm.free();
}

function makeRoom(running: Instance): void {
  for (;;) {
    let [weight, oldest]: [number, Seat | undefined] = [0, undefined];
    for (const seat of seats) {
      weight += seat.game?.weight ?? 0;
      if (!oldest || seat.lastUsed < oldest.lastUsed) oldest = seat;
    }
    if (!oldest || (seats.size < MAX_GAMES && (weight <= MAX_WEIGHT || seats.size < 2))) return;
    vacate(oldest, running);
  }
}

/**
 * A save that is new is most often the successor of the last one, as in an immutable update or on a server, and takes
 * over its game, if that is of the same content, to be told only what differs. One that comes back after that keeps its
 * own from then on.
 */
function seatAnew(seat: Seat, running: Instance, heir: Heir): Game {
  // Outgrowing its own game is no contest.
  const isContested = seat.game ? seat.isContested : seat.hasHadGame;
  vacate(seat, running);
  const donor = seat.hasHadGame || latest?.isContested ? undefined : latest;
  if (donor?.game?.isOvergrown()) vacate(donor, running);
  if (donor?.game?.instance === running && heir.isAkinTo(donor.game)) {
    seat.game = donor.game;
    donor.game = undefined;
    seats.delete(donor);
  } else {
    makeRoom(running);
    seat.game = new Game(running);
  }
  seat.isContested = isContested;
  seat.hasHadGame = true;
  seats.add(seat);
  return seat.game;
}

export function gameOf(seat: Seat, running: Instance, heir: Heir): Game {
  const { game } = seat;
  const current = game?.instance === running && !game.isOvergrown() ? game : seatAnew(seat, running, heir);
  seat.lastUsed = ++uses;
  latest = seat;
  return current;
}
