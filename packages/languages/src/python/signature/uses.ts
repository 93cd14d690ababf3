// Finds the declarations that stand for a function, and what each of their uses does.
import {
  groupBy,
  type Hazard,
  partitionPoint,
  type Reference,
  type SignatureHazard,
  type SymbolFact,
  signatureHazard,
  symbolName,
  type WorkingCopy,
  wordPattern,
} from "@rie/model";
import type { TreeSitterIndex } from "../../backend.ts";
import { linesOf } from "../../languages.ts";
import { offsetOf, type ResolvedFiles, resolveMatching, symbolsIn } from "../../refactor/resolved-files.ts";
import { parseTree } from "../../syntax/parse-file.ts";
import { child, type Node } from "../../syntax/tree.ts";
import type { Call } from "./call-rewrite.ts";

export interface Uses {
  /** Each with the symbol that it runs. */
  readonly calls: readonly (Call & { readonly file: string; readonly target: string })[];
  readonly hazards: readonly Hazard[];
}

/** The files that can call a function: by its name, an alias, or for a constructor, the name of a subclass. */
export async function filesCalling(
  index: TreeSitterIndex,
  copy: WorkingCopy,
  symbol: SymbolFact,
): Promise<ResolvedFiles> {
  const names = new Set([symbol.kind === "constructor" ? (symbol.owner ?? "") : symbol.name]);
  for (;;) {
    const { size } = names;
    const files = await resolveMatching(index, copy, symbol.file, new RegExp(wordPattern([...names])));
    const renamed = new RegExp(String.raw`${wordPattern([...names])}\s+as\s+(\w+)(?!\w|\s*:)`, "g");
    for (const { text } of files.values()) for (const [, alias = ""] of text.matchAll(renamed)) names.add(alias);
    for (const { name, bases } of symbol.kind === "constructor" ? symbolsIn(files) : [])
      if (bases.some((base) => names.has(base))) names.add(name);
    if (names.size === size) return files;
  }
}

/** `classes` are those whose names call the function. */
export async function usesOf(
  files: ResolvedFiles,
  related: readonly SymbolFact[],
  classes: ReadonlySet<string>,
): Promise<Uses> {
  const [symbol] = related as [SymbolFact];
  const own = new Map(related.map((one) => [symbolName(one), one]));
  const types = new Set(symbolsIn(files).flatMap((one) => (one.kind === "class" ? symbolName(one) : [])));
  const nameOf = ({ target }: Reference): string => (target ? symbolName(target) : "");
  const found = { calls: [] as Uses["calls"][number][], hazards: [] as Hazard[] };
  for (const [file, { text, references }] of files) {
    const lines = linesOf(file, text);
    const written = references.filter(({ detail }) => detail !== "overrides" && detail !== "implied");
    const places = groupBy(written, (use) => offsetOf(lines, use));
    const { root } = await parseTree(file, text);
    const callAt = (use: Reference, callee: Node, node: Node): Uses["calls"][number] => {
      const target = own.get(nameOf(use)) as SymbolFact;
      const receiver = use.detail === "constructor" ? undefined : child(callee, "object");
      const last = receiver?.type === "call" ? undefined : (child(receiver, "attribute") ?? receiver);
      const isOnClass = places.get(last?.start ?? -1)?.some((one) => types.has(nameOf(one))) === true;
      const skip = Number(isOnClass && target.owner !== undefined && !target.static);
      const caller = symbolName({ file, key: use.caller ?? "" });
      const isForwarded =
        own.has(caller) && caller !== nameOf(use) && (skip > 0 || text.startsWith("super(", callee.start));
      return { file, text, node, target: nameOf(use), skip, isForwarded };
    };
    const roleAt = (
      start: number,
      uses: readonly [Reference, ...Reference[]],
    ): SignatureHazard | Uses["calls"][number] | undefined => {
      const [first, use] = [uses[0], uses.find((one) => own.has(nameOf(one)))];
      if (first.detail === "untyped" && first.name === symbol.name && symbol.kind === "method") return "unknown-call";
      if ((!use && !classes.has(nameOf(first))) || /^(?:import|export|type|extends)$/.test(first.kind))
        return undefined;
      const [value, ...around] = expressionAt(root, start) as [Node, Node, ...Node[]];
      if (around[0].type !== "call" || value.field !== "function")
        return isInert(text, value, around, !use) ? undefined : "passed-as-value";
      const isShared = uses.some(
        (one) => one.detail === use?.detail && one.target && !own.has(nameOf(one)) && !types.has(nameOf(one)),
      );
      return use && (isShared ? "unknown-call" : callAt(use, value, around[0]));
    };
    for (const [start, uses] of places) {
      const role = roleAt(start, uses);
      if (typeof role === "string") found.hazards.push(signatureHazard(role, file, start));
      else if (role) found.calls.push(role);
    }
    const owners = symbolsIn(files).filter((one) => one.file === file && classes.has(symbolName(one)));
    for (const start of unnamedUses(text, symbol)) {
      const line = lines.lineAt(start);
      if (
        symbol.kind !== "constructor" ||
        owners.some(({ spans }) => spans.some(([from, to]) => from <= line && line <= to))
      )
        found.hazards.push(signatureHazard("unknown-call", file, start));
    }
  }
  return found;
}

