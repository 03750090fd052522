// When the game is opened, paid for passing time, stored, and swapped for another.
import { defineStore } from "pinia";
import { applyGameTick, applyOfflineProgress } from "tickfold/vue";
import { ref, shallowRef } from "vue";
import { TICKS_PER_SECOND } from "../content/coins";
import { formatNumber, formatSeconds } from "../format";
import { lateGame } from "../save/sample";
import * as storage from "../save/storage";
import { download, fromText, readFile, toText } from "../save/text";
import { type GameSave, newSave, useGame } from "./game";
import { messageOf, useNotices } from "./notices";

const AUTOSAVE_MS = 2000;
const WORTH_A_WELCOME_MS = 60_000;

type Status =
  { is: "waiting" | "playing" } | { is: "broken"; why: string; text: string } | { is: "unsupported"; why: string };

export const useSession = defineStore("session", () => {
  const game = useGame();
  const notices = useNotices();
  const status = ref<Status>({ is: "waiting" });
  const setAside = shallowRef<storage.SetAside[]>([]);

  /** By the wall clock, so that a hidden or sleeping tab is paid in full when it next runs. */
  function payUntilNow(): void {
    const now = Date.now();
    const seconds = Math.max(0, now - (game.save.paidUntil ?? now)) / 1000;
    applyGameTick(game.save, { ticks: seconds * TICKS_PER_SECOND });
    game.save.paidUntil = now;
  }

  function store(): void {
    payUntilNow();
    try {
      storage.writeCurrent(toText(game.save));
      notices.dismiss("autosave");
    } catch (error) {
      notices.warn("autosave", `The game could not be saved, so export it before you leave: ${messageOf(error)}`);
    }
  }

  function open(text: string): GameSave {
    const { save, warnings } = fromText(text);
    if (warnings.length === 0) notices.dismiss("unknown");
    else notices.tell("unknown", `Unknown items in this save: ${warnings.length}. ${warnings[0].message}.`);
    return save;
  }

  function payAbsence(save: GameSave): GameSave {
    const awayMs = Date.now() - Number(save.paidUntil ?? NaN);
    const { points } = applyOfflineProgress(save, Number.isFinite(awayMs) ? awayMs : 0);
    if (awayMs >= WORTH_A_WELCOME_MS && points > 0) {
      notices.tell(
        "welcome",
        `Welcome back. In ${formatSeconds(awayMs / 1000)} your lights gathered ${formatNumber(points)} glow.`,
      );
    }
    return save;
  }

  /** Stored at once with the new time, so that an absence is paid only once. */
  function play(save: GameSave): void {
    game.save = { ...save, paidUntil: Date.now() };
    store();
    setAside.value = storage.listSetAside();
    if (status.value.is === "playing") return;
    status.value = { is: "playing" };
    const frame = () => (payUntilNow(), requestAnimationFrame(frame));
    frame();
    setInterval(store, AUTOSAVE_MS);
    document.addEventListener("visibilitychange", store);
    addEventListener("pagehide", store);
  }

  async function start(): Promise<void> {
    let text: string | null = null;
    try {
      await storage.becomeOnlyTab();
      text = storage.readCurrent();
      play(text === null ? newSave() : payAbsence(open(text)));
    } catch (error) {
      status.value =
        text === null ? { is: "unsupported", why: messageOf(error) } : { is: "broken", why: messageOf(error), text };
    }
  }

  /** Whatever was in play is set aside first, and if either step fails, nothing changes. */
  async function replace(what: string, next: () => GameSave | Promise<GameSave>): Promise<boolean> {
    try {
      const save = await next();
      const old = status.value.is === "broken" ? status.value.text : toText(game.save);
      const isWorthKeeping = old !== toText({ ...newSave(), paidUntil: game.save.paidUntil });
      if (isWorthKeeping) storage.setAside(old);
      play(save);
      notices.tell("replace", `Opened ${what}.${isWorthKeeping ? " Your previous game is kept under Saves." : ""}`);
      return true;
    } catch (error) {
      notices.warn("replace", `Could not open ${what}: ${messageOf(error)}`);
      return false;
    }
  }

  function forget(entry: storage.SetAside): void {
    storage.forget(entry);
    setAside.value = storage.listSetAside();
  }

  return {
    status,
    setAside,
    start,
    forget,
    startAfresh: () => replace("a new game", newSave),
    loadLateGame: () => replace("a late game", lateGame),
    importFile: (file: File) => replace(file.name, async () => open(await readFile(file))),
    exportFile: () => download("glimmerdeep.json", toText(game.save, 2)),
    async restore(entry: storage.SetAside) {
      if (await replace("an earlier game", () => payAbsence(open(entry.text)))) forget(entry);
    },
  };
});
