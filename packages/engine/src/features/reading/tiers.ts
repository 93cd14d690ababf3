export const levels = ["full", "light", "medium", "aggressive"] as const;
export type Level = (typeof levels)[number];

/** The first four are the levels. */
export type Tier = 1 | 2 | 3 | 4 | 5 | 6;
export const tiers: readonly Tier[] = [1, 2, 3, 4, 5, 6];

/** What each tier shows, and so what it leaves out. */
export const tierContents: Readonly<Record<Tier, string>> = {
  1: "the whole text",
  2: "without comments and blank lines",
  3: "signatures, with only the flow and calls of bodies",
  4: "signatures without bodies",
  5: "names and parameters, without types and bodies",
  6: "names alone",
};
