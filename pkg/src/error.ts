import type { ErrorCode, Problem } from "./generated/bindings.js";

/** A refusal. The save is as it was before the call, and the next call works. */
export class TickfoldError extends Error {
  override readonly name = "TickfoldError";
  /** What kind of thing is wrong. */
  readonly code: ErrorCode;
  /** Where it is, such as `boughtBuildings[2].amount`. */
  readonly path: string;
  /** For an error inside a formula, the character at which it starts, counting from 1. */
  readonly column: number | undefined;

  constructor({ code, path, message, column }: Problem, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.path = path;
    this.column = column;
  }
}

export function refusal(code: ErrorCode, path: string, complaint: string, cause?: unknown): TickfoldError {
  const reason = cause instanceof Error ? `: ${cause.message}` : "";
  const problem = { code, path, message: `${path} ${complaint}${reason}` };
  return new TickfoldError(problem, cause === undefined ? undefined : { cause });
}
