export type Row = readonly (string | number)[];

/** A Markdown table, padded so that it also reads in a terminal. */
export function table(head: readonly string[], rows: readonly Row[]): string {
  const cell = (value: string | number): string =>
    typeof value === "number" ? value.toLocaleString("en-US") : value.replaceAll("|", "\\|");
  const body = rows.map((row) => row.map(cell));
  const widths = head.map((title, column) => Math.max(3, title.length, ...body.map((row) => row[column]?.length ?? 0)));
  const line = (cells: readonly string[]): string =>
    `| ${widths.map((width, column) => (cells[column] ?? "").padEnd(width)).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}
