import { defineStore } from "pinia";
import { computed, type MaybeRefOrGetter, shallowReactive, toValue, watchEffect } from "vue";

/** Messages for the player, one for each topic. A getter's text is kept up to date, and goes once it gives none. */
export const useNotices = defineStore("notices", () => {
  const byTopic = shallowReactive(new Map<string, { text: MaybeRefOrGetter<string | undefined> }>());
  const dismiss = (topic: string) => byTopic.delete(topic);

  function tell(topic: string, text: MaybeRefOrGetter<string | undefined>, forMs?: number): void {
    const notice = { text };
    dismiss(topic);
    byTopic.set(topic, notice);
    if (forMs) setTimeout(() => byTopic.get(topic) === notice && dismiss(topic), forMs);
  }

  const newestFirst = computed(() =>
    [...byTopic].map(([topic, { text }]) => ({ topic, text: toValue(text) })).reverse(),
  );
  watchEffect(() => newestFirst.value.forEach(({ topic, text }) => text === undefined && dismiss(topic)));

  return { newestFirst, tell, dismiss };
});

/** How long a notice stays that tells of something over and done with. */
export const NEWS_MS = 12_000;
