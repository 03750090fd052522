// The engine's steps as lines of a table, in the content's own names. Content has no modifiers, so neither have these.
import { type Amount, formatAmount, type Step } from "tickfold";

export interface Explained {
  title: string;
  lines: { cause: string; working: string; operation: string; result: string }[];
}

/** With digits enough to check a line by hand. */
const figure = (amount: Amount) => formatAmount(amount, { digits: 4, rounding: "nearest" });

const CAUSES: Partial<Record<Step["cause"], string>> = {
  base: "Base",
  amount: "Owned",
  growth: "Growth",
  rounding: "Rounding",
};
const SIGNS = { set: "", add: "+", addPercent: "+", multiply: "×" };

function working({ cause, formula, reads, each, count, level, of, changedBy }: Step<Amount>): string {
  if (cause === "growth") return `${figure(each!)} ^ ${figure(count!)}`;
  const parts = [
    formula,
    ...reads.map(({ name, value }) => `${name} = ${figure(value)}`),
    each !== null && (count !== null || level !== null || of !== null) && `${figure(each)} each`,
    count !== null && `${figure(count)} counted`,
    level !== null && `level ${level}`,
    of !== null && `of ${figure(of)}`,
    changedBy.length > 0 && `changed by ${changedBy.join(", ")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

export function describeSteps(title: string, steps: Step<Amount>[]): Explained {
  const lines = steps.map((step) => ({
    cause: CAUSES[step.cause] ?? step.id,
    working: working(step),
    operation: (SIGNS[step.operation] + figure(step.value)).replace("+-", "-"),
    result: figure(step.result),
  }));
  return { title, lines };
}
