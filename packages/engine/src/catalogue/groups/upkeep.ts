import { doctor } from "../../features/upkeep/doctor.operation.ts";
import { reindex } from "../../features/upkeep/reindex.operation.ts";
import { updateIndex } from "../../features/upkeep/update-index.operation.ts";

/** The index itself. */
export const upkeep = [doctor, updateIndex, reindex] as const;
