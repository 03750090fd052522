import { expect, test } from "vitest";
import { checkContentText } from "#design/content-text";
import { planGoal } from "#design/goal";
import { examples } from "../../web-demo/playground/examples/index.ts";

/** What each example is there to show, as an item that its plan buys. */
const SHOWN = { apiary: "Swarm", ladder: "Dark energy", colony: "Depot", content: "Farm" };

test.each(examples)("$name is sound, and its goal is reached within an hour", ({ id, text, goal, clicksPerSecond }) => {
  const { content, ...findings } = checkContentText(text);
  expect(findings).toEqual({ problems: [], warnings: [] });
  const { seconds, firstPurchases } = planGoal(content, { goal, clicksPerSecond, effort: 0.1 });
  expect(seconds).toBeLessThan(3600);
  expect(firstPurchases.map((it) => it.id)).toContain(SHOWN[id]);
});
