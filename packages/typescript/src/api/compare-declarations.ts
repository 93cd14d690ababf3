import { changeOf, type Difference, type MemberChange, wordAt, worstOf } from "@rie/model";
import {
  isClassDeclaration,
  isEnumDeclaration,
  isInterfaceDeclaration,
  type Node,
  type TypeParameterDeclaration,
} from "typescript/ast";
import { SymbolFlags, type Type } from "typescript/async";
import { compareObjects, type ObjectDifference } from "./compare-members.ts";
import { compareTypeParameters } from "./compare-signatures.ts";
import type { TypeComparer } from "./compare-types.ts";
import type { FlatText } from "./flat-text.ts";
import { Flow, type Flows, targetsOf } from "./flows.ts";
import { Need, omittedAt } from "./needs.ts";
import { angled, type Piece, plainPiece, typeParameterText } from "./probes.ts";
import type { Declared } from "./surface.ts";

/** A declaration whose text differs. The flat file holds a copy of each side, as `${copy}old` and `${copy}new`. */
export interface Pair {
  readonly before: Declared;
  readonly after: Declared;
  readonly copy: string;
}

type Meaning = keyof Flows;

const meanings: Readonly<Record<Meaning, SymbolFlags>> = {
  type: SymbolFlags.Class | SymbolFlags.Interface | SymbolFlags.TypeAlias | SymbolFlags.Enum,
  value: SymbolFlags.Class | SymbolFlags.Function | SymbolFlags.Variable | SymbolFlags.Enum | SymbolFlags.ValueModule,
};

/** The two sides as types, for each meaning that both have. */
export function piecesOf({ before, after, copy }: Pair, flat: FlatText): [Meaning, [Piece, Piece]][] {
  const asType = (declared: Declared, name: string): Piece => {
    const listOf = (node: Node): readonly TypeParameterDeclaration[] =>
      (node as { typeParameters?: readonly TypeParameterDeclaration[] }).typeParameters ?? [];
    const top = declared.nodes.find((node) => !("parameters" in node && node.parameters) && listOf(node).length > 0);
    const own = top
      ? listOf(top).map((one) => typeParameterText(one, (part) => flat.slice(declared, top, part.getStart(), part.end)))
      : [];
    return { outer: [], own, type: name + angled(own.map((one) => one.name)) };
  };
  const all: [Meaning, [Piece, Piece]][] = [
    ["type", [asType(before, `${copy}old`), asType(after, `${copy}new`)]],
    ["value", [plainPiece(`typeof ${copy}old`), plainPiece(`typeof ${copy}new`)]],
  ];
  return all.filter(([meaning]) => has(before, meaning) && has(after, meaning));
}

export async function compareDeclarations(
  types: TypeComparer,
  pair: Pair,
  flat: FlatText,
  flows: Flows,
): Promise<ObjectDifference> {
  const { before, after } = pair;
  if (before.origin !== "own" || after.origin !== "own")
    return { own: { breaks: "it is another package's declaration on one side, which was not compared" }, members: [] };
  if (before.flags & after.flags & SymbolFlags.Enum) return compareEnums(before, after, flows.type.get(before)?.flow);
  const own = (["type", "value"] as const).map((meaning): Difference => {
    if (has(before, meaning) === has(after, meaning)) return undefined;
    return has(before, meaning) && (meaning === "type" || flows.value.has(before))
      ? { breaks: `it is no ${meaning} any more` }
      : {};
  });
  const members: MemberChange[] = [];
  const isClass = await isClassLike(types, pair, flat);
  for (const [meaning, pieces] of piecesOf(pair, flat)) {
    const probed = await types.probe(...pieces);
    if (!probed) return { own: { breaks: "its declarations could not be compared" }, members };
    const { flow: used = meaning === "type" ? Flow.both : Flow.none, need, omitted } = flows[meaning].get(before) ?? {};
    // A constant is there to hide its value.
    const isConstant =
      meaning === "value" && probed.before.isLiteralType() && probed.before.flags === probed.after.flags;
    const flow = isClass && used ? Flow.out : used & (isConstant ? Flow.in : Flow.both);
    own.push(await compareTypeParameters(types, pieces, probed, false));
    if ((await types.hasOwnMembers(probed.before)) && (await types.hasOwnMembers(probed.after))) {
      const found = await compareObjects(types, probed.before, probed.after, flow, {
        need,
        omitted,
        hasSameHead: hasSameHead(pair, flat),
      });
      own.push(found.own);
      members.push(...found.members.filter((one) => !isPhantom(one, pair)));
    } else {
      // Of a list that only gives a type its values, as in `(typeof list)[number]`, the items count.
      const items =
        flow === Flow.in && need === Need.none ? await Promise.all([probed.before, probed.after].map(itemsOf)) : [];
      const [old, now] = items[0] && items[1] ? [items[0], items[1]] : [probed.before, probed.after];
      own.push(await types.compareInside(old, now, flow));
    }
  }
  return { own: worstOf(own), members };
}

