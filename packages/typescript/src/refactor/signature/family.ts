import {
  type Hazard,
  isRefusal,
  type ParameterChange,
  type Refusal,
  type SymbolFact,
  signatureHazard,
  type WorkingCopy,
} from "@rie/model";
import { isClassLikeDeclaration, SyntaxKind } from "typescript/ast";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { declarationsOf } from "../../syntax/editing/declarations-of.ts";
import { closest } from "../../syntax/fixes/node-at.ts";
import { assignedValue, isAssignment, type Parts, unwrap } from "../../syntax/nodes.ts";
import { textIn } from "../sources-matching.ts";
import { classRoles, isInjected } from "./class-roles.ts";
import { declarationRoles, givenRoles } from "./declaration-roles.ts";
import { servedAsBefore } from "./libraries.ts";
import { type NewList, newListOf, type Signature } from "./new-list.ts";
import { alias, type Role } from "./role.ts";
import { Search } from "./search.ts";
import { templateCall } from "./template-calls.ts";
import { unseenUses } from "./unseen-uses.ts";

/** All that has to agree on a function's parameters. */
export interface Family {
  readonly list: NewList;
  readonly signatures: readonly Declared[];
  readonly calls: readonly Call[];
  readonly hazards: readonly Hazard[];
  /** Where no type says whose member the name is, in files that do not import the function even indirectly. */
  readonly doubts: readonly Place[];
  /** The ways to the function that cannot follow, and need not. */
  readonly unchanged: readonly Place[];
}

interface Place {
  readonly file: string;
  readonly start: number;
}

export interface Declared {
  readonly file: string;
  readonly text: string;
  readonly node: Signature;
}

export interface Call {
  readonly file: string;
  readonly text: string;
  readonly start: number;
  readonly node: Parts;
  /** From the node's offsets to the file's. */
  readonly shift: number;
  /** The first arguments are not the function's. */
  readonly skip: number;
  /** Those of the attribute and the string that a template's call stands in. */
  readonly quotes: string;
  /** An override calls what it overrides, and passes its new parameters on. */
  readonly isForwarded: boolean;
}

export async function familyOf(
  service: LanguageService,
  copy: WorkingCopy,
  state: CompilerState,
  symbol: SymbolFact,
  parameters: readonly ParameterChange[],
): Promise<Family | Refusal> {
  const nodes = declarationsOf(await service.parse(symbol.file, textIn(state, symbol.file)), symbol.key).map((node) =>
    node.kind === SyntaxKind.Constructor ? node.parent : node,
  );
  const first = [...new Set(nodes)].flatMap(startingRoles);
  const own = first.flatMap(({ is, node }) => (is === "signature" ? (node as Signature) : []));
  if (own.length === 0) {
    const cause = symbol.kind === "class" ? "has no constructor of its own" : "does not declare parameters of its own";
    return { refused: `${symbol.key} ${cause}. Name the function that does, or use replace_text.` };
  }
  const list = await newListOf(service, symbol, own, parameters);
  if (isRefusal(list)) return list;
  const search = new Search(service, copy, state, symbol, list);
  await search.follow(symbol.file, first);
  const fault = await search.fault();
  if (fault) return { refused: fault };

  const found = search.roles();
  const signatures = new Map<Parts, Declared>();
  for (const { file, is, node } of found)
    if (is === "signature") signatures.set(node, { file, text: textIn(state, file), node: node as Signature });
  const calls = new Map<Parts, Call>();
  const unseen = await unseenUses(service, copy, state, { symbol, list, search });
  const hazards: Hazard[] = [...search.hazards, ...unseen.hazards];
  const injects = nodes.some(isInjected);
  const values = found.filter((role) => role.is === "hazard" && role.code === "passed-as-value");
  const served = new Set(injects ? [] : await servedAsBefore(service, state, values, list));
  for (const role of found.filter((one) => !served.has(one))) {
    const { file, node } = role;
    const start = node.getStart();
    if (role.is === "hazard" && !(injects && role.code === "passed-as-value"))
      hazards.push(signatureHazard(role.code, file, start));
    if (role.is !== "call") continue;
    const isForwarded = callsSuper(node) && closest(node, (outer) => signatures.has(outer)) !== undefined;
    calls.set(node, {
      file,
      text: search.textOf(file),
      start,
      node,
      shift: 0,
      skip: role.skip,
      quotes: "",
      isForwarded,
    });
  }
  for (const mention of search.inTemplates()) {
    const call = await templateCall(service, search.textOf(mention.file), mention);
    if (call) calls.set(call.node, call);
    else hazards.push(signatureHazard("passed-as-value", mention.file, mention.start));
  }
  const distinct = [...new Map(hazards.map((one) => [`${one.start}:${one.file}`, one])).values()];
  return {
    list,
    signatures: [...signatures.values()],
    calls: [...calls.values()],
    hazards: distinct,
    doubts: unseen.doubts,
    unchanged: [...unseen.unchanged, ...[...served].map(({ file, node }) => ({ file, start: node.getStart() }))],
  };
}

function startingRoles(node: Parts): Role[] {
  if (isAssignment(node) || node.kind === SyntaxKind.ExportAssignment)
    return [...givenRoles(assignedValue(node)), ...(isAssignment(node) ? givenRoles(node.left) : exported(node))];
  if (node.name) return [...alias(node.name, { isKey: true }), ...declarationRoles(node.name, true)];
  const inner: Role[] = isClassLikeDeclaration(node) ? classRoles(node) : [{ is: "signature", node }];
  if (node.kind === SyntaxKind.ClassExpression) return [...inner, ...alias(node.parent.name)];
  return node.kind === SyntaxKind.FunctionDeclaration || isClassLikeDeclaration(node)
    ? [...inner, ...exported(node)]
    : [];
}

function exported(node: Parts): Role[] {
  return [{ is: "default-export", node }];
}

function callsSuper({ expression }: Parts): boolean {
  return unwrap(expression)?.expression?.kind === SyntaxKind.SuperKeyword;
}
