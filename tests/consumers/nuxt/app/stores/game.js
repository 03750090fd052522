import { defineStore } from "pinia";
import { allBuildingPower } from "tickfold/vue";
import { computed, ref } from "vue";
import { newSave } from "../../save.js";

export const useGame = defineStore("game", () => {
  const save = ref(newSave());
  return { save, power: computed(() => allBuildingPower(save.value)) };
});
