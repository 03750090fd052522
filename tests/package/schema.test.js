import Ajv from "ajv";
import * as t from "tickfold";
import schema from "tickfold/content.schema.json" with { type: "json" };
import { expect, test } from "vitest";
import { games } from "../support/economy.js";
import { samples } from "../support/generate.js";

const fits = new Ajv({ strict: true, allowUnionTypes: true }).compile(schema);

/** Every place in a value, as its holder and its key. */
const placesIn = (value) =>
  typeof value === "object" && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

test.each(Object.keys(games))("in %s, the schema refuses just what the engine finds mistyped", async (sort) => {
  const content = (await samples(1, games[sort]))[0].content;
  const isMistyped = ({ code, message }) => code === "INVALID_TYPE" || message.includes("must be one of");
  expect(fits(content)).toBe(true);
  for (const [holder, key] of placesIn(content)) {
    const kept = holder[key];
    for (holder[key] of [undefined, null, true, 2, "3", [], {}]) {
      const written = JSON.parse(JSON.stringify(content));
      expect(fits(written), `${key}: ${JSON.stringify(holder[key])}`).toBe(
        !t.validateContent(written).some(isMistyped),
      );
    }
    holder[key] = kept;
  }
});

test("it allows an app's own fields, and describes each of the engine's", () => {
  const farm = { id: "Farm", baseValue: 1, basePrice: 1, icon: "🌾" };
  expect(fits({ $schema: "x", buildings: [farm], upgrades: [] })).toBe(true);
  const fields = [schema, ...Object.values(schema.definitions)].flatMap(({ properties }) => Object.entries(properties));
  expect(fields.filter(([, { description }]) => !description)).toEqual([]);
  expect(schema.definitions.Building.properties.produces.description).toMatch(/By default, "Points"\.$/);
});
