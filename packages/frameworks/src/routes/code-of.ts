import { type SymbolFact, symbolName } from "@rie/model";
import type { RouteCode } from "./route.ts";
import type { Tracer } from "./trace/tracer.ts";
import { type ClassValue, innermost, type Place, type Value } from "./trace/value.ts";

/** Names a handler or a middleware. A handler that has no name is the code around its registration. */
export function codeOf(tracer: Tracer, value: Value, registered: Place, isHandler: boolean): RouteCode {
  const inner = innermost(value);
  if (inner.kind === "function") {
    const { term, scope, view } = inner;
    const code = codeAround(tracer, { file: scope.file, at: term.at }, term.end, term.name);
    const owner = view && symbolOfClass(tracer, view);
    return owner ? { ...code, view: { file: owner.file, key: owner.key } } : code;
  }
  const type = inner.kind === "record" ? inner.type : inner;
  if (type?.kind === "module") return { name: type.file, file: type.file };
  const symbol = type?.kind === "class" ? symbolOfClass(tracer, type) : type && "origin" in type && type.origin;
  if (symbol) return { name: symbolName(symbol), file: symbol.file, key: symbol.key };
  if (isHandler) return codeAround(tracer, registered, registered.at);
  return { name: inner.kind === "library" ? libraryName(inner.name) : "<unknown>" };
}

/** Up to its first call, and without the host and the folders of a Go package. */
function libraryName(name: string): string {
  return name.replace(/\(\).*/, "").replace(/^\w+\.\w+\/.*\//, "");
}

function symbolOfClass(tracer: Tracer, { term, scope }: ClassValue): SymbolFact | undefined {
  return tracer.symbols.around({ file: scope.file, at: term.at }, term.name);
}

function codeAround({ facts, symbols }: Tracer, place: Place, end: number, name?: string): RouteCode {
  const { file, at } = place;
  const lines = [facts.lines(file).lineAt(at), facts.lines(file).lineAt(end)] as const;
  const symbol = symbols.around(place, name);
  if (!symbol) return { name: file, file, lines };
  const isWhole = symbol.line === lines[0] && symbol.spans.some(([, last]) => last === lines[1]);
  return { name: symbolName(symbol), file, key: symbol.key, ...(!isWhole && { lines }) };
}
