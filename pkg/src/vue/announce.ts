// Through a proxy, a tick's writes would be most of a frame. So counters are written behind it, and then announced.
import { computed, toRaw, toRef, triggerRef } from "vue";
import type { Announcer } from "../read/tracker.js";
import type { Fields } from "../read/values.js";
import { isTracked } from "./remember.js";

const announcers = new WeakMap<Fields, Map<string, Announcer | undefined>>();

function newAnnouncer(owner: Fields, key: string): Announcer | undefined {
  // A setter must be given the proxy, and a second copy of Vue has readers that this one doesn't know.
  if (!isTracked(owner) || !Object.getOwnPropertyDescriptor(toRaw(owner), key)?.writable) return undefined;
  const field = toRef(owner, key);
  // Vue 3.5.0 can't trigger what has never been read.
  void computed(() => field.value).value;
  return () => triggerRef(field);
}

export function announcerOf(owner: Fields, key: string): Announcer | undefined {
  let byKey = announcers.get(owner);
  if (!byKey) announcers.set(owner, (byKey = new Map()));
  if (!byKey.has(key)) byKey.set(key, newAnnouncer(owner, key));
  return byKey.get(key);
}
