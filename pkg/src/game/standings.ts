// What the module has said about a save's modifiers. It holds until one is added, removed or expires.
import { take } from "../engine.js";
import * as wasm from "../generated/bindings.js";
import type { Names } from "../read/names.js";
import { join, type Tape } from "../read/tape.js";

export interface TargetModifiers {
  readonly target: string;
  readonly items: readonly unknown[];
  readonly list: Tape;
  readonly standing: Tape;
  readonly firstExpiry: number;
  readonly lastExpiry: number;
  /** The clock reading that `standing` is for: 0, unless the save holds a modifier that is overdue. */
  readonly asOf: number;
  /** As of the same reading. Filled in when first asked for. */
  stacks?: wasm.ModifierStack[];
}

export interface AllModifiers {
  readonly targets: readonly TargetModifiers[];
  readonly standings: Tape;
  readonly firstExpiry: number;
  readonly lastExpiry: number;
}

export function summarize(
  names: Names,
  { target, items, list }: Pick<TargetModifiers, "target" | "items" | "list">,
  asOf: number,
): TargetModifiers {
  const standing = take(names.call(wasm.standing, list, asOf));
  return { target, items, list, standing, firstExpiry: standing[1], lastExpiry: standing[2], asOf };
}

export function gather(targets: readonly TargetModifiers[]): AllModifiers {
  return {
    targets,
    standings: join(targets.map(({ standing }) => standing)),
    firstExpiry: targets.reduce((first, { firstExpiry }) => Math.min(first, firstExpiry), Infinity),
    lastExpiry: targets.reduce((last, { lastExpiry }) => Math.max(last, lastExpiry), 0),
  };
}

export const NO_MODIFIERS = gather([]);

export const listsOf = (targets: readonly TargetModifiers[]): Tape => join(targets.map(({ list }) => list));
