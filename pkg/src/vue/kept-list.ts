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

function standsAt(chunk: Chunk, raws: readonly unknown[], start: number): boolean {
  for (let i = 0; i < chunk.raws.length; i++) if (raws[start + i] !== chunk.raws[i]) return false;
  return true;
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
  const fits = (chunk: Chunk, start: number) => 2 * chunk.raws.length > size && standsAt(chunk, raws, start);
  const chunks: Chunk[] = [];
  let i = 0;
  // Most changes are at the end, so the chunks before it are matched without an index.
  for (const chunk of before) {
    if (!fits(chunk, i)) break;
    chunks.push(chunk);
    i += chunk.raws.length;
  }
  if (i === raws.length) return chunks;

  const homes = new Map<unknown, Chunk>();
  for (const chunk of before.slice(chunks.length)) for (const raw of chunk.raws) homes.set(raw, chunk);
  const standing = (start: number) => {
    const home = homes.get(raws[start]);
    return home && fits(home, start) ? home : undefined;
  };
  const pieceAt = (at: number) => {
    const home = homes.get(raws[at]);
    return home ? home.pieces[home.raws.indexOf(raws[at])] : keep(at);
  };
  while (i < raws.length) {
    let chunk = standing(i);
    if (!chunk) {
      const pieces = [pieceAt(i)];
      for (let at = i + 1; at < raws.length && pieces.length < size && !standing(at); at++) pieces.push(pieceAt(at));
      chunk = chunkOf(raws.slice(i, i + pieces.length), pieces);
    }
    chunks.push(chunk);
    i += chunk.raws.length;
  }
  return chunks;
}