/** An interface beside a constructor of its name is a class in all but syntax. */
async function isClassLike(types: TypeComparer, pair: Pair, flat: FlatText): Promise<boolean> {
  const { flags } = pair.before;
  if (!(flags & SymbolFlags.Interface && flags & SymbolFlags.Variable)) return (flags & SymbolFlags.Class) !== 0;
  const pieces = new Map(piecesOf(pair, flat)).get("value");
  const probed = pieces && (await types.probe(...pieces));
  return probed !== undefined && (await probed.before.getConstructSignatures()).length > 0;
}

/** The old text is read with the new types, so an `Omit` can seem to lose a member that only those have brought. */
function isPhantom({ name, change }: MemberChange, { before, after }: Pair): boolean {
  const mayHave = (start: Declared): boolean => {
    const reached = new Set([start]);
    for (const one of reached) {
      if (one.origin !== "own" || one.nodes.some((node) => wordAt(node.getText(), name) !== undefined)) return true;
      for (const target of targetsOf(one)) reached.add(target);
    }
    return false;
  };
  const isOmitted = [...after.references.values()].flat().some((one) => omittedAt(one).includes(name));
  return change === "removed" && isOmitted && !mayHave(before);
}

async function itemsOf(type: Type): Promise<Type | undefined> {
  return type.isTupleType() ? (await type.getIndexInfos())[0]?.valueType : undefined;
}

/** Only classes and interfaces have all their members written out, or from their bases. */
function hasSameHead({ before, after }: Pair, flat: FlatText): boolean {
  const [old, now] = [before, after].map((declared) => {
    const [node, other] = declared.nodes;
    if (!node || other || !(isClassDeclaration(node) || isInterfaceDeclaration(node))) return undefined;
    return flat.slice(declared, node, node.name?.end ?? node.getStart(), node.members[0]?.pos ?? node.end);
  });
  return old !== undefined && old === now;
}

function has({ flags, nodes }: Declared, meaning: Meaning): boolean {
  return (flags & meanings[meaning]) !== 0 && (nodes.length > 0 || meaning === "value");
}

function compareEnums(before: Declared, after: Declared, flow: Flow = Flow.none): ObjectDifference {
  const textsOf = ({ nodes }: Declared): Map<string, string> =>
    new Map(
      nodes
        .filter(isEnumDeclaration)
        .flatMap(({ members }) => members.map((one) => [one.name.getText(), one.getText()])),
    );
  const [old, now] = [textsOf(before), textsOf(after)];
  const members = [...new Set([...old.keys(), ...now.keys()])].flatMap((name) => {
    const whenAdded = flow & Flow.out ? "users may get it where they handle every member" : undefined;
    const reason = old.has(name) ? "it has another value" : whenAdded;
    return old.get(name) === now.get(name) ? [] : changeOf(name, old.get(name), now.get(name), reason);
  });
  const isErased = (after.flags & ~before.flags & SymbolFlags.ConstEnum) !== 0;
  return { own: isErased ? { breaks: "it is no object any more" } : undefined, members };
}
