import { schema } from "../engine.js";
import type { ErrorCode, Problem } from "../generated/bindings.js";
import { Reader } from "./reader.js";

/** Notes what is mistyped and reads on with a stand-in, so that one pass finds every problem. */
export class LenientReader extends Reader {
  readonly problems: Problem[] = [];
  private readonly paths = new Set<string>();

  override fail(code: ErrorCode, key: string, complaint: string): void {
    const path = this.path(key);
    if (this.problems.length >= schema().maxProblems || this.covers(path)) return;
    this.paths.add(path);
    this.problems.push({ code, path, message: `${path} ${complaint}` });
  }

  /** Whether a problem at `path` would only be about a stand-in. */
  covers(path: string): boolean {
    for (
      let end = path.length;
      end > 0;
      end = Math.max(path.lastIndexOf(".", end - 1), path.lastIndexOf("[", end - 1))
    ) {
      if (this.paths.has(path.slice(0, end))) return true;
    }
    return false;
  }
}
