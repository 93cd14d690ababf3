import { type LineMap, plainHeading, type SymbolFact, type SymbolKind } from "@rie/model";
import { headOf } from "./expression.ts";
import type { Declaration, Outline, Range, Scope } from "./parsed-file.ts";

const typeKinds = new Set(["class", "enum", "type"]);

/** A file's symbols in source order, each once with the spans of all its declarations. */
export function symbolsOf({ file, declarations }: Outline, lines: LineMap): SymbolFact[] {
  const symbols = new Map<string, SymbolFact & { spans: [number, number][] }>();
  const types = new Set(declarations.filter(({ kind }) => typeKinds.has(kind)).map(({ key }) => key));
  // An attachment has no key, and stands for the type with its name if this file declares one.
  const keyOf = ({ key, name }: Declaration): string | undefined => key ?? (types.has(name) ? name : undefined);
  for (const declaration of declarations) {
    const { key, name, at, span, signature = name, parent, exported } = declaration;
    if (key === undefined || !span) continue;
    const owner = parent === undefined ? undefined : declarations[parent];
    const line = lines.lineAt(at);
    const symbol = symbols.get(key) ?? {
      file,
      key,
      name,
      kind: declaration.kind as SymbolKind,
      owner: owner?.name,
      parent: owner && keyOf(owner),
      line,
      column: at - lines.startOf(line) + 1,
      spans: [],
      signature,
      ...plainHeading,
      bases: declaration.bases?.flatMap((base) => headOf(base)?.name ?? []) ?? plainHeading.bases,
      ...declaration.heading,
      static: declaration.static ?? false,
      exportedAs: exported && !owner ? [name] : [],
    };
    symbol.spans.push(spanOf(span, lines));
    symbols.set(key, symbol);
  }
  return [...symbols.values()].sort((a, b) => a.line - b.line || a.column - b.column);
}

/** The first and the last line. */
export function spanOf({ start, end }: Range, lines: LineMap): [number, number] {
  return [lines.lineAt(start), lines.lineAt(Math.max(start, end - 1))];
}

/** The owner is the innermost symbol or attachment around. An inline module owns nothing. */
export function assignKeys(declarations: readonly Declaration[], scopes: readonly Scope[]): void {
  const ownerIn = (id: number | undefined): Declaration | undefined => {
    const scope = scopes[id ?? -1];
    if (!scope || scope.kind === "module") return undefined;
    const owner = declarations[scope.owner ?? -1];
    return owner?.span || owner?.kind === "attachment" ? owner : ownerIn(scope.parent);
  };
  const byKey = new Map<string, Declaration[][]>();
  for (const declaration of declarations.filter(({ span }) => span).sort((a, b) => a.at - b.at)) {
    const owner = ownerIn(declaration.scope);
    const key = owner ? `${owner.name}.${declaration.name}` : declaration.name;
    declaration.parent = owner?.id;
    const twins = byKey.get(key) ?? [];
    const same = declaration.merges && twins.find(([first]) => first?.merges && first.scope === declaration.scope);
    if (same) same.push(declaration);
    else twins.push([declaration]);
    byKey.set(key, twins);
  }
  for (const [key, twins] of byKey) {
    for (const [position, parts] of twins.entries())
      for (const part of parts) part.key = twins.length === 1 ? key : `${key}@${position + 1}`;
  }
}
