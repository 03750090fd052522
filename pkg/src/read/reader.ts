import { refusal, TickfoldError } from "../error.js";
import type { ErrorCode } from "../generated/bindings.js";
import type { Names } from "./names.js";

/** Objects flattened into numbers. `crates/tickfold-wasm/src/tape.rs` gives the format. */
export type Tape = number[];
/** One of the app's objects, of which nothing is known yet. */
export type Fields = Record<string, unknown>;
export type ReadItem = (reader: Reader, item: unknown) => void;

/** For the lists that have no limit of their own: effects, targets and unlock conditions. */
export const MAX_LIST = 100_000;
/** Lists that share their items can stand for far more than they take up, so the whole is limited too. */
export const MAX_TAPE = 16_000_000;

export const isAbsent = (value: unknown): value is null | undefined => value === undefined || value === null;

export const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

export function append(tape: Tape, more: Tape): void {
  for (let i = 0; i < more.length; i++) tape.push(more[i]);
}

export function sameTape(a: Tape, b: Tape): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

function describe(value: unknown): string {
  if (value === undefined) return "missing";
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (value === null || typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value !== "object") return `a ${typeof value}`;
  return Array.isArray(value) ? "an array" : "an object";
}

/** Reads the app's objects onto a tape. It checks types, as a deserializer would, and leaves values to the core. */
export class Reader {
  readonly tape: Tape = [];
  private readonly trail: (string | number)[] = [];

  constructor(readonly names: Names) {}

  /** Runs `read`, and turns anything that the app's getters throw into a refusal. */
  guard<T>(read: (reader: this) => T): T {
    try {
      return read(this);
    } catch (cause) {
      if (cause instanceof TickfoldError) throw cause;
      throw refusal("UNREADABLE", this.path("") || "input", "could not be read", cause);
    }
  }

  /** Reads the fields of the object at `key`, which then prefixes their paths. */
  within(key: string, value: unknown, read: ReadItem): void {
    this.trail.push(key);
    read(this, value);
    this.trail.pop();
  }

  object(value: unknown, key: string): Fields {
    if (isFields(value) && !Array.isArray(value)) return value;
    this.mistyped(key, "an object", value);
    return {};
  }

  array(value: unknown, key: string, limit: number): readonly unknown[] {
    if (!Array.isArray(value)) this.mistyped(key, "an array", value);
    else if (value.length <= limit) return value;
    else this.fail("LIMIT_EXCEEDED", key, `holds ${value.length} entries, and the limit is ${limit}`);
    return [];
  }

  string(value: unknown, key: string): string {
    if (typeof value === "string") return value;
    this.mistyped(key, "a string", value);
    return "";
  }

  /** A number that goes to the module as an argument, not on the tape. */
  argument(value: unknown, key: string): number {
    if (typeof value === "number") return value;
    this.mistyped(key, "a number", value);
    return 0;
  }

  option(value: unknown, key: string): number | undefined {
    return isAbsent(value) ? undefined : this.argument(value, key);
  }

  options(value: unknown): Fields {
    return isAbsent(value) ? {} : this.object(value, "options");
  }

  number(value: unknown, key: string): void {
    this.tape.push(this.argument(value, key));
  }

  id(value: unknown, key: string): void {
    if (typeof value !== "string") this.mistyped(key, "a string", value);
    this.tape.push(typeof value === "string" ? this.names.symbol(value) : this.names.placeholder());
  }

  variant(value: unknown, key: string, variants: readonly unknown[]): void {
    const position = variants.indexOf(value);
    if (position < 0) this.notOneOf(key, variants, value);
    this.tape.push(Math.max(position, 0));
  }

  /** Marks whether an optional value follows. */
  has(value: unknown): boolean {
    const isPresent = !isAbsent(value);
    this.tape.push(isPresent ? 1 : 0);
    return isPresent;
  }

  /** Stands for a number or a list that this call doesn't need, and so doesn't read. */
  skip(): void {
    this.tape.push(0);
  }

  /** Reads a list, with its length first. */
  list(value: unknown, key: string, limit: number, read: ReadItem): void {
    const items = this.array(value, key, limit);
    this.each(items, key, read, this.tape.push(0) - 1);
  }

  /** As `list`, for ids. These are most of what is read, so they get a loop of their own. */
  ids(value: unknown, key: string): void {
    const items = this.array(value, key, MAX_LIST);
    const { length } = items;
    this.checkSize(this.tape.push(length), key);
    for (let i = 0; i < length; i++) {
      const id = items[i];
      this.id(id, typeof id === "string" ? key : `${key}[${i}]`);
    }
  }

  /** As `list`, for items that a reader with a memory need read only once. Returns the items. */
  pieces(value: unknown, key: string, limit: number, read: ReadItem): readonly unknown[] {
    const items = this.array(value, key, limit);
    this.each(items, key, read, this.tape.push(0) - 1);
    return items;
  }

  /** Reads each item. The length that was walked goes on the tape at `lengthAt`, if that is given. */
  each(
    items: readonly unknown[],
    key: string,
    read: (reader: this, item: unknown, i: number) => void,
    lengthAt?: number,
  ): void {
    const { trail, tape } = this;
    const { length } = items;
    if (lengthAt !== undefined) tape[lengthAt] = length;
    const depth = trail.push(key, 0) - 1;
    for (let i = 0; i < length; i++) {
      trail[depth] = i;
      read(this, items[i], i);
    }
    trail.pop();
    trail.pop();
    this.checkSize(tape.length, key);
  }

  checkSize(numbers: number, key: string): void {
    if (numbers <= MAX_TAPE) return;
    throw refusal("LIMIT_EXCEEDED", this.path(key), `takes the input past ${MAX_TAPE} values in all`);
  }

  mistyped(key: string, expected: string, value: unknown): void {
    this.fail("INVALID_TYPE", key, `must be ${expected}, but is ${describe(value)}`);
  }

  notOneOf(key: string, variants: readonly unknown[], value: unknown): void {
    const code = typeof value === "string" ? "INVALID_VALUE" : "INVALID_TYPE";
    this.fail(code, key, `must be one of ${variants.map(describe).join(", ")}, but is ${describe(value)}`);
  }

  fail(code: ErrorCode, key: string, complaint: string): void {
    throw refusal(code, this.path(key), complaint);
  }

  protected path(key: string): string {
    const steps = key ? [...this.trail, key] : this.trail;
    return steps.map((step, i) => (typeof step === "number" ? `[${step}]` : i > 0 ? `.${step}` : step)).join("");
  }
}
