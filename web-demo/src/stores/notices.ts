import { defineStore } from "pinia";
import { ref } from "vue";

export interface Notice {
  text: string;
  isError?: boolean;
}

/** Messages for the player, one for each topic. */
export const useNotices = defineStore("notices", () => {
  const byTopic = ref(new Map<string, Notice>());
  const tell = (topic: string, text: string) => byTopic.value.set(topic, { text });
  const warn = (topic: string, text: string) => byTopic.value.set(topic, { text, isError: true });
  const dismiss = (topic: string) => byTopic.value.delete(topic);
  return { byTopic, tell, warn, dismiss };
});

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
