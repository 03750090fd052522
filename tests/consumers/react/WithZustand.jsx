import { allBuildingPower, buyBuilding, getUnlockedUpgrades, newSave } from "tickfold";
import { create } from "zustand";
import { immer } from "zustand/middleware/immer";
import { useShallow } from "zustand/react/shallow";
import { content, farm } from "./content.js";

const useStore = create(immer(() => ({ save: { ...newSave(content), noPoints: 100 } })));
const buy = (building) => useStore.setState(({ save }) => void buyBuilding(save, building));

export function WithZustand() {
  const power = useStore(({ save }) => allBuildingPower(save));
  const unlocked = useStore(useShallow(({ save }) => getUnlockedUpgrades(save, content.upgrades)));
  return (
    <button onClick={() => buy(farm)}>
      Zustand: {power} a second, {unlocked.length} unlocked
    </button>
  );
}
