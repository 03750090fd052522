// Vue 3.5 and 3.6 each need a hand with computeds that nobody is subscribed to.
import { effect, effectScope, type EffectScope, version } from "vue";

export interface Follower {
  uses: number;
  /** Reads all that is kept of the save's lists. */
  follow(): void;
  /** Unsubscribes from the save's items until they are next asked for, without waking anyone. */
  letGo(): void;
}

// In 3.5 such a computed checks itself by walking all that it has read, so a frame would cost as much as the save is
// large. So the saves that are in steady use get a subscriber. Only a few do, because a subscription keeps a save
// alive for as long as the content that it shares with others.
const IS_LAZY = version.startsWith("3.5.");
const MAX_FOLLOWED = 4;
/** Subscribing costs about one walk, which a save that is used only a few times wouldn't repay. */
const USES_BEFORE_FOLLOWING = 16;

const followed: { follower: Follower; scope: EffectScope }[] = [];

function follow(follower: Follower): void {
  const scope = effectScope(true);
  const read = () => {
    try {
      follower.follow();
    } catch {
      // The call that is under way reports it.
    }
  };
  scope.run(() => effect(read, { scheduler() {} }));
  for (const oldest of followed.splice(0, followed.push({ follower, scope }) - MAX_FOLLOWED)) {
    oldest.scope.stop();
    oldest.follower.uses = 1;
  }
}

// From 3.6 every computed stays subscribed, and so shared content would keep every save alive. There each new save
// makes the oldest two let go. One that is still in use subscribes again by itself.
const MAX_SUBSCRIBED = 8;

const subscribed = new Set<Follower>();

function letOldestGo(): void {
  for (const follower of [...subscribed].slice(0, Math.max(0, Math.min(2, subscribed.size - MAX_SUBSCRIBED + 1)))) {
    subscribed.delete(follower);
    follower.letGo();
  }
}

export function noteSubscribed(follower: Follower): void {
  if (!IS_LAZY) subscribed.add(follower);
}

export function noteUsed(follower: Follower): void {
  const uses = ++follower.uses;
  if (IS_LAZY && uses === USES_BEFORE_FOLLOWING) follow(follower);
  else if (!IS_LAZY && uses === 1) letOldestGo();
}
