// Modifiers on a reactive save beside `Boost` of emath.js, which walks its list on each read and has no reactivity.
import { Boost } from "emath.js";
import * as t from "tickfold/vue";
import { reactive } from "vue";
import { farm, modifier } from "../../support/build.js";
import { times } from "../../support/generate.js";
import { bound, vuePage } from "../pages.js";
import { race } from "../timing.js";

export const heading = ["modifiers on one target", "Tickfold µs", "`Boost` µs", "× `Boost`"];

const coin = (source) => modifier(source, null, { MulFactor: 1.0001 });
const boostOf = (id) => ({ id, value: (input) => input.mul(1.0001) });

const row = (count, job) => async () => {
  const [save, boost] = [reactive(farm()), new Boost(10)];
  for (let i = 0; i < count; i++) t.addModifier(save, "Farm", coin("coin"));
  boost.setBoost(times(count, (i) => boostOf(`coin ${i}`)));
  vuePage(bound(t, save));
  const sides = [
    {
      read: () => t.allBuildingPower(save),
      add: () => t.addModifier(save, "Farm", coin("new")),
      remove: () => t.removeModifiers(save, "Farm", "new"),
    },
    {
      read: () => boost.calculate().toNumber(),
      add: () => boost.setBoost(boostOf("new")),
      remove: () => boost.removeBoost("new"),
    },
  ];
  const [ours, theirs] = await race(sides.map(job));
  return [ours, theirs, theirs / ours];
};

const change =
  ({ read, add, remove }) =>
  () => [(add(), read()), (remove(), read())];

export const rows = Object.fromEntries(
  [10, 10_000].flatMap((count) => [
    [`${count}: a read`, row(count, ({ read }) => read)],
    [`${count}: add, read, remove, read`, row(count, change)],
  ]),
);
