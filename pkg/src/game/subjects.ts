// What a command is about: a name, a formula, or some items.
import { instance } from "../module/instance.js";
import * as kinds from "../read/kinds.js";
import { guarded, MAX_LIST, mistyped, Reader } from "../read/reader.js";
import type { Kind, List } from "../read/snapshots.js";
import type { Tracker } from "../read/tracker.js";
import { type Fields, isFields } from "../read/values.js";

/** What a subject needs of a compiled game. Each method returns a handle. */
export interface Learner {
  name(name: string): number;
  formula(formula: unknown, path: string): number;
  item(data: Fields, root: string, position?: number): number;
}

export interface Subject {
  /** Two subjects are the same if both of these are. */
  readonly key: unknown;
  readonly secondKey?: unknown;
  learn(game: Learner): number[];
  /** The app's own object for the handle at a position. */
  objectAt?(position: number): Fields;
}

export const NOTHING: Subject = { key: undefined, learn: () => [] };

export function nameSubject(name: string): Subject {
  return { key: name, learn: (game) => [game.name(name)] };
}

export function namesSubject(names: readonly string[]): Subject {
  return { key: JSON.stringify(names), learn: (game) => names.map((name) => game.name(name)) };
}

/** `name`, if there is one, comes first among the handles. */
export function formulaSubject(formula: unknown, path: string, name?: string): Subject {
  const data = new Reader(path).read({ kind: "written" }, formula);
  const key = Array.isArray(data) ? `\0${data.join()}` : data;
  const names = (game: Learner) => (name === undefined ? [] : [game.name(name)]);
  return { key, secondKey: name, learn: (game) => [...names(game), game.formula(data, path)] };
}

export const itemKind = (item: unknown, path: string): Kind => guarded(path, () => kinds.kindOfItem(item));

export function itemSubject(tracker: Tracker, item: unknown, path: string, kind = itemKind(item, path)): Subject {
  const { data } = tracker.snapshot(kind, item, path);
  return { key: data, learn: (game) => [game.item(data, path)], objectAt: () => item as Fields };
}

const learnList = (game: Learner, list: List, path: string) =>
  list.definitions.map((data, i) => game.item(data, path, i));

export function upgradesSubject(tracker: Tracker, upgrades: unknown): Required<Omit<Subject, "secondKey">> {
  const list = tracker.list(kinds.upgrades, upgrades, "upgrades", instance().limits.upgrades);
  return {
    key: list.definitions,
    learn: (game) => learnList(game, list, "upgrades"),
    objectAt: (at) => list.objects[at],
  };
}

export function autobuySubject(tracker: Tracker, autobuy: unknown): Subject {
  const list = tracker.list(kinds.autobuyers, autobuy, "autobuy", MAX_LIST);
  const objectAt = (at: number) => {
    const entry = list.objects[at];
    return kinds.isConditional(entry) ? entry.item : entry;
  };
  return { key: list.definitions, learn: (game) => learnList(game, list, "autobuy"), objectAt };
}

/** Its buildings, and then its upgrades. */
export function contentSubject(tracker: Tracker, content: unknown): Required<Subject> {
  if (!isFields(content)) throw mistyped("content", "an object", content);
  const { limits } = instance();
  const buildings = tracker.list(
    kinds.buildings,
    guarded("buildings", () => content.buildings),
    "buildings",
    limits.buildings,
  );
  const upgrades = tracker.list(
    kinds.upgrades,
    guarded("upgrades", () => content.upgrades),
    "upgrades",
    limits.upgrades,
  );
  return {
    key: upgrades.definitions,
    secondKey: buildings.definitions,
    learn: (game) => [...learnList(game, buildings, "buildings"), ...learnList(game, upgrades, "upgrades")],
    objectAt: (at) => buildings.objects[at] ?? upgrades.objects[at - buildings.objects.length],
  };
}
