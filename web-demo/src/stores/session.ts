// The runtime, and what the player is told of its doings.
import { defineStore } from "pinia";
import { createGame, type Outcome, type SetAside } from "tickfold/runtime/vue";
import { formatAmount, formatDuration } from "tickfold/vue";
import { type MaybeRefOrGetter, ref, shallowRef, toValue, watch } from "vue";
import { content, feats, type GameSave } from "../content";
import { migrate } from "../save/migrate";
import { lateGame } from "../save/sample";
import { NEWS_MS, useNotices } from "./notices";

const WORTH_A_WELCOME_MS = 60_000;

export const useSession = defineStore("session", () => {
  const notices = useNotices();
  const setAside = shallowRef<SetAside<GameSave>[]>([]);
  /** How many times the game in play has been replaced. */
  const opened = ref(0);

  const runtime = createGame({
    content,
    key: "glimmerdeep",
    autobuy: feats,
    migrate,
    onTick({ bought = [] }) {
      const won = bought.length > 2 ? `${bought.length} feats` : bought.map(({ id }) => id).join(" and ");
      if (won) tellOfThisGame("feat", `You have won ${won}.`, NEWS_MS);
    },
  });

  /** A notice that goes with the game that it is about. */
  function tellOfThisGame(topic: string, text: MaybeRefOrGetter<string | undefined>, forMs?: number): void {
    // Opening a game gives a new list of warnings.
    const { warnings } = runtime;
    notices.tell(topic, () => (runtime.warnings === warnings ? toValue(text) : undefined), forMs);
  }

  watch(
    () => runtime.absence,
    (absence) => {
      if (!absence || absence.awayMs < WORTH_A_WELCOME_MS || absence.points === 0) return;
      const [away, counted] = [absence.awayMs, absence.countedMs].map((ms) => formatDuration(ms / 1000));
      const time = away === counted ? away : `${away}, of which ${counted} counted,`;
      tellOfThisGame("welcome", `Welcome back. In ${time} your lights gathered ${formatAmount(absence.points)} glow.`);
    },
  );
  watch(
    () => runtime.warnings,
    ([first, ...rest]) => {
      if (first) tellOfThisGame("unknown", `Unknown items in this save: ${rest.length + 1}. ${first.message}.`);
    },
  );
  watch(
    () => runtime.problem,
    () => notices.tell("problem", () => (runtime.status === "playing" ? runtime.problem?.message : undefined)),
  );

  // Storage that can't be listed is reported as the runtime's problem.
  const list = async () => void (setAside.value = await runtime.listSetAside().catch(() => []));
  watch(() => runtime.status, list);

  async function open(what: string, swap: Promise<Outcome>): Promise<void> {
    const [known, outcome] = [setAside.value.map(({ key }) => key), await swap];
    if (!outcome.ok) return notices.tell("open", `Could not open ${what}. ${outcome.message}`);
    opened.value++;
    await list();
    const isKept = () => setAside.value.some(({ key }) => !known.includes(key));
    notices.tell("open", () => `Opened ${what}.${isKept() ? " Your previous game is kept under Saves." : ""}`, NEWS_MS);
  }

  async function forget(entry: SetAside<GameSave>): Promise<void> {
    const outcome = await runtime.forget(entry);
    if (!outcome.ok) notices.tell("open", `Could not delete that game. ${outcome.message}`);
    await list();
  }

  return {
    runtime,
    setAside,
    opened,
    tellOfThisGame,
    forget,
    startAfresh: () => open("a new game", runtime.replace()),
    loadLateGame: () => open("a late game", runtime.replace(lateGame())),
    importFile: (file: File) => open(file.name, runtime.import(file)),
    restore: (entry: SetAside<GameSave>) => open("an earlier game", runtime.restore(entry)),
  };
});
