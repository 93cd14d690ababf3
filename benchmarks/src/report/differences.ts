/** A block that lists the first differences, or no block when there is none. */
export function differenceList(title: string, differences: readonly string[], mostShown = 20): string[] {
  if (differences.length === 0) return [];
  const count = differences.length > mostShown ? `first ${mostShown} of ${differences.length}` : differences.length;
  return [[`${title} (${count}):`, "", ...differences.slice(0, mostShown).map((text) => `- \`${text}\``)].join("\n")];
}

/** Each of `others` cancels one equal item. */
export function without(items: readonly string[], others: readonly string[]): string[] {
  const left = [...items];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}

/** One line, or none when the two agree. */
export function differenceOf(label: string, ours: readonly string[], truth: readonly string[] = []): string[] {
  const parts = [
    ...without(truth, ours).map((item) => `misses ${item}`),
    ...without(ours, truth).map((item) => `adds ${item}`),
  ];
  return parts.length === 0 ? [] : [`${label}: ${parts.slice(0, 4).join(", ")} (${parts.length} in all)`];
}
