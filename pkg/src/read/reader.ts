// Copies what a shape names out of an app's value. It checks types, as a deserializer would, and leaves values to the
// core. The copy is plain data, so none of the app's getters runs while the module does.
import { refusal, TickfoldError } from "../error.js";
import type { ErrorCode } from "../generated/bindings.js";
import type { Field, Shape } from "./shape.js";
import { escape } from "./text.js";
import { describe, type Fields, isAbsent, isFields, isRecord, own, partsOf } from "./values.js";

/** For the lists that have no limit of their own, such as effects, targets and conditions. */
export const MAX_LIST = 100_000;
/** In one definition, or in one list of them. Shared objects could otherwise make a small input take for ever. */
export const MAX_VALUES = 16_000_000;

export function tooLong(path: string, length: number, limit: number): TickfoldError {
  return refusal("LIMIT_EXCEEDED", path, `holds ${length} entries, and the limit is ${limit}`);
}

export function tooLarge(path: string): TickfoldError {
  return refusal("LIMIT_EXCEEDED", path, `takes the input past ${MAX_VALUES} values in all`);
}

export function mistyped(path: string, expected: string, value: unknown): TickfoldError {
  return refusal("INVALID_TYPE", path, `must be ${expected}, but is ${describe(value)}`);
}

/** What to throw for something that was thrown while reading `path`. */
export function unreadable(path: string, cause: unknown): TickfoldError {
  return cause instanceof TickfoldError ? cause : refusal("UNREADABLE", path, "could not be read", cause);
}

/** Runs something that reads the app's objects. */
export function guarded<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw unreadable(path, cause);
  }
}

function expectation(shape: Shape): string {
  switch (shape.kind) {
    case "word":
      return `${shape.words.length > 1 ? "one of " : ""}${shape.words.map(describe).join(", ")}`;
    case "union":
      return shape.of
        .map((it) => (it.kind === "object" ? `{ ${it.fields.map(([key]) => key).join(", ")} }` : expectation(it)))
        .join(" or ");
    case "amount":
      return "a number or a Decimal";
    case "written":
      return "a number, a string or a Decimal";
    case "list":
      return "an array";
    case "object":
    case "record":
      return "an object";
    default:
      return `a ${shape.kind}`;
  }
}

/** A variant that is an object is told by its first field: by that being there, or by its value if it is a word. */
function fits(variant: Shape, value: unknown): boolean {
  if (variant.kind === "word") return variant.words.includes(value as string);
  if (variant.kind === "amount") return typeof value === "number" || Boolean(partsOf(value));
  if (variant.kind !== "object") return typeof value === variant.kind;
  const [[key, tag]] = variant.fields;
  return isFields(value) && (tag.kind === "word" ? fits(tag, value[key]) : !isAbsent(value[key]));
}

export class Reader {
  /** How many values have been read. */
  size = 0;
  /** Whether every object that was read is frozen. */
  isFrozen = true;
  private readonly trail: (string | number)[] = [];

  /**
   * @param root The path of the value. The paths of the fields of a save, of content or of options have no root.
   * @param note Is shown each object that is read.
   * @param limits For the lists of these names.
   */
  constructor(
    private readonly root: string,
    private readonly note?: (object: object) => void,
    private readonly limits?: Readonly<Record<string, number>>,
  ) {}

  read<T>(shape: Shape<T>, value: unknown): T {
    try {
      return this.value(shape, value) as T;
    } catch (cause) {
      throw unreadable(this.path(), cause);
    }
  }

  protected path(): string {
    const steps = this.trail.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
    return this.root ? this.root + steps : steps.slice(1) || "input";
  }

  /** What a reader that goes on gives in place of a value of that shape. */
  protected fail(error: TickfoldError, _shape: Shape): unknown {
    throw error;
  }

  private refuse(code: ErrorCode, shape: Shape, value: unknown): unknown {
    return this.fail(refusal(code, this.path(), `must be ${expectation(shape)}, but is ${describe(value)}`), shape);
  }

