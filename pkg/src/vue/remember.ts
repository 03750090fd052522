// Computeds that know when they can't be trusted.
import { computed, reactive, readonly, toRaw } from "vue";

/** Stands for an answer that can't be kept, and has to be worked out on each call. */
const AFRESH = Symbol("afresh");

/** Whether the running computed has read something whose changes Vue wouldn't report. Outside one, nothing is kept. */
let sawUntracked = true;

/**
 * Whether our computeds would hear of a change to the object. They wouldn't for one that is `markRaw`, say, or that
 * comes from a second copy of Vue, which is why the proxy must be the very one that this copy gives.
 */
export function isTracked(object: unknown): boolean {
  const raw = toRaw(object);
  if (Object.is(raw, object)) return false;
  const ours = reactive(raw as object);
  return ours === object || readonly(ours) === object;
}

export function noteUntracked(): void {
  sawUntracked = true;
}

export function noteRead(object: object): void {
  sawUntracked ||= !isTracked(object) && !Object.isFrozen(object);
}

/**
 * `read`, run again only when something that it read has changed. It is given its last answer, and by returning that
 * again wakes nobody. If it throws, or reads something untracked, it runs on each call as it would without Vue.
 */
export function remember<T>(read: (last: T | undefined) => T): () => T {
  let last: T | undefined;
  // It never throws itself, because a computed that has thrown answers the next read with its old value.
  const attempt = () => {
    const outer = sawUntracked;
    sawUntracked = false;
    try {
      last = read(last);
      return sawUntracked ? AFRESH : last;
    } catch {
      return AFRESH;
    } finally {
      sawUntracked = outer;
    }
  };
  let kept = computed(attempt);
  return () => {
    const { value } = kept;
    if (value !== AFRESH) return value;
    sawUntracked = false;
    try {
      last = read(last);
      // What failed once and now works, as after a stack overflow, may have left the computed with nothing to wake it.
      if (!sawUntracked) kept = computed(attempt);
      return last;
    } finally {
      sawUntracked = true;
    }
  };
}
