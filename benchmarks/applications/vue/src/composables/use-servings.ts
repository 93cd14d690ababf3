import { ref } from "vue";

export function useServings(start: number) {
  const servings = ref(start);
  return { servings, double: () => (servings.value *= 2) };
}
