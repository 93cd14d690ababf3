import { isInside, type SymbolFact } from "@rie/model";
import type { Index } from "../index-view.ts";
import { count, some } from "../words.ts";
import { type Seed, withMembers } from "./spread.ts";

/** What differs from a git ref in one file. */
export interface FileChange {
  readonly file: string;
  readonly status: "added" | "modified" | "deleted";
  /** The lines of the present text that were written. */
  readonly lines: readonly number[];
  /** The lines of the present text after which others were taken out. */
  readonly gaps: readonly number[];
  readonly removedText: string;
}

export function symbolSeeds(index: Index, symbol: SymbolFact): Seed[] {
  return withMembers(index, symbol).map((member) => seed(member, "shape"));
}

/** A file's symbols, and those who import it for something else: its effects, or what it passes on. */
export function fileSeeds(index: Index, file: string): Seed[] {
  const symbols = [...index.symbolsIn(file).values()];
  const own = new Set(symbols.flatMap(({ exportedAs }) => exportedAs));
  const importers = index.graph.importersOf(file).flatMap(({ from, names }): Seed[] => {
    const wantsOther = names.length === 0 || names.some((name) => name !== "*" && !own.has(name));
    return [{ code: { file: from }, effect: "named" }, ...(wantsOther ? wholeFile(index, from) : [])];
  });
  return [{ code: { file }, effect: "named" }, ...symbols.map((symbol) => seed(symbol, "shape")), ...importers];
}

export function changeSeeds(index: Index, changes: readonly FileChange[]): { seeds: Seed[]; notes: string[] } {
  const seeds: Seed[] = [];
  const unseen: string[] = [];
  const imports = index.graph.allImports();
  for (const change of changes) {
    const { file, status } = change;
    if (index.graph.has(file)) {
      seeds.push(...(status === "added" ? fileSeeds(index, file) : editSeeds(index, change)));
      continue;
    }
    const stem = file.replace(/(?:\/index)?\.\w+$/, "");
    const aimsAt = (paths: readonly string[]): boolean =>
      paths.some(
        (path) =>
          path === file || path.replace(/\.[cm]?[jt]sx?$/, "") === stem || (stem === path && isInside(file, path)),
      );
    const importers = imports.filter(
      ({ target }) =>
        ((target.kind === "asset" || target.kind === "unresolved") && aimsAt(target.paths)) ||
        (target.kind === "unindexed" && target.file === file),
    );
    for (const { from } of importers) seeds.push(...wholeFile(index, from), ...brokenImporters(index, from));
    if (
      importers.length === 0 &&
      !/\.(?:md|txt)$/i.test(file) &&
      !(status === "deleted" && /\.[cm]?[jt]sx?$/.test(file))
    )
      unseen.push(file);
  }
  const notes =
    unseen.length > 0
      ? [`${count(unseen.length, "changed file")} that no source imports may affect anything (${some(unseen)}).`]
      : [];
  return { seeds, notes };
}

