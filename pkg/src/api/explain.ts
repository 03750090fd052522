import type { Formula } from "../amount-types.js";
import { reading, runForResult } from "../game/run.js";
import { formulaSubject, itemSubject, nameSubject } from "../game/subjects.js";
import type { Breakdown, Explanation } from "../generated/bindings.js";
import * as shapes from "../generated/shapes.js";
import { readId, readString } from "../read/arguments.js";
import { sourceOf } from "../save/source.js";
import type { AmountOf, AnySave, Item } from "../types.js";

/** The steps from base value to power, for a building, `"Mouse"`, or `"Building"` for the total. */
export function explainPower<S extends AnySave>(
  save: S,
  target: string | { readonly id: string },
): Explanation<AmountOf<S>> {
  const [source, subject] = [sourceOf(save), nameSubject(readId(target, "target"))];
  return runForResult(source, reading("Power"), subject, shapes.Explanation, (call) =>
    call.wasm.explainPower(call.handle),
  );
}

/** The steps to the price, in points, of an item's next unit or level. */
export function explainPrice<S extends AnySave>(save: S, item: Item): Breakdown<AmountOf<S>> {
  const source = sourceOf(save);
  const subject = itemSubject(source.tracker, item, "item");
  return runForResult(source, reading("Price"), subject, shapes.Breakdown, (call) =>
    call.wasm.explainPrice(call.handle),
  );
}

/** The steps from `base` to `stat(name, base)`. */
export function explainStat<S extends AnySave>(save: S, name: string, base: Formula): Breakdown<AmountOf<S>> {
  const [source, subject] = [sourceOf(save), formulaSubject(base, "base", readString(name, "name"))];
  return runForResult(source, reading("Stat"), subject, shapes.Breakdown, ({ wasm, handles }) =>
    wasm.explainStat(handles[0], handles[1]),
  );
}

/** The steps to `cap(name)`. There are none for a name without a cap. */
export function explainCap<S extends AnySave>(save: S, name: string): Breakdown<AmountOf<S>> {
  const [source, subject] = [sourceOf(save), nameSubject(readString(name, "name"))];
  return runForResult(source, reading("Cap"), subject, shapes.Breakdown, (call) => call.wasm.explainCap(call.handle));
}