  protected value(shape: Shape, value: unknown): unknown {
    switch (shape.kind) {
      case "string":
        if (typeof value === "string") return escape(value);
        break;
      case "number":
      case "boolean":
        if (typeof value === shape.kind) return value;
        break;
      case "written":
      case "amount":
        if (typeof value === "number") return value;
        if (typeof value === "string" && shape.kind === "written") return escape(value);
        return partsOf(value) ?? this.refuse("INVALID_TYPE", shape, value);
      case "word":
        if (typeof value === "string")
          return shape.words.includes(value) ? value : this.refuse("INVALID_VALUE", shape, value);
        break;
      case "union":
        return this.union(shape, shape.of, value);
      case "list":
        if (Array.isArray(value)) return this.list(shape, shape.of, this.visit(value));
        break;
      case "record":
        if (isRecord(value)) return this.record(shape.of, this.visit(value));
        break;
      case "object":
        if (isFields(value)) return this.object(shape.fields, this.visit(value));
    }
    return this.refuse("INVALID_TYPE", shape, value);
  }

  private visit<T extends object>(object: T): T {
    this.isFrozen &&= Object.isFrozen(object);
    this.note?.(object);
    return object;
  }

  private count(values: number): void {
    if ((this.size += values) > MAX_VALUES) throw tooLarge(this.path());
  }

  private object(fields: readonly Field[], object: Fields): Fields {
    const copy: Fields = {};
    const depth = this.trail.push("") - 1;
    for (const [key, shape, isOptional] of fields) {
      this.trail[depth] = key;
      const value = object[key];
      if (!isOptional || !isAbsent(value)) copy[key] = this.value(shape, value);
    }
    this.trail.pop();
    this.count(fields.length);
    return copy;
  }

  private list(shape: Shape, of: Shape, list: readonly unknown[]): unknown {
    const { length } = list;
    const limit =
      (this.limits &&
        Object.hasOwn(this.limits, this.trail[0]) &&
        this.trail.length <= 2 &&
        this.limits[this.trail[0]]) ||
      MAX_LIST;
    if (length > limit) return this.fail(tooLong(this.path(), length, limit), shape);
    this.count(length);
    const copy = new Array<unknown>(length);
    const depth = this.trail.push(0) - 1;
    for (let i = 0; i < length; i++) {
      this.trail[depth] = i;
      copy[i] = this.value(of, list[i]);
    }
    this.trail.pop();
    return copy;
  }

  private record(of: Shape, record: Fields): Fields {
    const keys = Object.keys(record);
    this.count(keys.length);
    const depth = this.trail.push("") - 1;
    const entries = keys.flatMap((key) => {
      this.trail[depth] = key;
      const value = own(record, key);
      return isAbsent(value) ? [] : [[escape(key), this.value(of, value)]];
    });
    this.trail.pop();
    return Object.fromEntries(entries);
  }

  private union(shape: Shape, variants: readonly Shape[], value: unknown): unknown {
    const fitting = variants.filter((variant) => fits(variant, value));
    if (fitting.length === 1) return this.value(fitting[0], value);
    const tags = variants.flatMap((it) =>
      it.kind === "object" && it.fields[0][1].kind === "word" ? [it.fields[0]] : [],
    );
    if (tags.length === 0 || !isFields(value))
      return this.refuse(fitting.length > 1 ? "INVALID_VALUE" : "INVALID_TYPE", shape, value);
    // The mistake is in the tag, so that is where the error points.
    const [[key]] = tags;
    const words = tags.flatMap(([, tag]) => (tag.kind === "word" ? tag.words : []));
    const path = `${this.path()}.${key}`;
    const complaint = `must be ${expectation({ kind: "word", words })}, but is ${describe(value[key])}`;
    return this.fail(
      refusal(typeof value[key] === "string" ? "INVALID_VALUE" : "INVALID_TYPE", path, complaint),
      shape,
    );
  }
}
