/** Objects flattened into numbers, never changed once made. `crates/tickfold-wasm/src/tape.rs` gives the format. */
export type Tape = number[] | Float64Array;

/** Lists that share their items can stand for far more than they take up, so the whole is limited too. */
export const MAX_TAPE = 16_000_000;

/** A typed array takes about as long to make as a plain one of this length takes to fill. */
const SHORT = 200;
const SCRATCH = 1 << 18;

/**
 * Where tapes are written, because growing an array takes longer than reading the objects does. It is a stack: a getter
 * may call the engine in the middle of a read, and that call writes above the unfinished tape.
 */
class Scratch {
  private numbers = new Float64Array(0);
  top = 0;

  push(value: number): void {
    if (this.top === this.numbers.length) this.grow(1);
    this.numbers[this.top++] = value;
  }

  append(tape: Tape): void {
    if (this.top + tape.length > this.numbers.length) this.grow(tape.length);
    this.numbers.set(tape, this.top);
    this.top += tape.length;
  }

  equals(start: number, tape: Tape): boolean {
    const { numbers } = this;
    if (this.top - start !== tape.length) return false;
    for (let i = 0; i < tape.length; i++) if (numbers[start + i] !== tape[i]) return false;
    return true;
  }

  copyFrom(start: number): Tape {
    return copy(this.numbers, start, this.top - start);
  }

  /** Drops what lies above `start`, and with the last tape, the room that a huge one needed. */
  release(start: number): void {
    this.top = start;
    if (start === 0 && this.numbers.length > 8 * SCRATCH) this.numbers = new Float64Array(0);
  }

  private grow(needed: number): void {
    const grown = new Float64Array(Math.max(SCRATCH, 2 * this.top, this.top + needed));
    grown.set(this.numbers);
    this.numbers = grown;
  }
}

export const scratch = new Scratch();

export function copy(numbers: Float64Array, start: number, length: number): Tape {
  if (length > SHORT) return numbers.slice(start, start + length);
  const tape = new Array<number>(length);
  for (let i = 0; i < length; i++) tape[i] = numbers[start + i];
  return tape;
}

export function join(tapes: readonly Tape[]): Tape {
  const start = scratch.top;
  for (const tape of tapes) scratch.append(tape);
  const joined = scratch.copyFrom(start);
  scratch.release(start);
  return joined;
}

export function sameTape(a: Tape, b: Tape): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
