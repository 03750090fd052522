// The save in play: what is in it, and how it is paid for passing time.
import type { Amount } from "../amount-types.js";
import type { Content } from "../generated/bindings.js";
import type * as plain from "../index.js";
import type { Fields } from "../read/values.js";
import type { AnySave } from "../types.js";
import { type Clock, markPaid, owedMs, type Paid } from "./clock.js";
import type { Options } from "./options.js";
import { type Label, type Opened, type Opener, toText } from "./text.js";
import type { Absence, GameSave } from "./types.js";

export type Save = GameSave<Content, Amount>;

/** What differs between `tickfold/runtime` and `tickfold/runtime/vue`. */
export interface Framework extends Pick<
  typeof plain,
  "applyGameTick" | "applyOfflineProgress" | "getSaveRevision" | "loadSave" | "newSave" | "toStoredSave"
> {
  holdSave<T extends object>(save: T): T;
  holdState<T extends object>(state: T): T;
  /** Makes some writes look like one. */
  batch<T>(job: () => T): T;
}

const minus = (a: Amount, b: Amount): Amount =>
  typeof a === "number" ? a - (b as number) : (a as unknown as { sub(b: Amount): Amount }).sub(b);

export function createPlay(engine: Framework, options: Options, clock: Clock) {
  const { content, key, id = key, fields = {}, Decimal, migrate, autobuy, autobuyEvery, ticksPerSecond } = options;
  const { afterMs = 10_000, capMs = 86_400_000, ...offline } = options.offline ?? {};
  const fieldsText = JSON.stringify(fields);
  const newSave = (): Save => ({ ...JSON.parse(fieldsText), ...engine.newSave(content, { Decimal }) });
  const save = engine.holdSave(newSave());
  let paid: Paid = { paidUntil: 0 };
  let lastUptime = 0;

  const buyers = () => (typeof autobuy === "function" ? autobuy(save) : autobuy);
  const offlineTerms = () => ({ ...offline, capMs, autobuy: buyers(), autobuyEvery, ticksPerSecond });
  // A bad option is found now, and not by the first player to come back.
  engine.applyOfflineProgress(save, 0, { ...offline, capMs, autobuyEvery, ticksPerSecond });

  const amounts = (): Record<string, Amount> =>
    Object.fromEntries([
      ...(content.resources ?? []).map((name) => [name, save.resources[name]]),
      ...save.boughtBuildings.map((building) => [building.id, building.amount]),
    ]);

  function payAbsence(awayMs: number): Absence<Save> {
    const before = amounts();
    const result = engine.applyOfflineProgress(save, awayMs, offlineTerms());
    const gains = Object.entries(amounts())
      .filter(([name, amount]) => String(amount) !== String(before[name] ?? 0))
      .map(([name, amount]) => [name, minus(amount, before[name] ?? 0)]);
    return { ...result, awayMs, countedMs: Math.min(awayMs, capMs), gained: Object.fromEntries(gains) };
  }

  const opener: Opener = {
    id,
    now: clock.now,
    migrate,
    load(stored) {
      const loaded = engine.loadSave(stored, content, { Decimal });
      return { ...loaded, save: { ...newSave(), ...loaded.save } };
    },
  };

  // It comes first, so that a text that is cut short is still known for a save, and no field of the app's replaces it.
  const label = { gameId: id };
  const textOf = (game: AnySave, until: Paid) =>
    toText({ ...label, ...engine.toStoredSave(game), ...label, ...until } satisfies Label);
  const progressOf = (game: AnySave) => toText({ ...engine.toStoredSave(game), tick: 0 });

  return {
    save,
    opener,
    textOf,
    text: () => textOf(save, paid),
    isUntouched: () => progressOf(save) === progressOf(newSave()),

    /** A copy of `game`, or a new one, to which no time is owed even if the clock is behind. */
    fromSave: (game: AnySave = newSave()): Opened => ({
      ...(opener.load(JSON.parse(toText(engine.toStoredSave(game)))) as Pick<Opened, "save" | "warnings">),
      paid: { ...paid, paidUntil: Math.max(paid.paidUntil, clock.now()) },
      isForeign: false,
    }),

    /** The object stays, so that no reference to it goes stale. */
    become(opened: Opened): void {
      const target = save as unknown as Fields;
      for (const name of Object.keys(target)) if (!Object.hasOwn(opened.save, name)) delete target[name];
      for (const name of Object.keys(opened.save)) if (name !== "__proto__") target[name] = opened.save[name];
      [paid, lastUptime] = [opened.paid, clock.uptime()];
    },

    /** The one rule for a frame, a hidden tab, a sleep and a closed page: all are a gap since the last payment. */
    pay() {
      const uptime = clock.uptime();
      const elapsedMs = owedMs(paid, clock.now(), uptime - lastUptime);
      const absence = elapsedMs > afterMs ? payAbsence(elapsedMs) : null;
      const result =
        absence ??
        engine.applyGameTick(save, { seconds: elapsedMs / 1000, autobuy: buyers(), autobuyEvery, ticksPerSecond });
      markPaid(paid, elapsedMs, absence?.countedMs ?? elapsedMs);
      lastUptime = uptime;
      return { result, absence };
    },
  };
}
