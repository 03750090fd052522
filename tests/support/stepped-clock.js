/** Runs in a page before its scripts. After it, time passes only through `pass`, and `hide` and `show` stand for the player. */
export function installSteppedClock(date) {
  let [uptime, frames, visibility] = [0, [], "visible"];
  Date.now = () => date;
  performance.now = () => uptime;
  window.requestAnimationFrame = (frame) => frames.push(frame);
  Object.defineProperty(document, "visibilityState", { get: () => visibility });
  const turn = (to) => ((visibility = to), document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));

  window.hide = () => turn("hidden");
  window.show = () => turn("visible");
  /** Moves the date and the uptime, and then draws a frame if the page is in sight. */
  window.pass = (dateMs, uptimeMs = dateMs) => {
    date += dateMs;
    uptime += uptimeMs;
    if (visibility === "visible") for (const frame of frames.splice(0)) frame(uptime);
  };
}
