// A game as text, in storage, on the clipboard or in a file.
import { TickfoldError } from "../error.js";
import type { Problem, UnknownItems } from "../generated/bindings.js";
import { type Fields, isFields } from "../read/values.js";
import type { Paid } from "./clock.js";
import { GameProblem } from "./problems.js";

/** Browsers store about five megabytes for a site, but a server may store more. */
const MAX_LENGTH = 32_000_000;
/** The last that a `Date` holds. */
const LAST_DATE = 8.64e15;

/** All in ASCII, so that no editor's choice of encoding can change it. */
export function toText(stored: object): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(stored).replace(/[\u0080-\uffff]/g, escape);
}

export interface Opened {
  save: Fields;
  warnings: Problem[];
  paid: Paid;
  /** Whether it owns items, and the content has none of them. */
  isForeign: boolean;
}

/** The runtime's fields of a stored game, which aren't in the save. */
export interface Label extends Partial<Paid> {
  gameId?: string;
}

export interface Opener {
  id: string;
  now(): number;
  migrate: ((stored: Fields) => unknown) | undefined;
  load(stored: unknown): { save: object; warnings: Problem[] };
}

export function fromText(text: string, { id, now, migrate, load }: Opener): Opened {
  if (text.trim() === "") throw new GameProblem("EMPTY");
  let looksLikeSave = /noPoints|gameId/.test(text);
  try {
    const parsed: unknown = JSON.parse(text.trim());
    looksLikeSave = isFields(parsed);
    const stored = looksLikeSave && migrate ? migrate(parsed as Fields) : parsed;
    looksLikeSave = isFields(stored) && ("noPoints" in stored || stored.gameId === id);
    if (!looksLikeSave) throw new GameProblem("NOT_A_SAVE");

    const { gameId, paidUntil, clockLeap, ...rest } = stored as Label & Fields;
    if ((gameId ?? id) !== id) throw new GameProblem("OTHER_GAME");
    const { save, warnings } = load(rest);
    const isDate = typeof paidUntil === "number" && paidUntil >= 0 && paidUntil <= LAST_DATE;
    const paid: Paid = { paidUntil: isDate ? paidUntil : now() };
    if (Number.isFinite(clockLeap?.unpaidMs)) paid.clockLeap = clockLeap;
    const unknown = (save as { unknownItems?: UnknownItems }).unknownItems;
    const owned = [rest.boughtBuildings, rest.boughtUpgrades].flat().length;
    const isForeign = !!unknown && owned > 0 && unknown.buildings.length + unknown.upgrades.length >= owned;
    return { save: save as Fields, warnings, paid, isForeign };
  } catch (cause) {
    if (cause instanceof GameProblem) throw cause;
    const isNewer = cause instanceof TickfoldError && cause.code === "UNSUPPORTED_VERSION";
    throw new GameProblem(isNewer ? "NEWER" : looksLikeSave ? "DAMAGED" : "NOT_A_SAVE", cause);
  }
}

/** For what a player brings. A label is no proof: older saves have none, and two games may have chosen one id. */
export async function fromImport(source: string | Blob, opener: Opener): Promise<Opened> {
  const isText = typeof source === "string";
  if ((isText ? source.length : source?.size) > MAX_LENGTH) throw new GameProblem("TOO_LARGE");
  const text = isText ? source : await readFile(source);
  // Players pass saves on in a chat, between backticks.
  const opened = fromText(text.trim().replace(/^`{1,3}(json)?|`{1,3}$/g, ""), opener);
  if (opened.isForeign) throw new GameProblem("OTHER_GAME");
  if (!isText && text.includes("\ufffd")) throw new GameProblem("WRONG_ENCODING");
  return opened;
}

/** `FileReader`, unlike `file.text()`, follows a byte order mark, so Notepad's UTF-16 reads as well. */
function readFile(file: Blob): Promise<string> {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  }).catch((cause) => Promise.reject(new GameProblem("UNREADABLE_FILE", cause)));
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
