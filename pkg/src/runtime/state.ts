// What the app sees of a game, and who is told when it changes.
import type { Framework, Save } from "./play.js";
import type { GameState } from "./types.js";

export type State = GameState<Save>;

/** An error in the app's code reaches the console, and doesn't stop the game from being paid or saved. */
export function apart(job: () => void): void {
  try {
    job();
  } catch (error) {
    console.error(error);
  }
}

export function createState({ holdState, batch }: Framework, save: Save) {
  const state = holdState<State>({ save, status: "stopped", problem: null, absence: null, warnings: [] });
  const listeners = new Set<(state: State) => void>();
  let snapshot: State | undefined;
  const getSnapshot = () => (snapshot ??= { ...state });

  return {
    state,
    getSnapshot,

    /** Without `changes`, it is the save that has changed. */
    publish(changes?: Partial<State>): void {
      if (changes) batch(() => Object.assign(state, changes));
      snapshot = undefined;
      for (const listener of listeners) apart(() => listener(getSnapshot()));
    },

    subscribe(listener: (state: State) => void): () => void {
      // One function may subscribe twice, and unsubscribe once.
      const own = (now: State) => listener(now);
      listeners.add(own);
      own(getSnapshot());
      return () => void listeners.delete(own);
    },
  };
}
