import { join, MAX_TAPE, type Tape } from "../read/tape.js";
import { AFRESH, attempt, type Attempt } from "./remember.js";

/** Some consecutive items of a list: each raw item, a computed of its tape, and a computed of those tapes joined. */
export interface Chunk {
  readonly raws: readonly unknown[];
  readonly pieces: readonly Attempt<Tape>[];
  readonly joined: Attempt<Tape>;
}

function chunkOf(raws: readonly unknown[], pieces: readonly Attempt<Tape>[]): Chunk {
  const joinPieces = () => {
    let length = 0;
    const tapes = pieces.map(({ value }) => {
      if (value === AFRESH || (length += value.length) > MAX_TAPE) throw AFRESH;
      return value;
    });
    return join(tapes);
  };
  return { raws, pieces, joined: pieces.length === 1 ? pieces[0] : attempt(joinPieces) };
}

/**
 * Cuts a list into about √n chunks. Those of `before` that still stand are kept, and so is the computed of every item
 * that was there, so a change to a long list reads only what is new and checks few computeds.
 */
export function rechunk(
  raws: readonly unknown[],
  before: readonly Chunk[],
  keep: (i: number) => Attempt<Tape>,
): Chunk[] {
  const size = Math.ceil(Math.sqrt(raws.length));
  const byFirst = new Map<unknown, Chunk>();
  for (const chunk of before) if (2 * chunk.raws.length > size) byFirst.set(chunk.raws[0], chunk);

  // The chunks that stand, and between them the start and end of each gap.
  const parts: (Chunk | [number, number])[] = [];
  const standing = new Set<Chunk>();
  for (let i = 0; i < raws.length;) {
    const chunk = byFirst.get(raws[i]);
    const gap = parts.at(-1);
    if (chunk?.raws.every((raw, j) => raws[i + j] === raw)) {
      parts.push(chunk);
      standing.add(chunk);
      i += chunk.raws.length;
    } else if (Array.isArray(gap) && gap[1] - gap[0] < size) gap[1] = ++i;
    else parts.push([i, ++i]);
  }

  const loose = new Map<unknown, Attempt<Tape>>();
  for (const chunk of before) if (!standing.has(chunk)) chunk.raws.forEach((raw, j) => loose.set(raw, chunk.pieces[j]));
  return parts.map((part) => {
    if (!Array.isArray(part)) return part;
    const items = raws.slice(...part);
    return chunkOf(
      items,
      items.map((raw, j) => loose.get(raw) ?? keep(part[0] + j)),
    );
  });
}
