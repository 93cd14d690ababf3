import { baseNameOf, compareText, count, directoryOf, groupBy } from "@rie/model";
import type { Page } from "../../../text/page.ts";
import type { Style } from "../../../text/style.ts";
import type { Folder, MappedSymbol, RepositoryMap } from "../repository-map.ts";

const longestSignature = 100;

export function mapPage(map: RepositoryMap, style: Style): Page {
  const { totals } = map;
  const section = (title: string, list: keyof typeof totals, lines: readonly string[]): string | false => {
    const { length } = map[list];
    return (
      totals[list] > 0 &&
      [style.strong(`${title}${length < totals[list] ? ` (top ${length} of ${totals[list]})` : ""}:`), ...lines].join(
        "\n",
      )
    );
  };
  const endings = Object.entries(map.endings).map(([ending, files]) => `${files} ${ending}`);
  const byFile = Array.from(
    groupBy(map.symbols, ({ file }) => file),
    ([file, symbols]) => `  ${file}: ${symbols.map(symbolText).join("; ")}`,
  );
  const isCut = (Object.keys(totals) as (keyof typeof totals)[]).some((list) => map[list].length < totals[list]);
  return [
    `${count(map.files, "source file")} (${endings.join(", ")}).`,
    section(
      "Entry points",
      "entry_points",
      map.entry_points.toSorted().map((file) => `  ${file}`),
    ),
    section("Packages, with their files", "packages", folderLines(map.packages)),
    section("Folders, with their files", "directories", folderLines(map.directories)),
    section("Central symbols", "symbols", byFile),
    isCut && style.faint("A scope or a larger budget shows more."),
  ];
}

/** One line for the folders of each parent. */
function folderLines(folders: readonly Folder[]): string[] {
  const sorted = folders.toSorted((a, b) => compareText(a.directory, b.directory));
  return [...groupBy(sorted, ({ directory }) => directoryOf(directory))]
    .sort(([a], [b]) => compareText(a, b))
    .map(([parent, children]) => {
      const names = children.map(({ directory, files }) => `${baseNameOf(directory)} ${files}`);
      return `  ${parent || "."}/: ${names.join(", ")}`;
    });
}

function symbolText({ signature, members }: MappedSymbol): string {
  const plain = signature.replace(/^(?:(?:export|default|declare|public|pub) )+/, "");
  const lean = plain.length > longestSignature ? withoutTypeParameters(plain) : plain;
  const short = lean.length > longestSignature ? `${lean.slice(0, longestSignature)}…` : lean;
  return members.length > 0 ? `${short} { ${members.join(", ")} }` : short;
}

/** A long list of them would take the room of the parameters, and of other symbols. */
function withoutTypeParameters(signature: string): string {
  const head = /^[\w$* ]+</.exec(signature)?.[0];
  if (head === undefined) return signature;
  let depth = 0;
  for (const { 0: sign, index } of signature.matchAll(/<|(?<!=)>/g)) {
    depth += sign === "<" ? 1 : -1;
    if (depth === 0) return `${head}…${signature.slice(index)}`;
  }
  return `${head}…>`;
}
