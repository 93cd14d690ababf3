import type { LineMap, ReferenceDetail, ReferenceKind } from "@rie/model";
import { type Identifier, type Node, SyntaxKind } from "typescript/ast";
import type { Binding, Referent, Use } from "../file-syntax.ts";
import { isJavaScript, oneLine, type Parts } from "../nodes.ts";
import { destructuredFrom } from "./destructuring.ts";
import { noteUse } from "./note-use.ts";
import type { Place } from "./place.ts";
import { type Entity, Meaning, type Scope } from "./scope.ts";
import { accessOf, entityHolder, typePosition, useKind, valueDetail } from "./use-kind.ts";

/** A use as the walk meets it. Names are looked up after the walk, when hoisted declarations are known. */
type Pending =
  | { readonly kind: "name" | "member"; readonly node: Parts; readonly place: Place }
  | {
      readonly kind: "known";
      readonly node: Parts;
      readonly place: Place;
      readonly use: ReferenceKind;
      readonly detail: ReferenceDetail | undefined;
      readonly referent: Referent;
    };

export type NameLookup = (scope: Scope, name: string, meaning: number) => Entity | undefined;

const local: Referent = { kind: "local" };

export class UseTable {
  readonly #pending: Pending[] = [];
  readonly #forwarders = new Map<Node, Node>();
  readonly forwards = new Map<Node, Referent>();

  readonly #lookup: NameLookup;

  constructor(lookup: NameLookup = (scope, name, meaning) => scope.lookup(name, meaning)) {
    this.#lookup = lookup;
  }

  /** An identifier that scopes resolve. */
  addName(node: Parts, place: Place): void {
    this.#pending.push({ kind: "name", node, place });
  }

  /** The name after a dot, or a literal key in brackets. */
  addMember(node: Parts, place: Place): void {
    this.#pending.push({ kind: "member", node, place });
  }

  addKnown(node: Parts, place: Place, use: ReferenceKind, referent: Referent, detail?: ReferenceDetail): void {
    this.#pending.push({ kind: "known", node, place, use, detail, referent });
  }

  /** Notes that `declaration` stands for whatever `name` refers to. */
  addForward(declaration: Node, name: Node): void {
    this.#forwarders.set(name, declaration);
  }

  /** Call it once symbols have their keys. */
  finish(lines: LineMap): Use[] {
    const uses: Use[] = [];
    for (const pending of this.#pending) {
      const use = this.#settle(pending, lines);
      if (use) uses.push(use);
    }
    return uses;
  }

  #settle(pending: Pending, lines: LineMap): Use | undefined {
    switch (pending.kind) {
      case "known":
        return useAt(pending, pending.node, lines, pending.use, pending.referent, pending.detail);
      case "member":
        return this.#settleMember(pending, lines);
      case "name":
        return this.#settleName(pending, lines);
    }
  }

  #settleMember(pending: Pending, lines: LineMap): Use {
    const { node, place } = pending;
    const access = accessOf(node);
    const referent: Referent = { kind: "location", node, receiver: importedReceiver(access, place) };
    const forwarder = this.#forwarders.get(node);
    if (forwarder) this.forwards.set(forwarder, referent);
    return useAt(pending, access, lines, useKind(access), referent, undefined);
  }

  /** Nothing for a local that is not called. */
  #settleName(pending: Pending, lines: LineMap): Use | undefined {
    const { node, place } = pending;
    const kind = useKind(node);
    const forwarder = this.#forwarders.get(node);
    const meaning = meaningOf(node);
    const entity = this.#lookup(place.scope, node.text ?? "", meaning);
    noteUse(entity, node, kind, place, forwarder !== undefined);
    // `export { A }` also passes on an imported value that a type of this file shares its name with.
    const value = meaning === Meaning.any ? place.scope.lookup(node.text ?? "", Meaning.value) : undefined;
    if (value !== entity && value?.kind === "import") noteUse(value, node, kind, place, false);
    const isCall = kind === "call" || kind === "new" || kind === "jsx";
    const source = entity?.kind === "local" ? destructuredFrom(entity.declaration, isCall) : undefined;
    const referent = source?.referent ?? referentOf(entity, node as Identifier, meaning, place);
    if (referent === local && !isCall) return undefined;
    if (forwarder) this.forwards.set(forwarder, referent);
    return useAt(pending, node, lines, kind, referent, source?.detail);
  }
}

/** `site` is the whole expression that ends in the name. */
function useAt(
  { node, place }: Pending,
  site: Parts,
  lines: LineMap,
  kind: ReferenceKind,
  referent: Referent,
  detail: ReferenceDetail | undefined,
): Use {
  const name = node.kind < SyntaxKind.FirstNode ? (node.text ?? "super") : oneLine(node.getText(), 40);
  const start = node.kind === SyntaxKind.Identifier ? node.end - name.length : node.getStart();
  const line = lines.lineAt(start);
  return {
    name,
    line,
    column: start - lines.startOf(line) + 1,
    kind,
    detail: kind === "type" ? typePosition(site) : (detail ?? valueDetail(site, kind, place.within?.nodes[0])),
    within: place.within?.key,
    caller: place.caller?.key,
    sealed: place.sealed,
    referent,
  };
}

function meaningOf(node: Parts): number {
  switch (node.parent.kind) {
    case SyntaxKind.TypeReference:
      return isJavaScript(node) ? Meaning.type | Meaning.value : Meaning.type;
    case SyntaxKind.QualifiedName:
      if (entityHolder(node).kind === SyntaxKind.TypeQuery) return Meaning.value;
      return isJavaScript(node) ? Meaning.any : Meaning.namespace;
    case SyntaxKind.ImportEqualsDeclaration:
      return Meaning.namespace;
    case SyntaxKind.ExportAssignment:
    case SyntaxKind.ExportSpecifier:
      return Meaning.any;
    default:
      return Meaning.value;
  }
}

function referentOf(entity: Entity | undefined, node: Identifier, meaning: number, place: Place): Referent {
  if (entity?.kind === "symbol") return { kind: "symbol", key: entity.symbol.key };
  if (entity?.kind === "import") return { kind: "import", binding: entity.binding, meaning, node };
  if (entity) return local;
  // A namespace also sees what its blocks in other files export.
  return place.scope.nearest("exports") ? { kind: "location", node } : { kind: "global", node, meaning };
}

function importedReceiver(access: Parts, place: Place): Binding | undefined {
  const receiver = access.kind === SyntaxKind.QualifiedName ? (access as { left?: Parts }).left : access.expression;
  if (receiver?.kind !== SyntaxKind.Identifier) return undefined;
  const entity = place.scope.lookup(receiver.text ?? "", meaningOf(receiver));
  return entity?.kind === "import" ? entity.binding : undefined;
}
