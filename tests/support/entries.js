import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { reactive } from "vue";

/** Each entry with each kind of save, for `describe.each`. */
export const ways = [
  { way: "tickfold", t: plain, hold: (save) => save },
  { way: "tickfold, reactive save", t: plain, hold: reactive },
  { way: "tickfold/vue", t: tuned, hold: reactive },
  { way: "tickfold/vue, plain save", t: tuned, hold: (save) => save },
];

/** `{ value }`, or the code and path of the refusal. Any other exception passes through. */
export function outcome(call) {
  try {
    return { value: call() };
  } catch (error) {
    if (!(error instanceof plain.TickfoldError)) throw error;
    return { code: error.code, path: error.path };
  }
}
