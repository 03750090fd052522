// Jobs beside what they cost with no arithmetic at all, for an engine that sees every edit to a save.
import Decimal from "break_infinity.js";
import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { computed, reactive } from "vue";
import { doubler } from "../../support/build.js";
import { clickerOf, RACED } from "../games.js";
import { afterDay, racedChain } from "../jobs.js";
import { bound, vuePage } from "../pages.js";
import { time } from "../timing.js";

export const heading = ["job, and its floor", "Tickfold µs", "floor µs", "floor's share, %"];

const row =
  (contendersOf, size = "late") =>
  async (seed) => {
    const [ours, floor] = await time(contendersOf(await clickerOf(seed, size, RACED)));
    return [ours, floor, (100 * floor) / ours];
  };

/** A page on Tickfold, and one on an engine that only reads what has changed. `editOf` gives an edit that undoes itself. */
const editing = (editOf, idleOf) => (clicker) =>
  [() => tuned, idleOf].map((engineOf) => {
    const save = reactive(clicker.newSave());
    const [draw, edit] = [vuePage(bound(engineOf(save), save)), editOf(save)];
    return () => (edit(), draw());
  });

const idle = (total, getBoughtBuildingPower) => ({
  allBuildingPower: total,
  mousePower: total,
  getBoughtBuildingPower,
});

const building = editing(
  ({ boughtBuildings: [, moved] }) => {
    let change = -1;
    return () => (moved.amount += change *= -1);
  },
  ({ boughtBuildings: [, moved] }) =>
    idle(
      () => moved.amount,
      (_, { amount }) => amount,
    ),
);

const upgrade = editing(
  ({ boughtUpgrades }) => {
    let edits = 0;
    return () => (edits++ % 2 ? boughtUpgrades.pop() : boughtUpgrades.push(doubler("new", "building 1")));
  },
  ({ boughtUpgrades }) => {
    const last = computed(() => {
      const { id, effects } = boughtUpgrades[boughtUpgrades.length - 1];
      return id + effects.map(({ value, targets, configuration }) => value + targets[0] + configuration.type);
    });
    return idle(
      () => last.value,
      (_, { id }) => id,
    );
  },
);

function plainPower(clicker) {
  const save = clicker.newSave();
  const [upgrades, buildings] = [[...save.boughtUpgrades], save.boughtBuildings.map((it) => ({ ...it }))];
  const isSame = (a, b) =>
    a.id === b.id &&
    a.baseValue === b.baseValue &&
    a.amount === b.amount &&
    a.tags === b.tags &&
    a.produces === b.produces;
  return [
    () => plain.allBuildingPower(save),
    () =>
      save.boughtUpgrades.every((it, i) => it === upgrades[i]) &&
      save.boughtBuildings.every((it, i) => isSame(it, buildings[i])),
  ];
}

function chainFrame() {
  const [save, copied] = [afterDay(racedChain()), afterDay(racedChain())];
  const copyAll = () => {
    copied.noPoints = Decimal.fromDecimal(copied.noPoints);
    for (const it of copied.boughtBuildings) {
      it.amount = Decimal.fromDecimal(it.amount);
      it.producedValue = Decimal.fromDecimal(it.producedValue);
    }
  };
  return [() => (plain.applyGameTick(save), plain.allBuildingPower(save)), copyAll];
}

export const rows = {
  "A changed `amount`, small clicker: Vue alone": row(building, "small"),
  "A changed `amount`: Vue alone": row(building),
  "A pushed upgrade, small clicker: Vue alone": row(upgrade, "small"),
  "A pushed upgrade: Vue alone": row(upgrade),
  "A power without Vue: looking for edits": row(plainPower),
  "A frame of the chain: copying its `Decimal`s": row(chainFrame),
};