function editSeeds(index: Index, { file, lines, gaps, removedText }: FileChange): Seed[] {
  const symbols = [...index.symbolsIn(file).values()];
  const innermost = (first: number, last: number): SymbolFact[] => {
    const around = symbols.filter(({ spans }) => spans.some(([from, to]) => from <= first && last <= to));
    // A symbol that shares its only lines with its owner does not tell which of them changed.
    return around.filter(({ key, line }) => !around.some((inner) => inner.parent === key && inner.line !== line));
  };
  const isCode = (text: string): boolean => !/^\s*(?:$|\/\/|\/\*|\*)/.test(text);
  const text = index.lines(file);
  const written = lines.filter((line) => isCode(text.excerpt(line)));
  const removesCode = removedText.split("\n").some(isCode);
  const seeds: Seed[] = [{ code: { file }, effect: "named" }];
  for (const line of written) {
    const touched = innermost(line, line);
    seeds.push(...touched.map((symbol) => seed(symbol, isBodyLine(symbol, line) ? "behaviour" : "shape")));
    if (touched.length === 0) seeds.push(...topLevelSeeds(index, file, line));
  }
  if (!removesCode) return seeds;
  for (const gap of gaps)
    seeds.push(
      ...innermost(gap, gap + 1).map((symbol) => seed(symbol, isBodyLine(symbol, gap + 1) ? "behaviour" : "shape")),
    );
  const removesStatement =
    gaps.some((gap) => innermost(gap, gap + 1).length === 0) &&
    /^(?!export|import\s+[^"']|type|interface|(?:async )?function|class|const|let)\w/m.test(removedText);
  if (removesStatement) seeds.push({ code: { file }, effect: "behaviour" });
  return [...seeds, ...brokenImporters(index, file)];
}

function isBodyLine({ kind, line: declared }: SymbolFact, line: number): boolean {
  return line > declared && ["function", "method", "accessor", "constructor"].includes(kind);
}

/** A changed import or re-export bears on the uses of its names, and any other statement on all who load the file. */
function topLevelSeeds(index: Index, file: string, line: number): Seed[] {
  const statements = index.graph
    .importsOf(file)
    .filter(({ form }) => form === "import" || form === "export" || form === "export-star");
  const statement = statements.findLast((fact) => fact.line <= line);
  const span =
    statement &&
    Array.from({ length: line - statement.line }, (_, offset) => index.lines(file).excerpt(statement.line + offset));
  const isImport = statement && statement.names.length > 0 && !span?.some((text) => /["']/.test(text));
  const isExportList = /^export\s*(?:type\s*)?\{/.test(index.lines(file).excerpt(line));
  if (!isImport && !isExportList) return [{ code: { file }, effect: "behaviour" }];
  const words = new Set(
    [
      index.lines(file).excerpt(line),
      ...(line > (statement?.line ?? line) && /["']/.test(index.lines(file).excerpt(line)) ? (span ?? []) : []),
    ]
      .join(" ")
      .match(/[\w$]+/g),
  );
  const files = [file, ...(statement?.form === "import" && !isExportList ? [] : aliasImporters(index, file))];
  return files.flatMap((home) =>
    index.referencesFrom(home).flatMap(({ name, kind, within }): Seed[] => {
      if (!words.has(name) || kind === "import" || kind === "export") return [];
      return [
        {
          code: { file: home, symbol: within === undefined ? undefined : index.symbol({ file: home, key: within }) },
          effect: "behaviour",
        },
      ];
    }),
  );
}

/** The files that import from `file` a name that no longer leads to a symbol. No reference is left to follow there. */
function brokenImporters(index: Index, file: string): Seed[] {
  const reached = new Set([file, ...aliasImporters(index, file)]);
  const broken = [...reached].filter((importer) => {
    const bound = index.referencesFrom(importer).filter(({ kind }) => kind === "import" || kind === "export");
    return index.graph.importsOf(importer).some(({ target, names, form, line }) => {
      const isBound = (name: string): boolean =>
        name === "*" || bound.some((use) => use.name === name || (name === "default" && use.line === line));
      const isForwarded = (name: string): boolean =>
        target.kind === "source" &&
        index.graph
          .importsOf(target.file)
          .some(
            (fact) =>
              fact.target.kind !== "unresolved" &&
              fact.exported?.some(
                ([imported, as]) => as === name && (imported === "*" || fact.target.kind !== "source"),
              ),
          );
      return (
        (form === "import" || form === "export") &&
        target.kind === "source" &&
        reached.has(target.file) &&
        !names.every((name) => isBound(name) || isForwarded(name))
      );
    });
  });
  return broken.flatMap((importer) => wholeFile(index, importer));
}

/** The importers of a file, and of the barrels that pass it on. */
function aliasImporters(index: Index, file: string): string[] {
  const barrels = new Set([file]);
  const importers = new Set<string>();
  for (const barrel of barrels) {
    for (const { from, exposure } of index.graph.importersOf(barrel)) {
      importers.add(from);
      if (exposure === "alias") barrels.add(from);
    }
  }
  return [...importers];
}

function wholeFile(index: Index, file: string): Seed[] {
  return [
    { code: { file }, effect: "named" },
    ...[...index.symbolsIn(file).values()].map((symbol) => seed(symbol, "behaviour")),
  ];
}

function seed(symbol: SymbolFact, effect: Seed["effect"]): Seed {
  return { code: { file: symbol.file, symbol }, effect };
}
