import type { LineMap, SymbolFact, SymbolKind } from "@rie/model";
import type { Declaration, Outline, Scope } from "./parsed-file.ts";

/** A file's symbols in source order, each once with the spans of all its declarations. */
export function symbolsOf({ file, declarations }: Outline, lines: LineMap): SymbolFact[] {
  const symbols = new Map<string, SymbolFact & { spans: [number, number][] }>();
  const types = new Map(
    declarations.flatMap(({ kind, key }) => (key && ["class", "enum", "type"].includes(kind) ? [[key, key]] : [])),
  );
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
      parent: owner && (owner.key ?? types.get(owner.name)),
      line,
      column: at - lines.startOf(line) + 1,
      spans: [],
      signature,
      static: declaration.static ?? false,
      exportedAs: exported && !owner ? [name] : [],
    };
    symbol.spans.push([lines.lineAt(span.start), lines.lineAt(Math.max(span.start, span.end - 1))]);
    symbols.set(key, symbol);
  }
  return [...symbols.values()].sort((a, b) => a.line - b.line || a.column - b.column);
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
