// Which tab plays.

export interface LockEvents {
  /** This tab may now open the game. `isLocked` is false where there are no locks. */
  onHeld(isLocked: boolean): void;
  /** Another tab has the game, or has taken it. This one is in line for it. */
  onBusy(): void;
}

/**
 * Asks for the Web Lock, and returns the way to give it up. An insecure or sandboxed page has no locks, and plays at
 * once: the check that `Slot` makes before each write then keeps to one writer.
 */
export function requestLock(name: string, steal: boolean, { onHeld, onBusy }: LockEvents): () => Promise<void> {
  const ending = new AbortController();
  const { signal } = ending;
  const ended = new Promise((resolve) => signal.addEventListener("abort", resolve));

  async function request(options: LockOptions): Promise<void> {
    try {
      await navigator.locks.request(name, options, (lock) => lock && !signal.aborted && (onHeld(true), ended));
    } catch (error) {
      // A lock that is stolen, or no longer wanted, ends in an AbortError.
      if ((error as Error).name !== "AbortError") return onHeld(false);
    }
    if (signal.aborted) return;
    onBusy();
    return request({ signal });
  }

  const requests = request(steal ? { steal } : { ifAvailable: true });
  return () => (ending.abort(), requests);
}
