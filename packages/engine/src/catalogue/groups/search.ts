import { explore } from "../../features/explore/explore.operation.ts";
import { repoMap } from "../../features/map/repo-map.operation.ts";
import { search as keywordSearch } from "../../features/search/search.operation.ts";

/** Finding one's way in code whose names one does not know yet. */
export const search = [explore, keywordSearch, repoMap] as const;
