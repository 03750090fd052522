// The lines that the command prints for people.
import type { Checked, Finding } from "#design/findings";

/** A name from the content must not break a line, or steer the terminal. */
export const printable = (text: string): string =>
  text.replaceAll(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** In the form of a compiler's, which terminals and CI services turn into links. */
export function findingLines(file: string, { problems, warnings }: Checked): string[] {
  const line = (severity: string, { code, message, place }: Finding) =>
    printable(`${file}${place ? `:${place.line}:${place.column}` : ""}: ${severity}: ${message} [${code}]`);
  return [...problems.map((it) => line("error", it)), ...warnings.map((it) => line("warning", it))];
}

export function printLines(lines: string[], stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(lines.map((line) => `${line}\n`).join(""));
}

export const printJson = (value: object): void => printLines([JSON.stringify(value, undefined, 2)]);
