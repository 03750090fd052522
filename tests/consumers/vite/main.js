import { allBuildingPower } from "tickfold/vue";
import { reactive, watchEffect } from "vue";
import { newSave } from "./save.js";

const save = reactive(newSave());
watchEffect(() => (document.querySelector("#page").textContent = allBuildingPower(save)));
save.boughtBuildings[0].amount++;

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.addEventListener("message", ({ data }) => (document.querySelector("#worker").textContent = data));
worker.postMessage(newSave());
