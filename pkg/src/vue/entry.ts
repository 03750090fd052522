// Turns a function of `tickfold` into its twin in `tickfold/vue`.
import { isReadonly } from "vue";
import { refusal } from "../error.js";
import { type Fields, isFields } from "../read/values.js";
import { Source } from "../save/source.js";
import { batch } from "./batch.js";
import { Powers } from "./powers.js";
import { isTracked } from "./remember.js";
import { TrackedSource } from "./tracked-source.js";
import { tracking } from "./tracker.js";

type SaveFunction = (save: never, ...rest: never[]) => unknown;
type Call = (save: unknown, a: unknown, b: unknown, c: unknown) => unknown;

interface Known {
  readonly source: Source;
  readonly isReadonly: boolean;
  /** Only a save that Vue tracks has its powers kept. */
  readonly powers: Powers | undefined;
}

const saves = new WeakMap<object, Known>();

function meet(save: Fields): Known {
  const source = isTracked(save) ? new TrackedSource(save) : new Source(save, tracking);
  const powers = source instanceof TrackedSource ? new Powers(source) : undefined;
  const known = { source, isReadonly: isReadonly(save), powers };
  saves.set(save, known);
  return known;
}

/** Nothing for what is no object, which the plain function refuses. */
function knownOf(save: unknown): Known | undefined {
  return saves.get(save as object) ?? (isFields(save) ? meet(save) : undefined);
}

function twin<F extends SaveFunction>(plain: F, wrap: (call: Call) => Call): F {
  return wrap(plain as SaveFunction as Call) as SaveFunction as F;
}

export function reading<F extends SaveFunction>(plain: F): F {
  return twin(plain, (call) => (save, a, b, c) => call(knownOf(save)?.source ?? save, a, b, c));
}

/** For a power, which `ask` gets from the save's kept ones. */
export function keeping<F extends SaveFunction>(plain: F, ask: (powers: Powers, building: unknown) => unknown): F {
  return twin(plain, (call) => (save, building) => {
    const known = knownOf(save);
    if (!known?.powers) return call(known?.source ?? save, building, undefined, undefined);
    known.source.amountType();
    return ask(known.powers, building);
  });
}

export function changing<F extends SaveFunction>(plain: F): F {
  return twin(plain, (call) => (save, a, b, c) => {
    const known = knownOf(save);
    if (known?.isReadonly) throw refusal("UNWRITABLE", "save", "is read-only");
    const source = known?.source ?? save;
    return batch(() => call(source, a, b, c));
  });
}
