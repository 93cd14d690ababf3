import { importLayout } from "@rie/typescript/compiler";
import type { WorkingCopy } from "../plan/working-copy.ts";

export interface Style {
  readonly quote: string;
  /** A semicolon, or nothing. */
  readonly end: string;
}

/** A file's own style. Where it gives no example, that of an import in its project. */
export async function styleOf(copy: WorkingCopy, file: string): Promise<Style> {
  const { quote, semicolons } = importLayout(await copy.tree(file));
  const { files } = copy.host.disk;
  const sample = copy.host
    .allImports()
    .find(({ from, form }) => form === "import" && files.get(from)?.project === files.get(file)?.project);
  return {
    quote: quote ?? (sample?.statement.includes("'") ? "'" : '"'),
    end: (semicolons ?? true) ? ";" : "",
  };
}

export function quoted(value: string, { quote }: Style): string {
  const double = JSON.stringify(value);
  return quote === '"' ? double : `'${double.slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}
