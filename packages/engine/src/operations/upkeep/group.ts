import { doctor } from "./doctor.ts";
import { reindex } from "./reindex.ts";
import { updateIndex } from "./update-index.ts";

/** The index itself. */
export const upkeep = [doctor, updateIndex, reindex] as const;
