import { useEffect, useSyncExternalStore } from "react";
import { applyClick, buyBuilding, buyUpgrade, formatAmount, getShop } from "tickfold";
import { createGame } from "tickfold/runtime";
import { content } from "./content.js";

const game = createGame({ content, key: "farm" });
const useGame = (select) => select(useSyncExternalStore(game.subscribe, game.getSnapshot, game.getSnapshot));
const buy = (item) => game.act("baseValue" in item ? buyBuilding : buyUpgrade, item);

export function Game() {
  useEffect(() => {
    game.start();
    return () => void game.stop();
  }, []);
  const points = useGame(({ save }) => formatAmount(save.noPoints, { decimals: 0 }));
  const shop = useGame(({ save }) => getShop(save, content));
  const problem = useGame((state) => state.problem?.message);

  return (
    <main>
      <p role="alert">{problem}</p>
      <output>{points}</output>
      <button onClick={() => game.act(applyClick)}>Dig</button>
      {shop.map(({ item, ok, costs }) => (
        <button key={item.id} disabled={!ok} onClick={() => buy(item)}>
          {item.id}: {formatAmount(costs.Points, { rounding: "up" })}
        </button>
      ))}
    </main>
  );
}
