// A press often changes what is under the finger: a bought row goes, and the next takes its place. So a second press
// in the same spot, too soon for the player to have seen that, is dropped. A control that is meant to be pressed again
// and again has `data-repeats`, whose value says what it does, and may repeat for as long as that stays the same.
const TOO_SOON_MS = 600;
const SAME_SPOT_PX = 24;

const repeatable = ({ target }: Event) => (target as Element).closest<HTMLElement>("[data-repeats]")?.dataset.repeats;

export function dropStrayPresses(): void {
  let last: { x: number; y: number; time: number; action: string | undefined } | undefined;

  function onClick(event: MouseEvent): void {
    // The page's own clicks open the file picker and start downloads.
    if (!event.isTrusted) return;
    const press = { x: event.clientX, y: event.clientY, time: performance.now(), action: repeatable(event) };
    const isStray =
      last !== undefined &&
      press.time - last.time < TOO_SOON_MS &&
      Math.hypot(press.x - last.x, press.y - last.y) < SAME_SPOT_PX &&
      (press.action === undefined || press.action !== last.action);
    if (!isStray) last = press;
    else {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  // Every press by keyboard is at 0, 0, so there it takes another key to move to another spot.
  function onKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") last = undefined;
    else if (event.key === "Enter" && event.repeat && repeatable(event) === undefined) event.preventDefault();
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
