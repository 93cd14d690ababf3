import { explore } from "./explore.ts";
import { repoMap } from "./repo-map.ts";
import { search as keywordSearch } from "./search.ts";

/** Finding one's way in code whose names one does not know yet. */
export const search = [explore, keywordSearch, repoMap] as const;
