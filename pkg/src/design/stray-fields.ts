// The engine ignores a field that it doesn't know, since it may be the app's own. These look like slips instead.
import { distance } from "fastest-levenshtein";
import * as shapes from "../generated/shapes.js";
import type { Field, Shape } from "../read/shape.js";
import { isFields } from "../read/values.js";
import type { Finding } from "./findings.js";

export const fieldPath = (path: string, key: string): string => (path ? `${path}.${key}` : key);

function fieldsWithin(shape: Shape): Field[] {
  if (shape.kind === "list") return fieldsWithin(shape.of);
  return shape.kind === "object" ? shape.fields.flatMap((field) => [field, ...fieldsWithin(field[1])]) : [];
}

/** A required field that is in the wrong place is missing from the right one, and that is a problem already. */
const OPTIONAL = new Set(fieldsWithin(shapes.Content).flatMap(([key, , isOptional]) => (isOptional ? [key] : [])));

const isNear = (key: string, field: string) =>
  distance(key.toLowerCase(), field.toLowerCase()) <= (field.length > 5 ? 2 : 1);

export function strayFields(value: unknown, shape: Shape = shapes.Content, path = ""): Finding[] {
  if (shape.kind === "list" && Array.isArray(value)) {
    return value.flatMap((entry, i) => strayFields(entry, shape.of, `${path}[${i}]`));
  }
  if (shape.kind !== "object" || !isFields(value)) return [];
  return Object.keys(value).flatMap((key): Finding[] => {
    const at = fieldPath(path, key);
    const known = shape.fields.find(([field]) => field === key);
    if (known) return strayFields(value[key], known[1], at);
    const meant = shape.fields.find(([field]) => !(field in value) && isNear(key, field));
    if (!meant && !OPTIONAL.has(key)) return [];
    const hint = meant ? `did you mean "${meant[0]}"?` : "the engine reads that field only in another place";
    return [{ code: "STRAY_FIELD", path: at, message: `${at} is ignored: ${hint}` }];
  });
}
