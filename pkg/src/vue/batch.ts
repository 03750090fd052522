import { reactive } from "vue";

// Vue exports no way to batch writes. But it runs a reactive array's `push` in a batch with tracking paused, and it
// honours an array's own `push`. Should that ever change, jobs still run, only unbatched.
const runner = /* @__PURE__ */ reactive(/* @__PURE__ */ Object.assign([], { push: (job: () => void) => job() })) as {
  push(job: () => void): void;
};

/** Runs `job` so that watchers see all of its writes at once, and the caller subscribes to none of its reads. */
export function batch<T>(job: () => T): T {
  let outcome: { value: T } | { error: unknown } | undefined;
  runner.push(() => {
    // An exception that passed through Vue would leave its batch open.
    try {
      outcome = { value: job() };
    } catch (error) {
      outcome = { error };
    }
  });
  if (outcome && "value" in outcome) return outcome.value;
  throw outcome?.error;
}
