// How much time a game is owed.

/** The runtime's sources of time, all in milliseconds. */
export interface Clock {
  /** The date, which goes on while the game is closed, and which the player can set. */
  now(): number;
  /** A count that never goes back, though it may pause while the machine sleeps. */
  uptime(): number;
  /** Calls `frame` once, soon. */
  nextFrame(frame: () => void): void;
}

export const realClock: Clock = {
  now: () => Date.now(),
  uptime: () => performance.now(),
  nextFrame: (frame) => ("requestAnimationFrame" in globalThis ? requestAnimationFrame(frame) : setTimeout(frame, 100)),
};

/** Stored with a game. */
export interface Paid {
  /** The date up to which the game has been paid. It is ahead of a clock that has been set back. */
  paidUntil: number;
  /** The last absence that left over a year unpaid, which may have been a wrong date. */
  clockLeap?: { from: number; unpaidMs: number } | undefined;
}

const YEAR_MS = 365 * 86_400_000;

/**
 * Time played moves `paidUntil` on whatever the date says, and the date counts only where it is later still. So a game
 * runs while its clock is behind, and correcting the clock brings nothing.
 */
export function owedMs(paid: Paid, now: number, playedMs: number): number {
  const leap = paid.clockLeap;
  // Without this, one visit with the year mistyped as 2099 would end offline progress for life.
  if (leap && now >= leap.from && paid.paidUntil - now > YEAR_MS) {
    paid.paidUntil -= leap.unpaidMs;
    paid.clockLeap = undefined;
  }
  return Math.max(playedMs, now - paid.paidUntil);
}

export function markPaid(paid: Paid, elapsedMs: number, countedMs: number): void {
  const unpaidMs = elapsedMs - countedMs;
  if (unpaidMs > YEAR_MS) paid.clockLeap = { from: paid.paidUntil, unpaidMs };
  paid.paidUntil += elapsedMs;
}
