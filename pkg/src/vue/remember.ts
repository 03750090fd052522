import { computed, isReactive } from "vue";

/** Stands for an answer that can't be kept, and has to be worked out on each call. */
export const AFRESH = Symbol("afresh");

export interface Attempt<T> {
  readonly value: T | typeof AFRESH;
}

/** Whether the running attempt has read something whose changes Vue wouldn't report. Outside one, nothing is kept. */
let sawUntracked = true;

/** Whether Vue would know of a change to the object's own fields. It wouldn't for one that is `markRaw`, say. */
export const isTrackable = (object: unknown): boolean => isReactive(object) || Object.isFrozen(object);

export function noteRead(object: unknown): void {
  sawUntracked ||= !isTrackable(object);
}

/**
 * A computed of `read`, or of `AFRESH` if it threw or read something untracked. It never throws itself, because a
 * computed that has thrown answers the next read with its old value.
 */
export function attempt<T>(read: () => T): Attempt<T> {
  return computed(() => {
    const outer = sawUntracked;
    sawUntracked = false;
    try {
      const value = read();
      return sawUntracked ? AFRESH : value;
    } catch {
      return AFRESH;
    } finally {
      sawUntracked = outer;
    }
  });
}

/** `read`, run again only when something that it read has changed. */
export function remember<T>(read: () => T): () => T {
  const kept = attempt(read);
  return () => {
    const { value } = kept;
    if (value !== AFRESH) return value;
    sawUntracked = true;
    return read();
  };
}

/** What a map has under `key`, made first if need be. */
export function lookUp<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}
