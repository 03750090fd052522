// Plans a new game up to a goal that a designer has typed.
import {
  type Content,
  newSave,
  type PlanOptions,
  planPurchases,
  type PlanSummary,
  type StoredAmount,
  summarizePlan,
  TickfoldError,
  validateContent,
} from "../index.js";
import { Decimal } from "./decimal.js";

export interface GoalOptions extends PlanOptions {
  goal: string;
}

/** A plan and its summary, as JSON holds them. */
export interface PlanReport extends PlanSummary {
  seconds: number | null;
  purchases: { id: string; quantity: StoredAmount; time: number }[];
}

/** As an item's condition, a goal has its names checked, and a new save counts what it reads with `earned`. */
function withGoal(content: Content, goal: string): Content {
  const item = { id: "\0 an item that stands for the goal", price: 0, effects: [], unlockConditions: [goal] };
  return { ...content, upgrades: [...content.upgrades, item] };
}

/** The content must be sound. A name in the goal that it lacks is refused, where the engine would take it for 0. */
export function planGoal(content: Content, options: GoalOptions): PlanReport {
  const extended = withGoal(content, options.goal);
  const [problem] = validateContent(extended);
  if (problem) {
    throw new TickfoldError({ ...problem, path: "goal", message: problem.message.replace(problem.path, "goal") });
  }
  const plan = planPurchases(newSave(extended, { Decimal }), content, options);
  const purchases = plan.purchases.map(({ id, quantity, time }) => ({
    id,
    quantity: Number.isFinite(quantity.toNumber()) ? quantity.toNumber() : quantity.toString(),
    time,
  }));
  return { seconds: plan.seconds, ...summarizePlan(plan), purchases };
}
