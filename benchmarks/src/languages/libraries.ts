import type { Library } from "./library.ts";

export const libraries: readonly Library[] = [];
