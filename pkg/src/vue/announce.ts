// Every tick writes each building's `producedValue`, and through the proxy that would be half of a frame.
import { computed, toRef, triggerRef } from "vue";
import type { Fields } from "../read/values.js";
import { isTracked } from "./remember.js";

const announcers = new WeakMap<Fields, () => void>();

/** The way to wake the readers of a building's `producedValue`, or nothing if this copy of Vue doesn't know them. */
export function announcerOf(building: Fields): (() => void) | undefined {
  if (!announcers.has(building) && isTracked(building)) {
    const produced = toRef(building, "producedValue");
    // Vue 3.5.0 can't trigger what has never been read.
    void computed(() => produced.value).value;
    announcers.set(building, () => triggerRef(produced));
  }
  return announcers.get(building);
}
