// The way of every command: read the lists, tell the game what differs, read the counters that the core asks for, run
// the command, and write its changes back. Reading may run the app's code, so it is all over before the command starts.
import { TickfoldError } from "../error.js";
import type { CompiledGame } from "../generated/bindings.js";
import { enter, failureOf, inside, instance } from "../module/instance.js";
import type { Shape } from "../read/shape.js";
import type { Fields } from "../read/values.js";
import { type AmountType, revive } from "../save/amounts.js";
import { finishEdit } from "../save/edit.js";
import type { Items, ModifierLists } from "../save/lists.js";
import type { Source } from "../save/source.js";
import type { Game, QueryName, Question } from "./game.js";
import { Rows } from "./rows.js";
import type { Subject } from "./subjects.js";
import { gameOf, vacate } from "./table.js";
import { type Changes, takeChanges, WriteBack } from "./write-back.js";

export interface Command {
  readonly query: QueryName;
  /** Which of the save's lists it needs: all, the modifiers, or none. */
  readonly lists: "all" | "modifiers" | "none";
  readonly changes: boolean;
  /** Whether, in Vue, its caller comes to depend on the counters that it reads. */
  readonly subscribes: boolean;
}

export const reading = (query: QueryName, lists: Command["lists"] = "all"): Command => ({
  query,
  lists,
  changes: false,
  subscribes: true,
});
export const changing = (query: QueryName, lists: Command["lists"] = "all"): Command => ({
  query,
  lists,
  changes: true,
  subscribes: false,
});

/** One command on one save, from the moment that its game is up to date. */
class Call {
  readonly type: AmountType;
  readonly items: Items | undefined;
  private readonly modifiers: ModifierLists | undefined;
  game!: Game;
  question!: Question;

  constructor(
    private readonly source: Source,
    private readonly command: Command,
    private readonly subject: Subject,
  ) {
    finishEdit();
    this.type = source.amountType();
    this.items = command.lists === "all" ? source.items() : undefined;
    this.modifiers = command.lists === "none" ? undefined : source.modifiers();
  }

  get wasm(): CompiledGame {
    return this.game.wasm;
  }

  /** The subject's handles, and the first of them. */
  get handles(): number[] {
    return this.question.handles;
  }

  get handle(): number {
    return this.question.handles[0];
  }

  /** What an export has returned the address of. */
  rows<A>(address: number): Rows<A> {
    return new Rows(this.game, this.type, address);
  }

  isAkinTo(game: Game): boolean {
    return game.isAkinTo(this.items, this.command.query, this.subject);
  }

  /** Brings the game's lists up to date, and finds out which counters the command reads. */
  private prepare(resources?: readonly string[]): void {
    const { source, items, modifiers, command } = this;
    const running = instance();
    inside.isRaised = true;
    try {
      const game = (this.game = gameOf(source.seat, running, this));
      game.counters.belongTo(source.cells, this.type);
      if (items && !game.holdsItems(items)) game.holdItems(items);
      if (modifiers && !game.holdsModifiers(modifiers)) game.holdModifiers(modifiers);
      if (resources) game.holdResources(resources);
      const question = (this.question = game.question(command.query, this.subject));
      if (question.version !== game.version) game.plan(command.query, question);
    } catch (thrown) {
      throw this.fail(thrown);
    }
    inside.isRaised = false;
    if (this.question.resets && !resources) this.prepare(source.resourceNames());
  }

  /** A game that has refused something may hold half of it, so it goes. */
  private fail(thrown: unknown): unknown {
    const error = failureOf(thrown);
    if (error instanceof TickfoldError) enter((running) => vacate(this.source.seat, running));
    return error;
  }

  /** `command` must run none of the app's code. `modifier` is the app's own copy of one that it adds. */
  run<T>(command: (call: this) => T, modifier?: Fields): T {
    const { source, items } = this;

    // A getter that calls the engine may have told the game something else in the meantime.
    do {
      this.prepare();
      source.readCounters(this.question.plan, items?.buildings.objects ?? [], this.command.subscribes);
    } while (
      source.seat.game !== this.game ||
      this.question.version !== this.game.version ||
      (items && !this.game.holdsItems(items)) ||
      this.game.instance !== instance()
    );

    const { game } = this;
    let changes: Changes | undefined;
    let result: T;
    inside.isRaised = true;
    try {
      game.counters.send();
      result = command(this);
      if (this.command.changes) changes = takeChanges(game);
    } catch (thrown) {
      throw this.fail(thrown);
    }
    inside.isRaised = false;
    if (changes) this.writeBack(changes, modifier);
    return result;
  }

  private writeBack(changes: Changes, modifier: Fields | undefined): void {
    let positions: Map<number, number> | undefined;
    const objectOf = (offer: number) => {
      positions ??= new Map(this.handles.map((handle, position) => [handle, position]));
      return this.subject.objectAt!(positions.get(offer)!);
    };
    new WriteBack(this.source, { items: this.items, objectOf, modifier }, changes.counters).run(
      changes.lists,
      this.type,
    );
  }
}

export type { Call };

export function run<T>(
  source: Source,
  command: Command,
  subject: Subject,
  act: (call: Call) => T,
  modifier?: Fields,
): T {
  const { seat } = source;
  const call = new Call(source, command, subject);
  const wasFresh = !seat.game && seat.hasHadGame;
  try {
    return call.run(act, modifier);
  } catch (error) {
    // A game keeps definitions that the save has dropped, and their old paths. Only a fresh one's word is final.
    if (wasFresh || seat.game || !(error instanceof TickfoldError)) throw error;
    return new Call(source, command, subject).run(act, modifier);
  }
}

/** Runs a command that returns data of some shape. */
export function runForResult<T>(
  source: Source,
  command: Command,
  subject: Subject,
  shape: Shape<T>,
  act: (call: Call) => unknown,
): T {
  let type!: AmountType;
  const result = run(source, command, subject, (call) => ((type = call.type), act(call)));
  return revive(shape, result, type);
}
