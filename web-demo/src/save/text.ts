// A save as text, in the browser's storage or in a file.
import { loadSave, type Problem, toStoredSave } from "tickfold/vue";
import { content } from "../content";
import type { GameSave } from "../stores/game";

/** Browsers store about five megabytes for a site. */
const MAX_FILE_BYTES = 2_000_000;

/** All in ASCII, so that no editor's choice of encoding can change it. */
export function toText(save: GameSave, indent?: number): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(toStoredSave(save), null, indent).replace(/[\u0080-\uffff]/g, escape);
}

export function fromText(text: string): { save: GameSave; warnings: Problem[] } {
  if (text.trim() === "") throw new Error("it is empty");
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch (cause) {
    throw new Error(`it is not valid JSON (${(cause as Error).message})`, { cause });
  }
  return loadSave(stored, content);
}

/** `FileReader`, unlike `file.text()`, follows a byte order mark, so Notepad's UTF-16 reads as well. */
export function readFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_BYTES) throw new Error("it is over 2 MB, which no save is");
    const reader = new FileReader();
    reader.addEventListener("error", () => reject(reader.error));
    reader.addEventListener("load", () => {
      const text = reader.result as string;
      if (text.includes("\ufffd")) reject(new Error("it has characters that aren't UTF-8: save it as UTF-8"));
      else resolve(text);
    });
    reader.readAsText(file);
  });
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
