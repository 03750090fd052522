import { formatDuration } from "tickfold";
import { planGoal, type PlanReport } from "#design/goal";
import { type CheckOptions, printChecked } from "./check.js";
import { checkFile } from "./content-file.js";
import { counted, findingLines, printable, printJson, printLines } from "./print.js";
import { progressOn } from "./progress.js";

export interface PlanOptions extends CheckOptions {
  goal: string;
  effort: number;
  clicksPerSecond: number;
}

/** A time before each text, aligned. Nothing for no rows. */
function section(title: string, rows: [seconds: number, text: string][]): string[] {
  const lines = rows.map(([seconds, text]) => `${formatDuration(seconds).padStart(10)}  ${printable(text)}`);
  return rows.length > 0 ? ["", title, ...lines] : [];
}

function planLines(report: PlanReport, { goal, clicksPerSecond }: PlanOptions): string[] {
  const { seconds, purchases, firstPurchases, longestWaits } = report;
  if (seconds === null) {
    const clicks = clicksPerSecond === 0 ? " A game that starts with clicking needs --clicks-per-second." : "";
    return [`No way to ${goal} was found. It is out of reach, or takes a higher --effort.${clicks}`];
  }
  const play = `${counted(purchases.length, "purchase")} and ${counted(clicksPerSecond, "click")} a second`;
  return [
    `${goal} takes ${formatDuration(seconds)}, with ${play}.`,
    ...section(
      "First bought",
      firstPurchases.map(({ time, id }) => [time, id]),
    ),
    ...section(
      "Longest waits",
      longestWaits.map(({ seconds, time, id }) => [seconds, `for ${id ?? "the goal"}, from ${formatDuration(time)}`]),
    ),
  ];
}

/** Returns whether a plan was found. */
export async function plan(file: string, options: PlanOptions): Promise<boolean> {
  const checked = await checkFile(file);
  if (!checked.content) {
    printChecked(file, checked, options);
    return false;
  }
  printLines(findingLines(file, checked), process.stderr);
  const { json, ...player } = options;
  const { onProgress, end } = progressOn(process.stderr);
  const report = planGoal(checked.content, { ...player, onProgress });
  end();
  if (json) printJson(report);
  else printLines(planLines(report, options));
  return report.seconds !== null;
}
