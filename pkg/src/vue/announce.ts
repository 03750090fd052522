// Every tick writes each building's `producedValue`, and through the proxy that would be half of a frame.
import { computed, toRef, triggerRef } from "vue";
import type { Fields } from "../read/values.js";
import { isTracked } from "./remember.js";

/** The way to wake the readers of a building's `producedValue`, or nothing if this copy of Vue doesn't know them. */
export function announcerOf(building: Fields): (() => void) | undefined {
  if (!isTracked(building)) return undefined;
  let produced: ReturnType<typeof readOnce> | undefined;
  return () => triggerRef((produced ??= readOnce(building)));
}

/** Vue 3.5.0 can't trigger what has never been read. */
function readOnce(building: Fields) {
  const produced = toRef(building, "producedValue");
  void computed(() => produced.value).value;
  return produced;
}
