import type { Content, ParsedContent, Problem } from "../generated/bindings.js";
import * as shapes from "../generated/shapes.js";
import { enter, type Instance, instance } from "../module/instance.js";
import * as kinds from "../read/kinds.js";
import { LenientReader } from "../read/lenient-reader.js";
import { guarded, mistyped, Reader } from "../read/reader.js";
import { listOf } from "../read/shape.js";
import type { List } from "../read/snapshots.js";
import { isFields } from "../read/values.js";
import { NUMBERS, revive } from "../save/amounts.js";

export interface ReadContent {
  readonly buildings: List;
  readonly upgrades: List;
  /** All but those two. */
  readonly rest: Content;
}

export function readContent(content: unknown): ReadContent {
  if (!isFields(content)) throw mistyped("content", "an object", content);
  const { limits } = instance();
  const fields = guarded("content", () =>
    Object.fromEntries(shapes.Content.fields.map(([key]) => [key, content[key]])),
  );
  return {
    buildings: kinds.buildings.list(fields.buildings, "buildings", limits.buildings),
    upgrades: kinds.upgrades.list(fields.upgrades, "upgrades", limits.upgrades),
    rest: new Reader("").read(shapes.Content, { ...fields, buildings: [], upgrades: [] }),
  };
}

let latest: { running: Instance; key: readonly unknown[]; parsed: ParsedContent } | undefined;

/** The content in the module. The last is kept, because one content opens many saves. */
export function parse({ buildings, upgrades, rest }: ReadContent, running: Instance): ParsedContent {
  const key = [buildings.definitions, upgrades.definitions, JSON.stringify(rest)];
  if (latest?.running === running && latest.key.every((part, i) => part === key[i])) return latest.parsed;
  const parsed = new running.exports.ParsedContent({ ...rest, buildings: key[0], upgrades: key[1] });
  if (latest?.running === running) latest.parsed.free();
  latest = { running, key, parsed };
  return parsed;
}

/** Every problem in the content, each with its path. Empty if it is sound. */
export function validateContent(content: Content): Problem[] {
  const { buildings, upgrades, problems: mostProblems } = instance().limits;
  const reader = new LenientReader({ buildings, upgrades }, mostProblems);
  const data = reader.read(shapes.Content, content);
  const problems = enter(({ exports }) => {
    const parsed = new exports.ParsedContent(data);
    const found = parsed.validate();
    parsed.free();
    return found;
  });
  return [
    ...reader.problems,
    ...revive(listOf(shapes.Problem), problems, NUMBERS).filter(({ path }) => !reader.covers(path)),
  ];
}
