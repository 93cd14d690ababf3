import { groupBy } from "@rie/model";
import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import type { Mapping } from "../../components/mapping.ts";
import { publicCode } from "../../components/public-code.ts";
import { componentOf } from "../../components/scripts-tree.ts";
import { dottedName, isAssignment, type Parts } from "../nodes.ts";
import { reachOf } from "../reach.ts";
import { everyExport, exportPrefix, globalScope, shapesOf } from "./shapes-of.ts";
import { declaresTypes, emptyShape, type InferredBody, type Shape, trace } from "./trace.ts";

/** What an edit changed for other files: some exports (maybe none), all of them, or global declarations. */
export type ShapeChange = ReadonlySet<string> | "all" | "global";

export function isEmpty(change: ShapeChange): boolean {
  return typeof change !== "string" && change.size === 0;
}

export interface ShapeComparison {
  /** Functions whose bodies changed. Only the checker can say whether their inferred return types did. */
  readonly questions: readonly ShapeQuestion[];
  /** The change, given the questions whose types turned out to differ. */
  conclude(different: readonly ShapeQuestion[]): ShapeChange;
}

export interface ShapeQuestion {
  readonly name: string;
  readonly before: Node;
  readonly after: Node;
  /** Whether the bodies differ only in statements that hand on no value, such as logging. */
  readonly sameValues: boolean;
}

/** Compares two versions of a file by what other files can see of them. */
export function compareShapes(beforeTree: SourceFile, afterTree: SourceFile): ShapeComparison {
  const [was, is] = [beforeTree, afterTree].map((tree) => componentOf(tree)?.mapping);
  if (was && is) return compareComponents(was, is);
  const before = shapesOf(beforeTree);
  const after = shapesOf(afterTree);
  const names = [...new Set([...before.keys(), ...after.keys()])];
  const cameOrWent = names.filter((name) => before.has(name) !== after.has(name));
  const changed = new Set(cameOrWent);
  const questions: ShapeQuestion[] = [];
  for (const [name, old] of before) {
    const now = after.get(name);
    if (!now) continue;
    if (old.tokens.join(" ") !== now.tokens.join(" ") || old.inferred.length !== now.inferred.length) {
      changed.add(name);
      continue;
    }
    for (const question of editedBodies(name, old, now, cameOrWent)) {
      // A local type prints as its name, whatever becomes of its members.
      if (!question.sameValues && [question.before, question.after].some(declaresTypes)) changed.add(name);
      else questions.push(question);
    }
  }

  const conclude = (different: readonly ShapeQuestion[]): ShapeChange => {
    const affected = new Set([...changed, ...different.map(({ name }) => name)]);
    const isNewOrGone = new Set(cameOrWent);
    const uses = [...before, ...after].flatMap(([user, { mentions, inferred }]) => {
      // The questions cover what a new or removed name does to a body.
      const inBodies = inferred.flatMap((body) => [...body.mentions].filter((name) => !isNewOrGone.has(name)));
      return [...mentions, ...inBodies].map((name) => ({ name, user }));
    });
    const usesOf = groupBy(uses, ({ name }) => name);
    for (const name of affected) for (const { user } of usesOf.get(name) ?? []) affected.add(user);
    return changeOf(affected);
  };
  return { questions, conclude };
}

/** A body also counts as edited when a name in it has come to mean something else. */
function editedBodies(name: string, old: Shape, now: Shape, cameOrWent: readonly string[]): ShapeQuestion[] {
  return old.inferred.flatMap((body, index) => {
    const next = now.inferred[index] as InferredBody;
    const rebound = cameOrWent.some((other) => next.mentions.has(other) && body.mentions.has(other));
    if (body.tokens === next.tokens && !rebound) return [];
    const sameValues = !rebound && valueTokens(body) === valueTokens(next);
    return { name, before: body.node, after: next.node, sameValues };
  });
}

/** What a component shows to others follows from its template too. Globals are rare there, and any edit may change them. */
function compareComponents(before: Mapping, after: Mapping): ShapeComparison {
  if (reachOf(after.tree.fileName, after.text) !== "module") return { questions: [], conclude: () => "global" };
  const isSame = publicCode(before).text === publicCode(after).text;
  return { questions: [], conclude: () => (isSame ? new Set() : "all") };
}

/** What some names of `shapesOf` are to other files. */
export function changeOf(affected: ReadonlySet<string>): ShapeChange {
  if (affected.has(globalScope)) return "global";
  if (affected.has(everyExport)) return "all";
  const exports = [...affected].filter((name) => name.startsWith(exportPrefix));
  return new Set(exports.map((name) => name.slice(exportPrefix.length)));
}

/** A body without the statements whose values go nowhere: logging, and variables that nothing reads. */
function valueTokens({ node, tokens }: InferredBody): string {
  const isUnread = ({ name }: Parts): boolean =>
    name?.kind === SyntaxKind.Identifier && tokens.split(JSON.stringify(name.text)).length === 2;
  const isInert = (statement: Parts): boolean => {
    if (statement.kind === SyntaxKind.VariableStatement) {
      return (
        statement as Parts & { declarationList: { declarations: readonly Parts[] } }
      ).declarationList.declarations.every(isUnread);
    }
    const value = statement.kind === SyntaxKind.ExpressionStatement ? statement.expression : undefined;
    // Any other call may assert a type, never return, or decide the type of a list that began empty.
    if (value?.kind === SyntaxKind.CallExpression)
      return dottedName(value.expression as Parts)?.startsWith("console.") === true;
    return value !== undefined && !isAssignment(value) && (value as Node).kind !== SyntaxKind.YieldExpression;
  };
  const shape = emptyShape();
  trace(node.body as Parts, shape, isInert);
  return shape.tokens.join(" ");
}
