import { evaluate, loadSave, removeModifiers, toStoredSave } from "tickfold/vue";
import { content } from "../content";

/** A game stored without `resources` holds each Sun Memory as a modifier, and has no lifetime total. */
export function migrate(stored: Record<string, unknown>): unknown {
  if ("resources" in stored || !("noPoints" in stored)) return stored;
  const { save } = loadSave(stored as unknown, content);
  save.resources.memories = removeModifiers(save, "Building", "sun_memory");
  // It has gathered at least this much.
  save.earned = { ...save.earned, Points: evaluate(save, "max(Points, produced(Building))") };
  return toStoredSave(save);
}
