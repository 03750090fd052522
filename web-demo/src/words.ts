// The engine's results as the player reads them.
import { formatAmount, type Step } from "tickfold/vue";
import { coinFrom } from "./content";

export const asPrice = (amount: number) => formatAmount(amount, { rounding: "up" });
export const asRate = (amount: number) => formatAmount(amount, { rounding: "nearest" });

/** With digits enough to check a line by hand, and no zeros for padding. */
export const asFigure = (amount: number) =>
  formatAmount(amount, { rounding: "nearest", digits: 4 }).replace(/\.0+(?!\d)|(?<=\.\d*[1-9])0+(?!\d)/, "");

const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 2 });

function cause({ cause, id, count }: Step): string {
  if (cause === "modifier") return `${count}× ${coinFrom(id)?.name ?? id}`;
  if (cause === "upgrade") return id;
  return cause === "base" ? "Base" : "Owned";
}

/** Where a step's value comes from, unless it is simply given. */
function working({ operation, effectType, value, each, count, level, of, formula, reads }: Step): string | undefined {
  if (operation === "addPercent") return `${percent.format(value)} of ${asFigure(of ?? 0)}`;
  if (each === null) return undefined;
  if (formula) return [formula, ...reads.map(({ name, value }) => `${name} = ${asFigure(value)}`)].join(", ");
  if (effectType === "ProductionShare") return `${percent.format(each)} of ${asFigure(of ?? 0)} per second`;
  if (count !== null) return `${operation === "multiply" ? "1 + " : ""}${asFigure(each)} × ${count} lights`;
  return level !== null && level > 1 ? `${asFigure(each)} ^ ${level} levels` : undefined;
}

/** A line of a breakdown. Its operation, applied to the result of the line above, gives its own result. */
export function describeStep(step: Step) {
  const raised = step.changedBy.length > 0 && `raised by ${step.changedBy.join(" and ")}`;
  const operand = step.operation === "addPercent" ? step.value * (step.of ?? 0) : step.value;
  return {
    cause: cause(step),
    working: [working(step), raised].filter(Boolean).join(", "),
    operation: { set: "", add: "+", addPercent: "+", multiply: "×" }[step.operation] + asFigure(operand),
    result: asFigure(step.result),
  };
}
