import type { Checked } from "#design/findings";
import { checkFile } from "./content-file.js";
import { counted, findingLines, printJson, printLines } from "./print.js";

export interface CheckOptions {
  json?: boolean;
}

export function printChecked(file: string, checked: Checked, { json }: CheckOptions): void {
  const { content, problems, warnings } = checked;
  if (json) return printJson({ problems, warnings });
  const verdict = content
    ? `No problems in ${counted(content.buildings.length, "building")} and ${counted(content.upgrades.length, "upgrade")}.`
    : `${counted(problems.length, "problem")}.`;
  printLines([...findingLines(file, checked), verdict]);
}

/** Returns whether the content is sound. */
export async function check(file: string, options: CheckOptions): Promise<boolean> {
  const checked = await checkFile(file);
  printChecked(file, checked, options);
  return checked.content !== undefined;
}
