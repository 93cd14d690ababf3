import type { Outlined } from "@rie/indexer";
import { baseKey, covers, groupBy, type OutlineSymbol } from "@rie/model";
import { ownerApart } from "../reading/owner-apart.ts";
import type { OpaqueFile, TextFile } from "../reading/text-file.ts";
import { type FileKind, kindOf } from "./file-kind.ts";
import { purposeOf } from "./purpose.ts";

export interface Summary {
  readonly file: string;
  readonly kind: FileKind | OpaqueFile["kind"];
  readonly purpose: string;
  readonly exports: readonly string[];
  /** The specifiers as they are written. */
  readonly imports: readonly string[];
  /** The top-level symbols, a document's headings, or a config file's keys. */
  readonly declarations: readonly Declaration[];
  readonly lines: number;
  /** Set when no parser read the file, so that its lists may be incomplete. */
  readonly summarizer?: "regex" | undefined;
  /** The line near which the parser gave up. */
  readonly syntax_error?: number | undefined;
}

export interface Declaration {
  readonly name: string;
  readonly kind: OutlineSymbol["kind"];
  readonly line: number;
  /** The names of its methods and of what else is declared in it, without fields and locals. */
  readonly members?: readonly string[] | undefined;
}

export function summaryOf(source: TextFile, outline: Outlined): Summary {
  const { file, lineCount } = source;
  const kind = kindOf(file);
  const keys = new Set(outline.symbols.map(({ key }) => key));
  const inside = groupBy(outline.symbols, (symbol) => {
    const owner = ownerApart(symbol);
    return owner !== undefined && keys.has(owner) ? owner : symbol.parent;
  });
  // What a test declares for itself is no part of its file's interface.
  const tests = kind === "test" ? outline.steps.flatMap(({ kind, span }) => (kind === "block" ? [span] : [])) : [];
  const topLevel = kind === "lock" ? [] : (inside.get(undefined) ?? []).filter(({ line }) => !covers(tests, line));
  const declarations = topLevel.map(({ key, name, kind, line }) => {
    const hasLocals = kind === "function" || kind === "method";
    const own = (inside.get(key) ?? []).filter((member) => !hasLocals || member.parent === undefined);
    const members = own.filter(
      (member) => kind === "component" || !["property", "enum_member", "constructor"].includes(member.kind),
    );
    const names = [...new Set(members.map((member) => member.name))];
    return {
      name: kind === "method" ? baseKey(key) : name,
      kind,
      line,
      ...(names.length > 0 && { members: names }),
    };
  });
  return {
    file,
    kind,
    purpose: purposeOf(source, kind, outline),
    exports: outline.exports,
    imports: [...new Set(outline.imports.map(({ specifier }) => specifier))],
    declarations,
    lines: lineCount,
    ...(outline.reader === "regex" && { summarizer: "regex" }),
    ...(outline.brokenAt !== undefined && { syntax_error: outline.brokenAt }),
  };
}

export function opaqueSummary({ file, kind, description, lineCount }: OpaqueFile): Summary {
  return { file, kind, purpose: description, exports: [], imports: [], declarations: [], lines: lineCount };
}
