export interface Topology extends Spectrum {
  readonly graph: "imports" | "signatures";
  /** Largest first. A file without links is a component of its own. */
  readonly components: ComponentEntry[];
  /** The loosely joined parts of each component. Its main part is cluster 0, and is not listed. */
  readonly clusters: ClusterEntry[];
  /** The links between two clusters of a component. */
  readonly bridges: Bridge[];
  /** By `cuts_off`, where that is above 0. */
  readonly cut_files: { readonly file: string; readonly cuts_off: number }[];
  /** By PageRank. */
  readonly nodes: NodeEntry[];
  /** Of `nodes`. */
  readonly total: number;
  /** `links` counts the pairs of files, and `alone` the files without one. */
  readonly totals: Record<"components" | "clusters" | "bridges" | "cut_files" | "nodes" | "links" | "alone", number>;
}

/** Of the plain Laplacian: undirected and unweighted. One file has no `lambda2`, and two have no `lambda3`. */
export interface Spectrum {
  readonly lambda2: number | null;
  readonly lambda3: number | null;
  readonly gap: number | null;
}

export interface ComponentEntry extends Spectrum {
  /** Its place in the whole list. */
  readonly component: number;
  readonly size: number;
  /** Its file with the highest PageRank. */
  readonly center: string;
}

export interface ClusterEntry {
  readonly component: number;
  readonly cluster: number;
  readonly size: number;
  readonly directories: { readonly directory: string; readonly count: number }[];
  readonly total_bridges: number;
  /** The few files, on either side, at which most of its bridges end. */
  readonly held_by: { readonly file: string; readonly bridges: number }[];
}

export interface Bridge {
  readonly from: string;
  readonly to: string;
  readonly line: number;
  readonly text: string;
  readonly component: number;
  readonly from_cluster: number;
  readonly to_cluster: number;
}

export interface NodeEntry {
  readonly file: string;
  readonly component: number;
  readonly cluster: number;
  /** Its entries in its component's second and third eigenvectors. */
  readonly vector2: number | null;
  readonly vector3: number | null;
  /** The ranks sum to 1. */
  readonly page_rank: number;
  readonly fan_in: number;
  readonly fan_out: number;
  /** How many files would lose their connection to the rest without this one. */
  readonly cuts_off: number;
}
