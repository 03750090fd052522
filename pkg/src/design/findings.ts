// What the command and the playground tell a designer about content. No entry of the library imports this folder.
import { validateContent } from "../api/content.js";
import type { Content, Problem } from "../generated/bindings.js";
import { strayFields } from "./stray-fields.js";

/** A stretch of a text, by its offsets, and by the line and the column where it starts, counting from 1. */
export interface Place {
  from: number;
  to: number;
  line: number;
  column: number;
}

export interface Finding extends Omit<Problem, "code"> {
  code: Problem["code"] | "INVALID_JSON" | "DUPLICATE_KEY" | "STRAY_FIELD" | "UNQUOTED_NUMBER" | "SPLIT_ACCENTS";
  /** Where it is, if the content came as text. */
  place?: Place;
}

export interface Checked {
  /** Only if there are no problems. */
  content?: Content;
  problems: Finding[];
  /** What may be meant as it is, and so stops nothing. */
  warnings: Finding[];
}

export function checkContent(value: unknown): Checked {
  const problems = validateContent(value as Content);
  // Past a limit, there may be too much to walk through.
  const warnings = problems.some(({ code }) => code === "LIMIT_EXCEEDED") ? [] : strayFields(value);
  return { content: problems.length === 0 ? (value as Content) : undefined, problems, warnings };
}
