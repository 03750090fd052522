import { refusal, TickfoldError } from "./error.js";
import type { Evaluation } from "./game/compiled.js";
import initAsync, * as wasm from "./generated/bindings.js";
import { copy, type Tape } from "./read/tape.js";
import { wasmBytes } from "./wasm-bytes.js";

let loaded: wasm.Schema | undefined;
let memory: wasm.Exports["memory"];
let view: Float64Array;

/** What the module is holding on to, so that it isn't sent again. */
export const held: { names?: readonly string[]; game?: Evaluation; content?: Tape } = {};

function connect(exports: wasm.Exports): wasm.Schema {
  ({ memory } = exports);
  view = new Float64Array();
  // `init` replaces the instance if another call started one while it waited.
  held.names = held.game = held.content = undefined;
  wasm.useErrors((problem) => new TickfoldError(problem));
  return wasm.schema();
}

function loadFailure(cause: unknown): TickfoldError {
  const remedies =
    "A Content Security Policy must allow 'wasm-unsafe-eval' in script-src, " +
    "and where WebAssembly can't be compiled synchronously, await init() first";
  return refusal("LOAD_FAILED", "WebAssembly", `could not be started. ${remedies}`, cause);
}

function start(): wasm.Schema {
  try {
    return connect(wasm.initSync({ module: wasmBytes() }));
  } catch (cause) {
    throw loadFailure(cause);
  }
}

/** The engine's names and limits. The first call starts the module. */
export function schema(): wasm.Schema {
  return (loaded ??= start());
}

/** Copies the numbers that an export has just returned the address of. */
export function take(address: number): Tape {
  // A view goes empty when the memory grows.
  if (view.length === 0) view = new Float64Array(memory.buffer);
  return copy(view, (address >>> 3) + 1, view[address >>> 3]);
}

/**
 * Starts the engine without blocking. Optional: the first call of any other function starts it too.
 *
 * @param module An already compiled `WebAssembly.Module`, for runtimes that can't compile one.
 */
export async function init(module?: object): Promise<void> {
  if (loaded) return;
  try {
    loaded = connect(await initAsync({ module_or_path: module ?? wasmBytes() }));
  } catch (cause) {
    throw loadFailure(cause);
  }
}
