import { applyGameTick } from "tickfold";
import { newSave } from "./save.js";

console.log(applyGameTick(newSave(), { ticks: 120 }).points);
