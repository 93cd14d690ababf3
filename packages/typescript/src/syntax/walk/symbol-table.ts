import { groupBy, type LineMap, type SymbolFact, type SymbolKind } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import type { Parts } from "../nodes.ts";
import { headingOf } from "./heading.ts";
import type { Scope } from "./scope.ts";
import { signatureOf } from "./signature.ts";
import { titleMarkOf } from "./title-mark.ts";

/** A symbol while the walk still adds declarations to it. */
export interface SymbolDraft {
  readonly name: string;
  kind: SymbolKind;
  readonly parent: SymbolDraft | undefined;
  readonly static: boolean;
  /** The nodes that give the symbol its spans, in source order. */
  readonly nodes: Parts[];
  readonly exportedAs: string[];
  /** Members by side and name, so that overloads and merged declarations meet. */
  members?: Map<string, SymbolDraft>;
  /** The exports of a namespace or the members of an enum, which all its blocks see. */
  exports?: Scope;
  /** What a member is to its component. It becomes a modifier. */
  role?: "prop" | "event" | "slot" | undefined;
  /** Known once the table is finished. */
  key: string;
}

/** When declarations merge, the symbol takes the kind that comes first here. */
const mergedKinds: readonly SymbolKind[] = ["class", "function", "enum", "variable", "interface", "type", "namespace"];

export class SymbolTable {
  readonly #drafts: SymbolDraft[] = [];
  readonly #replaced = new Map<SymbolDraft, SymbolDraft>();
  readonly declarations = new Map<Node, SymbolDraft>();
  /** What `exports.a = …` has declared, by name. */
  readonly assignedExports = new Map<string, SymbolDraft>();

  /** Adds a declaration to `existing`, or starts a new symbol. */
  declare(
    node: Parts,
    name: string,
    kind: SymbolKind,
    parent: SymbolDraft | undefined,
    existing?: SymbolDraft,
    isStatic = false,
  ): SymbolDraft {
    const symbol = existing ?? { name, kind, parent, static: isStatic, nodes: [], exportedAs: [], key: "" };
    if (!existing) this.#drafts.push(symbol);
    else if (mergedKinds.includes(kind) && mergedKinds.indexOf(kind) < mergedKinds.indexOf(symbol.kind))
      symbol.kind = kind;
    symbol.nodes.push(node);
    this.declarations.set(node, symbol);
    return symbol;
  }

  /** Members of one `side` merge by name: "static", "instance", or the position of their literal. */
  declareMember(
    node: Parts,
    name: string,
    kind: SymbolKind,
    parent: SymbolDraft | undefined,
    side: string,
  ): SymbolDraft {
    const slot = `${side} ${name}`;
    const symbol = this.declare(node, name, kind, parent, parent?.members?.get(slot), side.startsWith("static"));
    if (parent) parent.members = (parent.members ?? new Map<string, SymbolDraft>()).set(slot, symbol);
    return symbol;
  }

  /** Takes back the symbol of a declaration. What refers to it then refers to `other`. */
  replace(node: Node, other: SymbolDraft): void {
    const symbol = this.declarations.get(node) as SymbolDraft;
    for (const [own, draft] of this.declarations) if (draft === symbol) this.declarations.delete(own);
    this.#drafts.splice(this.#drafts.indexOf(symbol), 1);
    this.#replaced.set(symbol, other);
  }

  finish(file: string, text: string, lines: LineMap): SymbolFact[] {
    const drafts = this.#drafts.sort((a, b) => firstNode(a).pos - firstNode(b).pos);
    assignKeys(drafts);
    for (const [symbol, { key }] of this.#replaced) symbol.key = key;
    return drafts.map((draft) => {
      const first = firstNode(draft);
      const start = (first.name ?? assignedName(first, draft.name) ?? first).getStart();
      const line = lines.lineAt(start);
      return {
        file,
        key: draft.key,
        name: draft.name,
        kind: draft.kind,
        owner: draft.parent?.name,
        parent: draft.parent?.key,
        line,
        column: start - lines.startOf(line) + 1,
        spans: spansOf(draft.nodes, lines),
        signature: signatureOf(first, text),
        ...headingOf(first, draft.name, draft.kind === "class" || draft.kind === "interface"),
        ...(draft.role && { modifiers: [draft.role] }),
        static: draft.static,
        exportedAs: draft.exportedAs,
      };
    });
  }
}

/** The `a` of `exports.a = …` and of `module.exports = function a() {}`. */
function assignedName({ left, right }: Parts & { left?: Parts; right?: Parts }, name: string): Node | undefined {
  return [left?.name, right?.name].find((node) => node?.text === name);
}

function firstNode(draft: SymbolDraft): Parts {
  return draft.nodes[0] as Parts;
}

function assignKeys(drafts: readonly SymbolDraft[]): void {
  for (const draft of drafts) draft.key = draft.parent ? `${draft.parent.name}.${draft.name}` : draft.name;
  const byKey = groupBy(drafts, ({ key }) => key);
  for (const [key, twins] of byKey) {
    if (twins.length === 1) continue;
    const byTitle = groupBy(
      twins.filter(({ kind }) => kind !== "component"),
      (twin) => titleMarkOf(firstNode(twin)),
    );
    const taken = new Set<string>();
    for (const [title, inTest] of byTitle) {
      let number = 0;
      for (const twin of inTest) {
        twin.key = title && inTest.length === 1 ? `${key}@${title}` : key;
        // A quoted member name may already end in `@1`, and so may another title.
        while (byKey.has(twin.key) || taken.has(twin.key)) twin.key = `${key}@${title && `${title}-`}${++number}`;
        taken.add(twin.key);
      }
    }
  }
}

function spansOf(nodes: readonly Parts[], lines: LineMap): [number, number][] {
  const spans: [number, number][] = [];
  let end = -1;
  for (const declaration of nodes) {
    const node = wholeStatement(declaration);
    const last = spans.at(-1);
    if (last && node.pos === end) last[1] = lines.lineAt(node.end);
    else spans.push([lines.lineAt(node.getStart()), lines.lineAt(node.end)]);
    end = node.end;
  }
  return spans;
}

/** A lone declarator spans its statement, modifiers included. */
function wholeStatement(node: Parts): Node {
  if (node.kind !== SyntaxKind.VariableDeclaration) return node;
  const list = node.parent as Parts & { declarations?: readonly Node[] };
  return list.declarations?.length === 1 && list.parent.kind === SyntaxKind.VariableStatement ? list.parent : node;
}
