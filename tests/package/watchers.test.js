// The app's code may run on any write, and call the engine from there.
import * as plain from "tickfold";
import * as tuned from "tickfold/vue";
import { describe, expect, test } from "vitest";
import { reactive, watch } from "vue";
import { modifier, upgrade } from "../support/build.js";
import { orchard } from "../support/orchard.js";

const { content, Tree, Nursery, Sawmill, compost, replant } = orchard();

describe.each([
  ["tickfold", plain],
  ["tickfold/vue", tuned],
])("%s", (_, t) => {
  const commands = {
    "a first building": (save) => t.buyBuilding(save, Sawmill),
    "more units": (save) => t.buyBuilding(save, Tree, 2),
    "two costs": (save) => t.buyBuilding(save, Nursery),
    levels: (save) => t.buyUpgrade(save, compost, 2),
    "a sale": (save) => t.sellBuilding(save, Tree),
    "a reset": (save) => t.buyUpgrade(save, replant),
    "a click": (save) => t.applyClick(save),
    autobuyers: (save) => t.applyGameTick(save, { seconds: 2, autobuy: [Sawmill, compost] }),
    "an absence": (save) => t.applyOfflineProgress(save, 5000),
    prestige: (save) => t.prestigeReset(save),
  };
  const gem = { ...upgrade("gem"), price: 1, maxLevel: "Unlimited" };
  const reactions = {
    "spends every point": (save) => t.buyUpgrade(save, gem, t.getMaxAffordable(save, gem)),
    "buys the same things": (save) => [t.buyBuilding(save, Sawmill), t.buyUpgrade(save, compost)],
    "stores the save": (save) => t.toStoredSave(save),
    ticks: (save) => t.applyGameTick(save, { seconds: 1 }),
  };

  function start() {
    const save = t.newSave(content);
    t.buyBuilding(save, Tree);
    t.addModifier(save, "Tree", modifier("rain", 60, { MulFactor: 2 }));
    save.earned.Points = 1000;
    return save;
  }

  const pairs = Object.keys(commands).flatMap((command) => Object.keys(reactions).map((it) => [it, command]));

  test.each(pairs)("a watcher that %s at any write of %s acts as if it came after", (reaction, command) => {
    const inTurn = start();
    commands[command](inTurn);
    const answer = reactions[reaction](inTurn);

    let interrupted = 0;
    for (let write = 1; write === interrupted + 1; write++) {
      const save = reactive(start());
      let writes = 0;
      const react = () => ++writes === write && answers.push(reactions[reaction](save));
      const answers = [];
      watch(save, react, { flush: "sync" });
      commands[command](save);
      if (answers.length === 0) break;
      interrupted++;
      expect([answers[0], t.toStoredSave(save)], `write ${write}`).toEqual([answer, t.toStoredSave(inTurn)]);
    }
    expect(interrupted).toBeGreaterThan(0);
  });
});
