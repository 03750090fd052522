import { refusal, TickfoldError } from "../error.js";
import type { ErrorCode } from "../generated/bindings.js";
import type { Names } from "./names.js";
import { MAX_TAPE, scratch, type Tape } from "./tape.js";

/** One of the app's objects, of which nothing is known yet. */
export type Fields = Record<string, unknown>;
export type ReadItem = (reader: Reader, item: unknown) => void;

/** For the lists that have no limit of their own: effects, targets and unlock conditions. */
export const MAX_LIST = 100_000;

const NO_TAPE: Tape = [];

export const isAbsent = (value: unknown): value is null | undefined => value === undefined || value === null;

export const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

function describe(value: unknown): string {
  if (value === undefined) return "missing";
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (value === null || typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value !== "object") return `a ${typeof value}`;
  return Array.isArray(value) ? "an array" : "an object";
}

/** Reads the app's objects onto a tape. It checks types, as a deserializer would, and leaves values to the core. */
export class Reader {
  private start = 0;
  /** The path to what is being read is the first `depth` steps of this. */
  private readonly trail: (string | number)[] = [];
  private depth = 0;

  /** @param expected A tape that this one may well repeat. Where it does, no id is looked up and nothing is copied. */
  constructor(
    readonly names: Names,
    private readonly expected: Tape = NO_TAPE,
  ) {}

  /** All reading happens inside this. It turns anything that the app's getters throw into a refusal. */
  guard<T>(read: (reader: this) => T): T {
    this.start = scratch.top;
    try {
      return read(this);
    } catch (cause) {
      if (cause instanceof TickfoldError) throw cause;
      throw refusal("UNREADABLE", this.path("") || "input", "could not be read", cause);
    } finally {
      scratch.release(this.start);
    }
  }

  /** Runs `read` under guard, and returns the tape that it wrote. */
  record(read: (reader: this) => unknown): Tape {
    return this.guard(() => {
      read(this);
      return this.tape();
    });
  }

  /** What has been read so far. */
  tape(): Tape {
    return scratch.equals(this.start, this.expected) ? this.expected : scratch.copyFrom(this.start);
  }

  /** Reads the fields of the object at `key`, which then prefixes their paths. */
  within(key: string, value: unknown, read: ReadItem): void {
    this.trail[this.depth++] = key;
    read(this, value);
    this.depth--;
  }

  object(value: unknown, key: string): Fields {
    if (isFields(value) && !Array.isArray(value)) return value;
    this.mistyped(key, "an object", value);
    return {};
  }

  array(value: unknown, key: string, limit: number): readonly unknown[] {
    if (!Array.isArray(value)) this.mistyped(key, "an array", value);
    else if (this.checkLength(key, value.length, limit)) return value;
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
    scratch.push(this.argument(value, key));
  }

  id(value: unknown, key: string): void {
    const { names, expected } = this;
    if (typeof value !== "string") {
      this.mistyped(key, "a string", value);
      return scratch.push(names.placeholder());
    }
    const at = scratch.top - this.start;
    scratch.push(at < expected.length && names.spells(expected[at], value) ? expected[at] : names.symbol(value));
  }

  variant(value: unknown, key: string, variants: readonly unknown[]): void {
    const position = variants.indexOf(value);
    if (position < 0) this.notOneOf(key, variants, value);
    scratch.push(Math.max(position, 0));
  }

  /** Marks whether an optional value follows. */
  has(value: unknown): boolean {
    const isPresent = !isAbsent(value);
    scratch.push(isPresent ? 1 : 0);
    return isPresent;
  }

  /** Stands for a number or a list that this call doesn't need, and so doesn't read. */
  skip(): void {
    scratch.push(0);
  }

  /** Reads a list, with its length first, and returns its items. */
  list(value: unknown, key: string, limit: number, read: ReadItem): readonly unknown[] {
    const items = this.array(value, key, limit);
    this.each(items, key, read, true);
    return items;
  }

  /** As `list`, for ids. These are most of what is read, so they get a loop of their own. */
  ids(value: unknown, key: string): void {
    const items = this.array(value, key, MAX_LIST);
    const { length } = items;
    scratch.push(length);
    this.checkSize(key);
    for (let i = 0; i < length; i++) {
      const id = items[i];
      this.id(id, typeof id === "string" ? key : `${key}[${i}]`);
    }
  }

  /** As `list`, for items that a reader with a memory need read only once. */
  pieces(value: unknown, key: string, limit: number, read: ReadItem): readonly unknown[] {
    return this.list(value, key, limit, read);
  }

  /** Reads each item, after the number of them if `isCounted`. */
  each(
    items: readonly unknown[],
    key: string,
    read: (reader: this, item: unknown, i: number) => void,
    isCounted = false,
  ): void {
    const { trail, depth } = this;
    const { length } = items;
    if (isCounted) scratch.push(length);
    trail[depth] = key;
    this.depth = depth + 2;
    for (let i = 0; i < length; i++) {
      trail[depth + 1] = i;
      read(this, items[i], i);
    }
    this.depth = depth;
    this.checkSize(key);
  }

  checkLength(key: string, length: number, limit: number): boolean {
    if (length > limit) this.fail("LIMIT_EXCEEDED", key, `holds ${length} entries, and the limit is ${limit}`);
    return length <= limit;
  }

  checkSize(key: string, numbers = scratch.top - this.start): void {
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
    const steps = this.trail.slice(0, this.depth).concat(key || []);
    return steps.map((step, i) => (typeof step === "number" ? `[${step}]` : i > 0 ? `.${step}` : step)).join("");
  }
}
