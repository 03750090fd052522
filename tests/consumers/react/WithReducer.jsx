import { produce } from "immer";
import { useReducer } from "react";
import { allBuildingPower, buyBuilding, newSave } from "tickfold";
import { content, farm } from "./content.js";

const reducer = produce((save, building) => void buyBuilding(save, building));

export function WithReducer() {
  const [save, buy] = useReducer(reducer, { ...content, start: { Points: 100 } }, newSave);
  return <button onClick={() => buy(farm)}>Reducer: {allBuildingPower(save)} a second</button>;
}
