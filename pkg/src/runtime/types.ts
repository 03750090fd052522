import type { Amount } from "../amount-types.js";
import type { Content, Problem } from "../generated/bindings.js";
import type { AmountOf, AnySave, Autobuyer, NewSave, OpenOptions, TickResultOf } from "../types.js";
import type { Clock } from "./clock.js";
import type { GameProblem } from "./problems.js";
import type { GameStorage, StoredAside } from "./slot.js";

/** A save of the content `C`, in amounts of type `D`, with the app's fields `F`. */
export type GameSave<C extends Content = Content, D = number, F = unknown> = NewSave<C, D> & F;

export interface GameOptions<
  C extends Content = Content,
  D extends Amount = number,
  F = unknown,
> extends OpenOptions<D> {
  content: C;
  /** Where the game is stored. */
  key: string;
  /**
   * The game's name in its saves, by which another game's are refused. Set it if `key` has a slot or a player in it.
   * @default key
   */
  id?: string | undefined;
  /** Your own fields of a new save, as JSON data. A stored save gains those that it lacks. */
  fields?: F | undefined;
  /** What the autobuyers buy, or a function that says so for each frame. */
  autobuy?: readonly Autobuyer[] | ((save: GameSave<C, D, F>) => readonly Autobuyer[]) | undefined;
  /** @default 60 */
  autobuyEvery?: number | undefined;
  /** @default 60 */
  ticksPerSecond?: number | undefined;
  /** How an absence is paid. */
  offline?:
    | {
        /** @default 0.5 */
        rate?: number | undefined;
        /** @default 86_400_000 */
        capMs?: number | undefined;
        /**
         * The longest gap between two frames that is paid as play.
         * @default 10_000
         */
        afterMs?: number | undefined;
      }
    | undefined;
  /** @default 5000 */
  autosaveMs?: number | undefined;
  /** @default localStorage */
  storage?: GameStorage | Storage | undefined;
  clock?: Partial<Clock> | undefined;
  /** Brings the parsed JSON of a stored or imported game up to date before it is loaded. If it throws, that is `DAMAGED`. */
  migrate?: ((stored: Record<string, unknown>) => unknown) | undefined;
  /** Runs after each payment, whether for a frame or for an absence. It may change the save. */
  onTick?:
    | ((result: TickResultOf<GameSave<C, D, F>, Autobuyer>, absence: Absence<GameSave<C, D, F>> | null) => void)
    | undefined;
}

export interface Absence<S extends AnySave = GameSave> extends TickResultOf<S, Autobuyer> {
  awayMs: number;
  /** How much of that was under the cap. */
  countedMs: number;
  /** By how much each resource and each building's units have changed, if they have. */
  gained: Record<string, AmountOf<S>>;
}

export type GameStatus = "stopped" | "opening" | "playing" | "elsewhere" | "failed";

export interface GameState<S extends AnySave = GameSave> {
  /** One object for the life of the game, changed in place. Until one is opened, it is a new game. */
  readonly save: S;
  readonly status: GameStatus;
  /** Why the game has failed or is elsewhere or, while it is playing, why it isn't being saved. */
  readonly problem: GameProblem | null;
  /** The latest absence, until `dismissAbsence`. */
  readonly absence: Absence<S> | null;
  /** The names in the opened save that the content lacks. */
  readonly warnings: readonly Problem[];
}

export interface SetAside<S extends AnySave = GameSave> extends StoredAside {
  /** The game as it was, or `null` if it won't open. */
  save: S | null;
}

/** After a refusal, the game in play is as it was. */
export type Outcome = { ok: true } | { ok: false; code: GameProblem["code"]; message: string; cause: unknown };

export interface ReplaceOptions {
  /**
   * Whether to set the present game aside. With `false` it is gone for good.
   * @default true
   */
  keep?: boolean | undefined;
}

/** No method needs its `this`, so each can be passed on as it is. */
export interface Game<S extends AnySave = GameSave> extends GameState<S> {
  /** Opens the stored game or a new one. Resolves once the status is past `"opening"`. */
  start(): Promise<void>;
  /** As `start`, but takes the game from any tab that has it. */
  takeOver(): Promise<void>;
  /** Saves, stops, and lets another tab have the game. */
  stop(): Promise<void>;

  /**
   * Pays the time that is owed, calls `action` with the save, and tells the subscribers. Does nothing unless playing.
   *
   * @example
   * game.act(buyBuilding, farm, 10);
   */
  act<A extends unknown[], R>(action: (save: S, ...rest: A) => R, ...rest: A): R | undefined;
  /** Calls `listener` now, and after each frame and each change. Returns the way to end that. */
  subscribe(listener: (state: GameState<S>) => void): () => void;
  /** The same object until the next frame or change. */
  getSnapshot(): GameState<S>;
  dismissAbsence(): void;

  /** Saves now. */
  store(): Promise<Outcome>;
  /** The game as text or, if it won't open, the stored text as it is. Throws `NOT_OPEN` if there is neither. */
  exportText(): string;
  /** Downloads `exportText()`, or another text such as that of a game that was set aside. */
  exportFile(name?: string, text?: string): void;
  /** Plays the game in some text or a file. */
  import(source: string | Blob, options?: ReplaceOptions): Promise<Outcome>;
  /** Plays a copy of `save`, or a new game. */
  replace(save?: AnySave | null, options?: ReplaceOptions): Promise<Outcome>;
  /** Newest first. Rejects with a `GameProblem` if storage fails. */
  listSetAside(): Promise<SetAside<S>[]>;
  /** Plays a game that was set aside, and takes it off the list. */
  restore(entry: StoredAside, options?: ReplaceOptions): Promise<Outcome>;
  /** Deletes a game that was set aside. */
  forget(entry: StoredAside): Promise<Outcome>;
}

export interface CreateGame {
  /**
   * A game that touches no storage, clock or page until it is started.
   *
   * @example
   * const game = createGame({ content, key: "my-game" });
   * game.start();
   */
  <C extends Content, D extends Amount = number, F extends object = object>(
    options: GameOptions<C, D, F>,
  ): Game<GameSave<C, D, F>>;
}
