// The running WebAssembly module: started by the first call, and again after a crash.
import { strFromU8, strToU8 } from "fflate";
import { refusal, TickfoldError } from "../error.js";
import { bind, type Bindings, type Exports } from "../generated/bind.js";
import type { Limits, Problem } from "../generated/bindings.js";
import { compileLater, wasmBytes } from "./bytes.js";

class Decoder {
  decode = (bytes = new Uint8Array()) => strFromU8(bytes);
}

class Encoder {
  encode = (text: string) => strToU8(text);
}

export class Instance {
  readonly limits: Limits;
  private view = new Float64Array();

  constructor(
    readonly exports: Bindings,
    private readonly raw: Exports,
  ) {
    this.limits = exports.limits();
  }

  /** The module's memory as doubles, of which the one at `address` is number `address >>> 3`. */
  get numbers(): Float64Array {
    // A view goes empty when the memory grows.
    if (this.view.length === 0) this.view = new Float64Array(this.raw.memory.buffer);
    return this.view;
  }
}

let compiled: object | undefined;
let running: Instance | undefined;

function loadFailure(cause: unknown): TickfoldError {
  const remedies =
    "A Content Security Policy must allow 'wasm-unsafe-eval' in script-src, " +
    "and where WebAssembly can't be compiled synchronously, await init() first";
  return refusal("LOAD_FAILED", "WebAssembly", `could not be started. ${remedies}`, cause);
}

function start(): Instance {
  try {
    const exports = bind(Decoder, Encoder);
    compiled ??= new WebAssembly.Module(wasmBytes() as BufferSource);
    return new Instance(exports, exports.start(new WebAssembly.Instance(compiled, exports.imports())));
  } catch (cause) {
    throw loadFailure(cause);
  }
}

/**
 * Raised while the module runs. An export refuses by throwing a plain problem. Anything else, such as the app's own
 * recursion overflowing the stack in there, unwinds the module without its knowing, and may leave no stack to clean up
 * with. So the flag is lowered only when all is well, and the next call that finds it raised starts another instance.
 */
export const inside = { isRaised: false };

export function instance(): Instance {
  if (inside.isRaised) running = undefined;
  inside.isRaised = false;
  return (running ??= start());
}

/** What to throw for something that was thrown while the module ran. */
export function failureOf(thrown: unknown): unknown {
  if (Object.getPrototypeOf(thrown) !== Object.prototype) return thrown;
  inside.isRaised = false;
  return new TickfoldError(thrown as Problem);
}

/** Runs exports. `call` must run none of the app's code. */
export function enter<T>(call: (instance: Instance) => T): T {
  const entered = instance();
  inside.isRaised = true;
  try {
    const result = call(entered);
    inside.isRaised = false;
    return result;
  } catch (thrown) {
    throw failureOf(thrown);
  }
}

/**
 * Starts the engine without blocking. Optional: the first call of another function starts it too.
 *
 * @param module An already compiled `WebAssembly.Module`, for runtimes that can't compile one.
 */
export async function init(module?: object): Promise<void> {
  if (running) return;
  try {
    const exports = bind(Decoder, Encoder);
    const given = module ?? compiled ?? (await compileLater());
    const raw = exports.start(await WebAssembly.instantiate(given, exports.imports()));
    compiled = given;
    running ??= new Instance(exports, raw);
  } catch (cause) {
    throw loadFailure(cause);
  }
}
