// Plans once, away from the page.
import { TickfoldError } from "tickfold";
import { type GoalOptions, planGoal, type PlanReport } from "#design/goal";

export interface PlanRequest extends Omit<GoalOptions, "onProgress"> {
  contentJson: string;
}

export type PlanReply =
  | { state: "planning"; fraction: number; seconds: number | null }
  | { state: "done"; report: PlanReport }
  | { state: "refused"; message: string };

const reply = (message: PlanReply) => postMessage(message);

onmessage = ({ data: { contentJson, ...options } }: MessageEvent<PlanRequest>) => {
  try {
    const report = planGoal(JSON.parse(contentJson), {
      ...options,
      onProgress: (progress) => reply({ state: "planning", ...progress }),
    });
    reply({ state: "done", report });
  } catch (error) {
    if (!(error instanceof TickfoldError)) throw error;
    reply({ state: "refused", message: error.message });
  }
};
