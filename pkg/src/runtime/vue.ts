// The same game, with a reactive save and state, paid through `tickfold/vue`.
import { reactive, shallowReactive } from "vue";
import { applyGameTick, applyOfflineProgress, getSaveRevision, loadSave, newSave, toStoredSave } from "../vue.js";
import { batch } from "../vue/batch.js";
import { createGameWith } from "./game.js";
import type { Options } from "./options.js";
import type { CreateGame } from "./types.js";

export * from "./shared.js";

export const createGame = ((options: Options) =>
  createGameWith(
    {
      applyGameTick,
      applyOfflineProgress,
      getSaveRevision,
      loadSave,
      newSave,
      toStoredSave,
      holdSave: (save) => reactive(save) as typeof save,
      holdState: shallowReactive,
      batch,
    },
    options,
  )) as unknown as CreateGame;
