import type { TickfoldError } from "../error.js";
import type { Problem } from "../generated/bindings.js";
import { Reader } from "./reader.js";
import type { Shape } from "./shape.js";

/** Notes each mistyped field and goes on with a stand-in, so that a report has every problem at once. */
export class LenientReader extends Reader {
  readonly problems: Problem[] = [];
  private readonly places = new Set<string>();
  private standIns = 0;

  constructor(
    limits: Readonly<Record<string, number>>,
    private readonly mostProblems: number,
  ) {
    super("", undefined, limits);
  }

  /** Whether the path is at or inside a stand-in, of which the core's opinion means nothing. */
  covers(path: string): boolean {
    const ends = [...path.matchAll(/[.[]|$/g)].map(({ index }) => index);
    return this.places.has("input") || ends.some((end) => this.places.has(path.slice(0, end)));
  }

  protected override fail({ code, path, message }: TickfoldError, shape: Shape): unknown {
    if (this.problems.length < this.mostProblems) this.problems.push({ code, path, message });
    this.places.add(this.path());
    return this.standIn(shape);
  }

  private standIn(shape: Shape): unknown {
    switch (shape.kind) {
      case "string":
        return `\0${this.standIns++}`;
      case "boolean":
        return false;
      case "word":
        return shape.words[0];
      case "list":
        return [];
      case "record":
        return {};
      case "union":
        return this.standIn(shape.of[0]);
      case "object":
        return Object.fromEntries(
          shape.fields.filter((field) => !field[2]).map(([key, it]) => [key, this.standIn(it)]),
        );
      default:
        return 1;
    }
  }
}
