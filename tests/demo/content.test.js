import { allBuildingPower, loadSave, mousePower, newSave, simulate, validateContent } from "tickfold";
import { expect, test } from "vitest";
import { content, oneDive } from "../../web-demo/src/content";
import { art } from "../../web-demo/src/content/art";
import { migrate } from "../../web-demo/src/save/migrate";
import { asFigure } from "../../web-demo/src/words";
import { lateGame } from "./harness.js";

test("the demo's content is sound, and uses every effect type", () => {
  expect(validateContent(content)).toEqual([]);
  const configurations = content.upgrades.flatMap(({ effects }) => effects.map((effect) => effect.configuration));
  expect(new Set(configurations.map(({ type }) => type)).size).toBe(6);
  expect(configurations.some(({ itemType }) => itemType === "Upgrade")).toBe(true);
});

test("each picture that the content names is drawn", () => {
  const named = [...content.buildings.map(({ id }) => id), ...content.upgrades.flatMap(({ icon }) => icon ?? [])];
  expect(new Set(named)).toEqual(new Set(Object.keys(art)));
});

test("a good player reaches every light within a week", () => {
  const { save } = simulate(newSave(content), oneDive, { seconds: 7 * 86_400, clicksPerSecond: 2 });
  expect(save.boughtBuildings).toHaveLength(content.buildings.length);
});

test("Sun Memories give as a resource what they gave as modifiers, and are converted once", () => {
  const { Building } = lateGame().modifiers;
  const old = lateGame({ modifiers: { Building: [Building[0], Building[0], ...Building] } });
  const [before, after] = [old, migrate(old)].map((stored) => loadSave(stored, content).save);
  expect([after.resources.memories, after.modifiers.Building]).toEqual([3, [Building[1]]]);
  for (const power of [allBuildingPower, mousePower]) expect(power(after) / power(before)).toBeCloseTo(1, 12);
  expect(migrate(migrate(old))).toEqual(migrate(old));
});

test("a figure loses only the zeros that say nothing", () => {
  const figures = [0.02, 1.5, 100, 100.04, 1000, 20_500, 1.005e6, 1e40];
  expect(figures.map(asFigure)).toEqual(["0.02", "1.5", "100", "100", "1K", "20.5K", "1.005M", "1e40"]);
});
