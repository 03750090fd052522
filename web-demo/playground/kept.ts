import { useStorage, type UseStorageOptions } from "@vueuse/core";
import { type Ref, ref } from "vue";

export const hasStorageFailed = ref(false);

/** A value that survives a reload, and follows other tabs. It is stored only once it is changed. */
export function useKept<T>(key: string, initial: T, options?: UseStorageOptions<T>): Ref<T> {
  const onError = () => (hasStorageFailed.value = true);
  return useStorage(`tickfold-playground/${key}`, initial, undefined, { writeDefaults: false, onError, ...options });
}