/** Where an object makes another of its class, or `getattr` asks for a name that is, or starts like, the function's. */
function unnamedUses(text: string, { kind, name }: SymbolFact): number[] {
  if (kind === "constructor")
    return [...text.matchAll(/\b(?:type\(self\)|self\.__class__)\(/g)].map(({ index }) => index);
  return [...text.matchAll(/\bgetattr\([^,\n]+,\s*f?["'](\w+)(["']\s*[,)])?/g)].flatMap(
    ({ index, 1: start = "", 2: end }) => ((end ? name === start : name.startsWith(start)) ? index : []),
  );
}

/** The nodes around an offset, from the inside. */
export function nodesAround(root: Node, offset: number): Node[] {
  const nodes: Node[] = [];
  for (let node: Node | undefined = root; node; ) {
    nodes.unshift(node);
    const inner: Node | undefined = node.children[partitionPoint(node.children, ({ end }) => end <= offset)];
    node = inner && inner.start <= offset ? inner : undefined;
  }
  return nodes;
}

/** The whole expression that ends in a name, and what is around it. */
function expressionAt(root: Node, start: number): Node[] {
  const nodes = nodesAround(root, start);
  let at = Number(nodes[0]?.field === "attribute");
  // The arguments of a generic class.
  if (nodes[at + 1]?.type === "subscript" && nodes[at]?.field === "value") at++;
  return nodes.slice(at);
}

/** Whether nothing can come to call a value from here. */
function isInert(text: string, value: Node, around: readonly Node[], isClass: boolean): boolean {
  const [parent, ...outer] = around.slice(
    around.findIndex(({ type }) => type !== "tuple" && type !== "binary_operator"),
  );
  if (/^(?:attribute|comparison_operator|not_operator)$/.test(parent?.type ?? "") || value.field === "condition")
    return true;
  if (!isClass) return false;
  const callee = parent?.type === "argument_list" ? child(outer[0], "function") : undefined;
  const name = callee ? text.slice(callee.start, callee.end).replace(/.*\./s, "") : "";
  return (
    around.some(({ type }) => /^(?:type|string|class_pattern)$/.test(type)) ||
    [parent, parent?.type === "as_pattern" ? outer[0] : undefined].some((one) => one?.type === "except_clause") ||
    /^(?:isinstance|issubclass|super|cast|TypeVar|raises|warns|suppress|assert(?:Raises\w*|(?:Not)?IsInstance))$/.test(
      name,
    )
  );
}
