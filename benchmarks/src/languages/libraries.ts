import type { Library } from "./library.ts";
import { library as rust } from "./rust/library.ts";

export const libraries: readonly Library[] = [rust];
