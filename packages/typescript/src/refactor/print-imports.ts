import type { WrittenImport } from "../load-order/lowering/import-uses.ts";

/** The statements that take some names from a module. With `asTypes`, each is marked `type` as a whole. */
export function printImports(
  names: readonly ImportedName[],
  specifier: string,
  asTypes: boolean,
  style: ImportStyle,
): string[] {
  const { keyword = "import" } = style;
  const first =
    keyword === "import" ? names.find(({ imported, typeOnly }) => imported === "default" && !typeOnly) : undefined;
  const entries = names
    .filter((name) => name !== first && name.imported !== "*")
    .map(
      ({ imported, local, typeOnly }) =>
        `${typeOnly && !asTypes ? "type " : ""}${imported === local ? "" : `${spell(imported)} as `}${spell(local)}`,
    );
  const parts = [...(first ? [first.local] : []), ...(entries.length > 0 ? [braced(entries, style)] : [])];
  const clauses = [
    // `import type` takes a default or a list, but not both.
    ...(asTypes || parts.length === 0 ? parts : [parts.join(", ")]),
    ...names.filter(({ imported }) => imported === "*").map(({ local }) => (local ? `* as ${spell(local)}` : "*")),
  ];
  const tail = `from ${quoted(specifier, style)}${style.end}`;
  return clauses.map((clause) => `${keyword} ${asTypes ? "type " : ""}${clause} ${tail}`);
}

export interface ImportedName {
  /** The name in the other module, `default` or `*`. */
  readonly imported: string;
  readonly local: string;
  readonly typeOnly?: boolean;
}

export interface Style {
  readonly quote: string;
  /** What ends a statement: a semicolon or nothing, after any attributes. */
  readonly end: string;
}

export interface ImportStyle extends Style {
  readonly keyword?: string;
  /** Whether no space stands inside braces. */
  readonly isTight: boolean;
  /** Set where a long list has a line for each name. */
  readonly lines?: { readonly lineEnd: string; readonly indent: string } | undefined;
}

/** That of a statement in a text. */
export function importStyleOf(text: string, { keyword, start, end, specifier }: WrittenImport): ImportStyle {
  const head = text.slice(start, specifier[0]);
  const [, lineEnd, indent = ""] = /\{(\r?\n)([ \t]*)/.exec(head) ?? [];
  return {
    keyword,
    quote: text[specifier[0]] ?? '"',
    end: text.slice(specifier[1], end),
    isTight: /\{\S/.test(head),
    lines: lineEnd ? { lineEnd, indent } : undefined,
  };
}

export function braced(entries: readonly string[], { isTight, lines }: ImportStyle): string {
  if (lines && entries.join().length > 60)
    return `{${entries.map((entry) => `${lines.lineEnd}${lines.indent}${entry},`).join("")}${lines.lineEnd}}`;
  return isTight ? `{${entries.join(", ")}}` : `{ ${entries.join(", ")} }`;
}

export function quoted(value: string, { quote }: Style): string {
  const double = JSON.stringify(value);
  return quote === '"' ? double : `'${double.slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

function spell(name: string): string {
  return /^[\p{ID_Continue}$]+$/u.test(name) ? name : JSON.stringify(name);
}
