// One game's place in storage: its text, the games set aside beside it, and what a closing page had no time to send.
import { GameProblem } from "./problems.js";

type Eventually<T> = T | Promise<T>;

/** Text by key, at once or in a promise. A method that fails must throw. */
export interface GameStorage {
  getItem(key: string): Eventually<string | null | undefined>;
  setItem(key: string, text: string): unknown;
  removeItem(key: string): unknown;
  keys(): Eventually<Iterable<string>>;
}

export interface StoredAside {
  key: string;
  /** When it was set aside, in milliseconds since 1970. */
  setAsideAt: number;
  text: string;
}

/** The texts that it follows on from, the game, and whether storage was failing. */
type Unsent = [after: (string | null)[], text: string, wasFailing: boolean];

function inMemory(): GameStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
    keys: () => items.keys(),
  };
}

/** For a copy that is only a page's precaution. Node would warn of a look at its own `localStorage`. */
function locally<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(window.localStorage);
  } catch {
    return undefined;
  }
}

export type Slot = ReturnType<typeof createSlot>;

/** Its caller waits for one call that writes to end before it makes the next. */
export function createSlot(key: string, custom: GameStorage | Storage | undefined, now: () => number) {
  const [asidePrefix, unsentKey] = [`${key} aside `, `${key} unsent`];
  let standIn: GameStorage | undefined;
  /** What storage holds if nobody else has written. There are two while it isn't known whether a write has landed. */
  let ours: (string | null)[] = [];
  let lastNote: string | undefined;

  async function use<T>(job: (storage: GameStorage | Storage) => T): Promise<Awaited<T>> {
    try {
      return await job(standIn ?? custom ?? localStorage);
    } catch (cause) {
      const name = (cause as Error | undefined)?.name;
      // A browser that forbids storage has no game to lose, so play goes on without it.
      if (name === "SecurityError" && !standIn && !ours.some(Boolean)) return ((standIn = inMemory()), use(job));
      throw new GameProblem(name === "QuotaExceededError" ? "STORAGE_FULL" : "STORAGE_FAILED", cause);
    }
  }

  const get = async (name: string) => (await use((storage) => storage.getItem(name))) ?? null;

  async function setAside(text: string): Promise<StoredAside> {
    let time = Math.floor(now());
    while ((await get(asidePrefix + time)) !== null) time++;
    await use((storage) => storage.setItem(asidePrefix + time, text));
    return { key: asidePrefix + time, setAsideAt: time, text };
  }

  return {
    setAside,
    isBlocked: () => standIn !== undefined,

    /** An entry from an old list may name a key that another game has taken since. */
    async forget(entry: StoredAside): Promise<void> {
      if ((await get(entry.key)) === entry.text) await use((storage) => storage.removeItem(entry.key));
    },

    /** `isOurs` if nobody else has written since this slot last did. */
    async read(): Promise<{ text: string | null; isOurs: boolean }> {
      const found = await get(key);
      const unsent = custom && locally((local) => JSON.parse(local.getItem(unsentKey)!) as Unsent | null);
      const [after = [], text = null, wasFailing] = unsent ?? [];
      const follows = after.includes(found);
      const isOurs = ours.includes(found) && (!follows || text === lastNote);
      // The game has gone on elsewhere. A lack of room for this branch of it is no reason to refuse that one.
      if (wasFailing && !follows && text !== found) await setAside(text!).catch(() => {});
      if (unsent && !follows) locally((local) => local.removeItem(unsentKey));
      ours = [found];
      return { text: follows ? text : found, isOurs };
    },

    /** Refuses to write over what another tab or device has stored. The text is taken as late as can be. */
    async write(takeText: () => string): Promise<void> {
      const found = await get(key);
      if (found !== null && !ours.includes(found)) throw new GameProblem("ELSEWHERE");
      const [text, notedBefore] = [takeText(), lastNote];
      ours = [found, text];
      await use((storage) => storage.setItem(key, text));
      ours = [text];
      if (custom && notedBefore === lastNote) locally((local) => local.removeItem(unsentKey));
    },

    /** A page that closes doesn't wait for a promise, but it does for `localStorage`. `read` picks this up. */
    noteUnsent(text: string, isFailing: boolean): void {
      lastNote = text;
      if (custom)
        locally((local) => local.setItem(unsentKey, JSON.stringify([ours, text, isFailing] satisfies Unsent)));
    },

    /** Newest first. */
    async listSetAside(): Promise<StoredAside[]> {
      const keys = await use<Eventually<Iterable<string>>>((storage) =>
        typeof storage.keys === "function" ? storage.keys() : Object.keys(storage),
      );
      const list: StoredAside[] = [];
      for (const name of Array.from(keys)) {
        const text = name.startsWith(asidePrefix) ? await get(name) : null;
        if (text !== null) list.push({ key: name, setAsideAt: Number(name.slice(asidePrefix.length)), text });
      }
      return list.sort((a, b) => b.setAsideAt - a.setAsideAt);
    },
  };
}
