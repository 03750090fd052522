import { formatDuration } from "tickfold";
import type { GoalOptions } from "#design/goal";

type Screen = Pick<NodeJS.WriteStream, "isTTY" | "write">;

const SILENT_MS = 1000;
const CLEAR_LINE = "\r\x1b[K";

/** Tells how far a search is, once it has taken a second: in place on a terminal, and now and then in a log. */
export function progressOn(screen: Screen, now = () => performance.now()) {
  let due = now() + SILENT_MS;
  const onProgress: GoalOptions["onProgress"] = ({ fraction, seconds }) => {
    if (now() < due) return;
    due = now() + (screen.isTTY ? 100 : 5000);
    const best = seconds === null ? "no plan yet" : `best so far ${formatDuration(seconds)}`;
    const line = `Planning: ${Math.floor(fraction * 100)}%, ${best}`;
    screen.write(screen.isTTY ? CLEAR_LINE + line : `${line}\n`);
  };
  return { onProgress, end: () => screen.isTTY && screen.write(CLEAR_LINE) };
}
