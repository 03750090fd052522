import { simulate, validateContent } from "tickfold";
import { expect, test } from "vitest";
import { content, player } from "../../web-demo/src/content";
import { game } from "../support/build.js";

test("the demo's content is sound, and uses every effect type", () => {
  expect(validateContent(content)).toEqual([]);
  const configurations = content.upgrades.flatMap(({ effects }) => effects.map((effect) => effect.configuration));
  expect(new Set(configurations.map(({ type }) => type)).size).toBe(6);
  expect(configurations.some(({ itemType }) => itemType === "Upgrade")).toBe(true);
});

test("a good player reaches every building within a week", () => {
  const { save } = simulate(game(), content, { ...player, seconds: 7 * 86_400 });
  expect(save.boughtBuildings).toHaveLength(content.buildings.length);
});
