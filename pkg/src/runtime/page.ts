// The life of the page. A server or a worker has none, and counts as always in sight.

export const isHidden = (): boolean => globalThis.document?.visibilityState === "hidden";

export interface PageEvents {
  /** The page may never run again. `wasInSight` if it was until just now. */
  onLeave(wasInSight: boolean): void;
  /** The page is about to be frozen in the back/forward cache. */
  onFreeze(): void;
  /** It has come back from there. */
  onThaw(): void;
  /** Another tab has written to `localStorage`. */
  onStorage(event: StorageEvent): void;
}

/** Returns the way to stop watching. */
export function watchPage({ onLeave, onFreeze, onThaw, onStorage }: PageEvents): () => void {
  const window = globalThis.document?.defaultView;
  const listeners = Object.entries({
    visibilitychange: () => isHidden() && onLeave(true),
    // The player may be on the way to another window, to take the game over there.
    blur: ({ target }: Event) => (target as Node).nodeType || onLeave(!isHidden()),
    pagehide: (event: Event) => ((event as PageTransitionEvent).persisted ? onFreeze() : onLeave(!isHidden())),
    pageshow: (event: Event) => (event as PageTransitionEvent).persisted && onThaw(),
    storage: (event: Event) => onStorage(event as StorageEvent),
  });
  for (const [type, listener] of listeners) window?.addEventListener(type, listener, true);
  return () => listeners.forEach(([type, listener]) => window?.removeEventListener(type, listener, true));
}
