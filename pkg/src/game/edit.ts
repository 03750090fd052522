import { refusal } from "../error.js";
import type { Fields } from "../read/reader.js";
import type { Game } from "./game.js";

/** The writes of one call. If one fails, as on a frozen object, those before it are taken back. */
export class Edit {
  /** What is being written, for the error. */
  path = "save";
  private readonly undos: (() => void)[] = [];

  private constructor(private readonly game: Game) {}

  static run(game: Game, write: (edit: Edit) => void): void {
    const edit = new Edit(game);
    try {
      write(edit);
    } catch (cause) {
      edit.undo();
      throw refusal("UNWRITABLE", edit.path, "could not be written", cause);
    }
  }

  onUndo(undo: () => void): void {
    this.undos.push(undo);
  }

  set(owner: Fields, key: string, value: unknown, path = key): void {
    this.keep(owner, key, path);
    owner[key] = value;
  }

  delete(owner: Fields, key: string, path = key): void {
    this.keep(owner, key, path);
    delete owner[key];
  }

  push(list: unknown[], item: unknown, path: string): void {
    this.begin(list, path);
    const { length } = list;
    this.onUndo(() => (list.length = length));
    list.push(item);
  }

  /** Announces a write to `owner`. */
  begin(owner: object, path: string): void {
    this.path = path;
    if (this.game.ignoresWrites(owner)) throw new Error("it is read-only");
  }

  private keep(owner: Fields, key: string, path: string): void {
    this.begin(owner, path);
    const before = owner[key];
    const isNew = !Object.hasOwn(owner, key);
    // An inherited setter takes the write itself, and then there is no key of the owner's to delete.
    this.onUndo(() => (isNew && Object.hasOwn(owner, key) ? delete owner[key] : (owner[key] = before)));
  }

  private undo(): void {
    for (const undo of this.undos.reverse()) {
      try {
        undo();
      } catch {
        // The write that failed fails to be taken back too, and needn't be.
      }
    }
  }
}
