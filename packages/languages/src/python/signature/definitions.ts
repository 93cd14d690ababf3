import { type Hazard, type Span, type SymbolFact, signatureHazard, symbolName } from "@rie/model";
import { hasDecorator, type ResolvedFiles, referencesIn } from "../../refactor/resolved-files.ts";
import { parseFile, parseTree } from "../../syntax/parse-file.ts";
import { child, type Node } from "../../syntax/tree.ts";
import { isPositional, type Parameter, parametersIn } from "./parameters.ts";
import { nodesAround } from "./uses.ts";

/** One `def`. A symbol with overloads has several, and the last is the one that runs. */
export interface Definition {
  readonly symbol: SymbolFact;
  readonly text: string;
  readonly node: Node;
  readonly list: Node;
  readonly doc: Span | undefined;
  /** `self` or `cls`. */
  readonly receiver: Parameter | undefined;
  readonly parameters: readonly Parameter[];
  readonly hazards: readonly Hazard[];
}

/** These hand on the arguments that they get. Any other decorator may add some, or have a framework make the calls. */
const plainDecorator =
  /^(?:(?:static|class|abstract)method|overload|override|final|(?:lru_)?cache|(?:async)?contextmanager|deprecated|no_type_check)$/;

export async function definitionsOf(symbols: readonly SymbolFact[], files: ResolvedFiles): Promise<Definition[]> {
  const definitions: Definition[] = [];
  for (const symbol of symbols) {
    const { file } = symbol;
    const text = files.get(file)?.text ?? "";
    const [{ outline }, { root }] = [await parseFile(file, text), await parseTree(file, text)];
    for (const { at, doc, heading, span } of outline.declarations.filter(({ key }) => key === symbol.key)) {
      const node = nodesAround(root, at)[1] as Node;
      const isPlain = (heading?.decorators ?? []).every((name) => plainDecorator.test(name.replace(/.*\./, "")));
      const list = node.type === "function_definition" ? child(node, "parameters") : undefined;
      const all = parametersIn(list, text);
      const hasReceiver = /^(?:method|constructor)$/.test(symbol.kind) && !hasDecorator(symbol, /^staticmethod$/);
      const receiver = hasReceiver && all[0] && isPositional(all[0]) ? all[0] : undefined;
      const hazards = isPlain ? [] : [signatureHazard("passed-as-value", file, span?.start ?? at)];
      const parameters = all.filter((one) => one !== receiver);
      if (list) definitions.push({ symbol, text, node, list, doc, receiver, parameters, hazards });
    }
  }
  return definitions;
}

/** For a constructor: its class, and the subclasses that have none of their own. */
export function classesCalling({ kind, file, parent = "" }: SymbolFact, files: ResolvedFiles): Set<string> {
  const classes = new Set(kind === "constructor" ? [symbolName({ file, key: parent })] : []);
  const bases = referencesIn(files).filter((use) => use.kind === "extends");
  for (const name of classes)
    for (const { file, within = "", target } of bases) {
      const hasOwn = files.get(file)?.symbols.some((one) => one.kind === "constructor" && one.parent === within);
      if (target && symbolName(target) === name && !hasOwn) classes.add(symbolName({ file, key: within }));
    }
  return classes;
}

/** The names in a body that would mean something else. */
export async function bodyHazards(
  { symbol: { file }, text, node, parameters }: Definition,
  list: readonly Parameter[],
  dropped: readonly (Span & { readonly file: string })[],
): Promise<Hazard[]> {
  const removed = parameters.filter(({ name }) => !list.some((one) => one.name === name));
  const { declarations } = (await parseFile(file, text)).outline;
  const isTaken = (name: string): boolean =>
    declarations.some((one) => one.name === name && (one.scope === 0 || (node.start < one.at && one.at < node.end)));
  const added = list.filter(
    ({ code, name, value }) => code && name !== value && !parameters.some((one) => one.name === name),
  );
  const parts = [...(child(node, "body")?.children ?? [])];
  for (const part of parts)
    parts.push(...part.children.filter(({ field }) => field !== "attribute" && field !== "name"));
  return parts.flatMap(({ type, field, start, end }) => {
    const word = type === "identifier" ? text.slice(start, end) : "";
    const isDropped = (): boolean => dropped.some((one) => one.file === file && one.start <= start && end <= one.end);
    if (removed.some(({ name }) => name === word) && !isDropped())
      return signatureHazard("removed-parameter", file, start);
    const isCaptured = added.some(({ name }) => name === word) && (field === "function" || isTaken(word));
    return isCaptured ? signatureHazard("captured-name", file, start) : [];
  });
}
