// With no subscriber, Vue checks a computed by walking all that it has read, so a frame would cost as much as the save
// is large. This subscribes to the saves that are being ticked. It holds only a few, because a subscription keeps a
// save alive for as long as the content that it shares with others.
import { effect, effectScope, type EffectScope } from "vue";
import { attempt } from "./remember.js";
import type { TrackedGame } from "./tracked-game.js";

const MAX_FOLLOWED = 4;
/** Subscribing costs about one walk, which a save that is ticked only a few times wouldn't repay. */
const TICKS_BEFORE_FOLLOWING = 8;

const followed: { game: TrackedGame; scope: EffectScope }[] = [];

/** Call on each tick. */
export function follow(game: TrackedGame): void {
  if (++game.ticksSeen !== TICKS_BEFORE_FOLLOWING) return;
  const scope = effectScope(true);
  const tickInputs = attempt(() => [game.evaluation(), game.counters()]);
  scope.run(() => effect(() => tickInputs.value, { scheduler() {} }));
  for (const oldest of followed.splice(0, followed.push({ game, scope }) - MAX_FOLLOWED)) {
    oldest.scope.stop();
    oldest.game.ticksSeen = 0;
  }
}
