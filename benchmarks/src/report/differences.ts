const mostShown = 20;

/** A block that lists the first differences, or no block when there is none. */
export function differenceList(title: string, differences: readonly string[]): string[] {
  if (differences.length === 0) return [];
  const count = differences.length > mostShown ? `first ${mostShown} of ${differences.length}` : differences.length;
  return [[`${title} (${count}):`, "", ...differences.slice(0, mostShown).map((text) => `- \`${text}\``)].join("\n")];
}
