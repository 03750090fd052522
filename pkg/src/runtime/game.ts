// When a game is opened, paid, stored, and swapped for another.
import { guarded } from "../read/reader.js";
import { realClock } from "./clock.js";
import { requestLock } from "./lock.js";
import { checkOptions, type Options } from "./options.js";
import { isHidden, watchPage } from "./page.js";
import { createPlay, type Framework, type Save } from "./play.js";
import { GameProblem, problemOf } from "./problems.js";
import { createSlot } from "./slot.js";
import { apart, createState, type State } from "./state.js";
import { download, fromImport, fromText, type Opened } from "./text.js";
import type { Game, Outcome, ReplaceOptions } from "./types.js";

/** How often a frame looks for a lasting change that didn't come through `act`. */
const LOOK_EVERY_MS = 250;
/** A write that takes longer is reported. It is still waited for, since a second one might land before it. */
const SLOW_WRITE_MS = 30_000;
/** For how long after the lock has come a write by another tab is taken to be its last holder's. */
const HANDOVER_MS = 3000;

export const createGameWith = (engine: Framework, options: Options): Game<Save> =>
  guarded("options", () => newGame(engine, options));

function newGame(engine: Framework, options: Options): Game<Save> {
  checkOptions(options);
  const { key, autosaveMs = 5000, onTick } = options;
  const clock = { ...realClock, ...options.clock };
  const play = createPlay(engine, options, clock);
  const slot = createSlot(key, options.storage, clock.now);
  const { save } = play;

  const { state, publish, subscribe, getSnapshot } = createState(engine, save);
  const isPlaying = () => state.status === "playing";

  /** Whether the save holds a game that was opened and is sound. */
  let hasGame = false;
  /** The text that was last opened or stored, whether or not it loads. */
  let lastText: string | null = null;
  /** Changes whenever this tab gains or loses the game, so that work begun before then can tell. */
  let term = 0;
  let releaseLock: (() => Promise<void>) | undefined;
  let unwatchPage: (() => void) | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** Jobs on storage run one at a time, so that no write overtakes another. */
  function inTurn(job: () => unknown): Promise<Outcome> {
    const refuse = (thrown: unknown): Outcome => {
      const { code, message, cause } = problemOf(thrown);
      return { ok: false, code, message, cause };
    };
    return (queue = queue.then(job).then((): Outcome => ({ ok: true }), refuse));
  }

  const fail = (thrown: unknown) => publish({ status: "failed", problem: problemOf(thrown) });

  // Storing

  let nextWrite: Promise<Outcome> | undefined;
  let [storedRevision, storedAt, lookedAt] = [0, 0, 0];

  async function write(takeText: () => string): Promise<void> {
    const begun = term;
    let text!: string;
    await slot.write(() => {
      if (term !== begun) throw new GameProblem("ELSEWHERE");
      return (text = takeText());
    });
    lastText = text;
  }

  /** Another tab or device has the game. Progress that storage never took is kept if it can be. */
  function giveWay(): void {
    const unstored = isPlaying() && state.problem && play.text();
    term++;
    publish({ status: "elsewhere", problem: new GameProblem("ELSEWHERE") });
    if (unstored) void inTurn(() => slot.setAside(unstored));
  }

  async function writeGame(begun: number): Promise<void> {
    nextWrite = undefined;
    if (term !== begun || !hasGame) throw new GameProblem("NOT_OPEN");
    let problem = null;
    try {
      await write(play.text);
      if (slot.isBlocked()) throw new GameProblem("STORAGE_BLOCKED");
    } catch (thrown) {
      throw (problem = problemOf(thrown));
    } finally {
      if (term === begun && hasGame && problem?.code !== state.problem?.code) {
        if (problem?.code === "ELSEWHERE" && isPlaying()) giveWay();
        else publish({ problem });
      }
    }
  }

  function store(): Promise<Outcome> {
    if (!isPlaying()) return inTurn(() => Promise.reject(new GameProblem("NOT_OPEN")));
    if (!nextWrite) storedAt = clock.uptime();
    return (nextWrite ??= inTurn(writeGame.bind(null, term)));
  }

  function storeIfDue(): void {
    const revision = engine.getSaveRevision(save);
    const waitedMs = (lookedAt = clock.uptime()) - storedAt;
    if (nextWrite && waitedMs > SLOW_WRITE_MS && !state.problem)
      publish({ problem: new GameProblem("STORAGE_FAILED") });
    if (revision !== storedRevision || waitedMs >= autosaveMs) void store();
    storedRevision = revision;
  }

  // Playing

  let isPaying = false;
  let isFrameAsked = false;

  /** A hidden page is paid when it is next seen, so that its time away is one absence, as a closed page's is. */
  function pay(isInSight = !isHidden()): void {
    if (!isInSight || isPaying || !isPlaying()) return;
    isPaying = true;
    try {
      const { result, absence } = play.pay();
      if (onTick) apart(() => onTick(result, absence));
      if (absence) {
        void store();
        publish({ absence });
      }
    } catch (thrown) {
      console.error(thrown);
      hasGame = false;
      fail(thrown);
    }
    isPaying = false;
  }

  function frame(): void {
    isFrameAsked = isPlaying();
    if (!isFrameAsked) return;
    clock.nextFrame(frame);
    if (isHidden()) return;
    pay(true);
    if (isPlaying() && clock.uptime() - lookedAt >= LOOK_EVERY_MS) storeIfDue();
    publish();
  }

  /** Without a game to open, goes on with the one in the save. */
  function begin(opened?: Opened): void {
    hasGame = true;
    engine.batch(() => {
      if (opened) play.become(opened);
      Object.assign(
        state,
        { status: "playing", problem: null },
        opened && { absence: null, warnings: opened.warnings },
      );
      pay();
    });
    if (isPlaying()) storedRevision = engine.getSaveRevision(save);
    void store();
    publish();
    if (!isFrameAsked) clock.nextFrame(frame);
    isFrameAsked = true;
  }

  // Opening and closing

  /** Counts the calls to `start`, `takeOver` and `stop`, each of which cancels an opening that is under way. */
  let request = 0;

  async function open(begun: number, asked: number): Promise<void> {
    const isWanted = () => term === begun && request === asked;
    if (!isWanted()) return;
    try {
      const { text, isOurs } = await slot.read();
      hasGame &&= isOurs;
      if (!isWanted()) return;
      lastText = text;
      begin(hasGame ? undefined : text === null ? play.fromSave() : fromText(text, play.opener));
    } catch (thrown) {
      if (isWanted()) fail(thrown);
    }
  }

  let handoverEnds = -Infinity;

  /** A lock can pass between tabs faster than `localStorage` does, so the last write may come after the game was read. */
  function openLateWrite({ key: written, newValue }: StorageEvent): void {
    if (written !== key || !newValue || options.storage || clock.uptime() > handoverEnds) return;
    const [begun, asked] = [term, request];
    void inTurn(() => (localStorage.setItem(key, newValue), open(begun, asked)));
  }

  function leave(wasInSight: boolean): void {
    pay(wasInSight);
    if (!isPlaying()) return;
    void store();
    apart(() => slot.noteUnsent(play.text(), !!state.problem));
  }

  /** The lock goes only after the last write, so that the next tab reads it. */
  function close(status: "stopped" | "opening"): Promise<unknown> {
    leave(!isHidden());
    request++;
    handoverEnds = -Infinity;
    publish({ status, problem: null });
    return inTurn(() => (term++, releaseLock?.()));
  }

  function askForLock(steal: boolean, asked: number): void {
    releaseLock = requestLock(key, steal, {
      onHeld(isLocked) {
        if (request !== asked) return;
        if (isLocked) handoverEnds = clock.uptime() + HANDOVER_MS;
        void inTurn(open.bind(null, ++term, asked));
      },
      onBusy() {
        handoverEnds = -Infinity;
        if (request === asked) giveWay();
      },
    });
  }

  let starting: Promise<void> | undefined;

  function start(steal: boolean): Promise<void> {
    if (isPlaying() || (state.status === "opening" && !steal)) return starting!;
    unwatchPage ??= watchPage({
      onLeave: leave,
      onFreeze: () => close("stopped"),
      onThaw: () => start(false),
      onStorage: openLateWrite,
    });
    starting = new Promise((resolve) => {
      void close("opening");
      const asked = request;
      void inTurn(() => request === asked && askForLock(steal, asked));
      let unsubscribe: (() => void) | undefined;
      unsubscribe = subscribe(({ status }) => status !== "opening" && (unsubscribe?.(), resolve()));
    });
    return starting;
  }

  // Replacing

  /** No action is taken during a swap, since it would be in neither the game that is set aside nor the new one. */
  let isSwapping = false;

  /** The old game is set aside, the new one is stored, and only then is it played. */
  async function swap(opened: Opened, { keep = true }: ReplaceOptions = {}): Promise<void> {
    const begun = term;
    if (!isPlaying() && !(state.status === "failed" && lastText !== null))
      throw new GameProblem(state.status === "elsewhere" ? "ELSEWHERE" : "NOT_OPEN");
    const old = keep && (hasGame ? !play.isUntouched() && play.text() : lastText);
    let aside;
    isSwapping = true;
    try {
      aside = old && (await slot.setAside(old));
      await write(() => play.textOf(opened.save as unknown as Save, opened.paid));
    } catch (thrown) {
      // After any other failure the write may have landed, and the copy be the only one.
      if (aside && problemOf(thrown).code !== "STORAGE_FAILED") await slot.forget(aside);
      throw thrown;
    } finally {
      isSwapping = false;
    }
    if (term === begun && (isPlaying() || state.status === "failed")) begin(opened);
    else hasGame = false;
  }

  function exportText(): string {
    const text = hasGame ? play.text() : lastText;
    if (text === null) throw new GameProblem("NOT_OPEN");
    return text;
  }

  const game: Omit<Game<Save>, keyof State> = {
    start: () => start(false),
    takeOver: () => start(true),
    async stop() {
      unwatchPage?.();
      unwatchPage = undefined;
      await close("stopped");
    },
    act(action, ...rest) {
      return engine.batch(() => {
        pay();
        if (!isPlaying() || isSwapping) return undefined;
        try {
          return action(save, ...rest);
        } finally {
          publish();
          if (isPlaying()) storeIfDue();
        }
      });
    },
    subscribe,
    getSnapshot,
    dismissAbsence: () => publish({ absence: null }),
    store,
    exportText,
    exportFile: (name = `${play.opener.id}.json`, text = exportText()) => download(name, text),
    import: (source, how) => inTurn(async () => swap(await fromImport(source, play.opener), how)),
    replace: (next, how) => inTurn(() => swap(play.fromSave(next ?? undefined), how)),
    restore: (entry, how) =>
      inTurn(async () => {
        await swap(fromText(entry.text, play.opener), how);
        // The game is restored all the same, and a spare copy does no harm.
        await slot.forget(entry).catch(() => {});
      }),
    forget: (entry) => inTurn(() => slot.forget(entry)),
    async listSetAside() {
      await queue;
      return (await slot.listSetAside()).map((entry) => {
        try {
          return { ...entry, save: fromText(entry.text, play.opener).save as unknown as Save };
        } catch {
          return { ...entry, save: null };
        }
      });
    },
  };
  for (const name of Object.keys(state) as (keyof State)[])
    Object.defineProperty(game, name, { get: () => state[name] });
  // Frozen, so that Vue and Pinia leave it as it is.
  return Object.freeze(game) as Game<Save>;
}
