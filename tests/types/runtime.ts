import InfinityModule from "break_infinity.js";
import { applyClick, buyBuilding, formatAmount, formatDuration, getShop, type Purchase } from "tickfold";
import { createGame } from "tickfold/runtime";
import { createGame as createVueGame } from "tickfold/runtime/vue";

const farm = { id: "Farm", baseValue: 1, basePrice: 10 };
const content = { buildings: [farm], upgrades: [] };

const game = createGame({
  content,
  key: "farm",
  storage: sessionStorage,
  fields: { isAuto: false },
  autobuy: (save) => (save.isAuto ? [farm] : []),
  onTick: ({ points }, absence) => points + (absence?.gained.ore ?? 0),
});
void (game.save.isAuto satisfies boolean);
void (game.act(buyBuilding, farm, 10) satisfies Purchase | undefined);
void (game.act(applyClick) satisfies number | undefined);
game.act((save) => (save.isAuto = true));
game.subscribe(({ save }) => formatDuration(getShop(save, content)[0].waitSeconds));
// @ts-expect-error: the building is missing
game.act(buyBuilding);
// @ts-expect-error: no such field
void game.save.theme;

const Decimal = InfinityModule.default;
type Decimal = InstanceType<typeof Decimal>;
const large = createVueGame({ content, key: "farm", Decimal });
formatAmount(large.save.noPoints.times(2));
void (large.act(applyClick) satisfies Decimal | undefined);
void (large.absence?.points satisfies Decimal | undefined);
