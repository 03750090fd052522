import { applyGameTick, applyOfflineProgress, getSaveRevision, loadSave, newSave, toStoredSave } from "../index.js";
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
      holdSave: (save) => save,
      holdState: (state) => state,
      batch: (job) => job(),
    },
    options,
  )) as unknown as CreateGame;
