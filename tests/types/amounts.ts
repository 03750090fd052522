// Amounts follow the type of the save's balance.
import EternityModule from "break_eternity.js";
import InfinityModule from "break_infinity.js";
import { defineStore } from "pinia";
import * as t from "tickfold/vue";
import { reactive, ref } from "vue";
import { typeOf } from "./assert.js";

// Both libraries declare a default export in a CommonJS file.
const [Eternal, Infinite] = [EternityModule.default, InfinityModule.default];
type Eternal = InstanceType<typeof Eternal>;
type Infinite = InstanceType<typeof Infinite>;

declare const content: t.Content & { resources: string[] };
const [[farm], [plough]] = [content.buildings, content.upgrades];

/** One of each amount that the functions give for a save. */
function amountsOf<S extends t.AnySave>(save: S) {
  const [bought, levelled, sold] = [t.buyBuilding(save, farm), t.buyUpgrade(save, plough), t.sellBuilding(save, farm)];
  const [row, tick] = [t.getShop(save, content)[0], t.applyGameTick(save, { autobuy: [farm] })];
  const played = t.simulate(save, content, { seconds: 1 });
  if (!bought.ok || !levelled.ok || !sold.ok) throw new Error("refused");
  return [
    t.allBuildingPower(save),
    t.applyClick(save),
    t.applyOfflineProgress(save, 1).points,
    t.evaluate(save, "1"),
    t.explainCap(save, "wood").value,
    t.explainPower(save, farm).steps[0].result,
    t.explainPrice(save, farm).value,
    t.explainStat(save, "luck", 1).value,
    t.getBoughtBuildingPower(save, farm),
    t.getBuildingPriceForQuantity(save, farm, t.getMaxAffordable(save, farm)),
    t.getMaxAffordable(save, plough),
    t.getOffer(save, farm).costs.Points,
    t.mousePower(save),
    t.previewPurchase(save, farm).price,
    t.rankPurchases(save, content)[0].gain,
    bought.price,
    levelled.price,
    sold.refund.Points,
    row.quantity,
    row.power!,
    tick.points,
    tick.bought![0].quantity,
    played.purchases[0].price,
    played.save.noPoints,
  ];
}

typeOf(amountsOf(t.newSave(content))).is<number[]>(true);
typeOf(amountsOf(t.newSave(content, { Decimal: Infinite }))).is<Infinite[]>(true);
typeOf(amountsOf(t.newSave(content, { Decimal: Eternal }))).is<Eternal[]>(true);
typeOf(amountsOf(ref(t.newSave(content)).value)).is<number[]>(true);
typeOf(amountsOf(ref(t.newSave(content, { Decimal: Infinite })).value)).is<Infinite[]>(true);
typeOf(amountsOf(ref(t.newSave(content, { Decimal: Eternal })).value)).is<Eternal[]>(true);
typeOf(amountsOf(reactive(t.newSave(content, { Decimal: Eternal })))).is<Eternal[]>(true);

const store = defineStore("game", { state: () => t.newSave(content, { Decimal: Infinite }) })();
typeOf(amountsOf(store)).is<Infinite[]>(true);
// @ts-expect-error A store's own members aren't stored.
t.toStoredSave(store).$reset();

const game = ref(t.newSave(content, { Decimal: Eternal }));
typeOf(game.value.resources.wood).is<Eternal>(true);
typeOf(game.value.boughtBuildings[0].amount).is<Eternal>(true);
typeOf(game.value.levels.plough).is<number>(true);
typeOf(t.getSecondsUntil(game.value, "wood > 1")).is<number | null>(true);
game.value.noPoints = game.value.noPoints.add(t.mousePower(game.value));
t.getShop(game.value, content, { quantity: new Eternal(5) });
game.value = t.simulate(game.value, content, { seconds: 1 }).save;

const stored = t.toStoredSave(game.value);
typeOf(stored.noPoints).is<number | string>(true);
typeOf(stored.resources.wood).is<number | string>(true);
typeOf(stored.levels.plough).is<number>(true);
typeOf(t.toStoredSave(t.newSave(content)).resources.wood).is<number>(true);

typeOf(amountsOf(t.loadSave(stored, content).save)).is<number[]>(true);
typeOf(amountsOf(t.loadSave(stored, content, { Decimal: Infinite }).save)).is<Infinite[]>(true);
typeOf(amountsOf(t.loadSave(JSON.parse("{}"), content, { Decimal: Eternal }).save)).is<Eternal[]>(true);
typeOf(t.loadSave(stored, content, { Decimal: Infinite }).save.resources.wood).is<Infinite>(true);
typeOf(t.loadSave(JSON.parse("{}"), content, { Decimal: Eternal }).save.resources.wood).is<Eternal>(true);
game.value = t.loadSave(stored, content, { Decimal: Eternal }).save;
const withoutResources = { buildings: [farm], upgrades: [plough] };
typeOf(t.loadSave(stored, withoutResources, { Decimal: Eternal }).save.earned.Points).is<Eternal>(true);

// @ts-expect-error A Date is no amount.
t.newSave(content, { Decimal: Date });
// @ts-expect-error A live balance is no text.
t.mousePower({ noPoints: "5", boughtBuildings: [], boughtUpgrades: [] });
