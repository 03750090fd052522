import { computed, effect } from "vue";

/** A subscribed computed of `read`. Calling it gives its value and how often it has run. */
export function counted(read) {
  let runs = 0;
  const value = computed(() => (runs++, read()));
  effect(() => value.value);
  return () => [value.value, runs];
}

/** Counts the reads of a field that get past every cache. */
export function spyOn(owner, key) {
  const value = owner[key];
  const spy = { reads: 0 };
  Object.defineProperty(owner, key, { get: () => (spy.reads++, value) });
  return spy;
}
