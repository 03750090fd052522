import { allBuildingPower } from "tickfold/vue";
import { reactive, watchEffect } from "vue";
import { newSave } from "./save.js";

const save = reactive(newSave());
watchEffect(() => (document.querySelector("#page").textContent = allBuildingPower(save)));
save.boughtBuildings[0].amount++;
