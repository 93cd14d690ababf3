// Whether the values of a file are still the same when some of its code runs from another.
import { type StateUse, swappedTouch, type Touch, touchesAtLoad } from "@rie/model";
import { type CallExpression, SyntaxKind } from "typescript/ast";
import { actsAtLoad, readsAtLoad } from "../../load-order/lowering/load-effects.ts";
import { nodeAt } from "../../syntax/fixes/node-at.ts";
import { dottedName, type Parts, subtree, wrapped } from "../../syntax/nodes.ts";
import { useKind } from "../../syntax/walk/use-kind.ts";
import { type Declaration, type Module, type NameUse, statementAround, writtenStatements } from "./module.ts";
import type { Selection } from "./selection.ts";

const changingMethod = /^(?:push|pop|(?:un)?shift|splice|sort|reverse|set|add|delete|clear|use|on|register\w*)$/;
const changingCall = /^(?:Object|Reflect)\.(?:assign|set\w*|define\w+|freeze|seal)$/;

/** As a clause that follows "cannot move, because". */
export function stateFault(source: Module, selection: Selection): string | undefined {
  const { moved, names, inside, outside } = selection;
  const line = (at: number): string => `${source.file}:${source.syntax.lines.lineAt(at)}`;
  const write =
    outside.find(({ kind, name, isGlobal }) => kind === "write" && !isGlobal && names.has(name)) ??
    inside.find(({ kind, name, isGlobal }) => kind === "write" && !isGlobal && !names.has(name));
  if (write)
    return `${line(write.at)} assigns to ${write.name}, and an import cannot be assigned to. Move the two in one batch`;
  const reader = moved.findLast(({ node }) => readsAtLoad(node));
  const leaving = new Set(moved.map(({ statement }) => statement));
  const readsEnvironment = inside.some(({ name, isAtLoad }) => isAtLoad && name === "process");
  const prepares = (one: Parts): boolean =>
    (one.kind !== SyntaxKind.ClassDeclaration && actsAtLoad(one)) || (readsEnvironment && loadsEnvironment(one));
  const earlier =
    reader &&
    writtenStatements(source.tree).find((one) => one.end <= reader.start && !leaving.has(one) && prepares(one));
  if (earlier)
    return `its value is worked out after ${line(earlier.getStart())} has run, and would then come first. Make it a function first`;
  return swappedTouch(touchesIn(source, selection), (name) => source.declaring.has(name) && !names.has(name), line);
}

/**
 * Whether the old file goes on to change a moved value, so that it is complete only for those who load that file, or
 * takes its turn at another file's value after the moved code.
 */
export function isCompletedThere(source: Module, selection: Selection): boolean {
  const touches = touchesIn(source, selection);
  const shared = new Set(touches.flatMap(({ name, isMoved }) => (isMoved && !source.declaring.has(name) ? name : [])));
  return touches.some(
    ({ name, changes, isMoved }) => !isMoved && (shared.has(name) || (changes && selection.names.has(name))),
  );
}

/** As `const loaded = dotenv.config()` does. */
function loadsEnvironment(statement: Parts): boolean {
  if (statement.kind !== SyntaxKind.VariableStatement || !readsAtLoad(statement)) return false;
  return [...subtree(statement)].some(
    ({ kind, expression }) =>
      kind === SyntaxKind.CallExpression &&
      /^(?:config|load\w*Env\w*)$/.test((expression?.name ?? expression)?.text ?? ""),
  );
}

function touchesIn(source: Module, { moved }: Selection): Touch[] {
  return touchesAtLoad([...stateUsesIn(source, moved), ...(source.importedUses ?? [])]);
}

export function stateUsesIn({ tree, uses }: Module, moved: readonly Declaration[]): StateUse[] {
  const leaving = new Set(moved);
  const stateUse = ({ name, at, holder, kind, isAtLoad, isGlobal }: NameUse): StateUse => {
    const word = nodeAt(tree, at);
    const path = pathFrom(word);
    const calls = /^(?:call|new)$/.test(useKind(path));
    // Such a statement is there for what it does, so its callbacks run, and the methods that it calls change something.
    const isInAction = !holder && word !== tree && actsAtLoad(statementAround(word));
    const isMethod = calls && path !== wrapped(word);
    const call = path.parent as CallExpression;
    const changes =
      kind === "write" ||
      useKind(path) === "write" ||
      (isMethod && ((isInAction && !isGlobal) || changingMethod.test(path.name?.text ?? ""))) ||
      (call.arguments?.[0] === path && changingCall.test(dottedName(call.expression) ?? ""));
    return {
      name,
      at,
      within: holder?.names ?? [],
      isAtLoad: isAtLoad || isInAction,
      isMoved: holder !== undefined && leaving.has(holder),
      calls: calls || isInAction,
      // A class's own members are a part of its declaration.
      changes: changes && !holder?.names.includes(name) && !/^(?:exports|module)$/.test(name),
    };
  };
  return uses.filter(({ kind }) => kind === "value" || kind === "write").map(stateUse);
}

/** `a.b[c]`, given `a`. */
function pathFrom(word: Parts): Parts {
  let path = wrapped(word);
  const isAccess = ({ kind }: Parts): boolean =>
    kind === SyntaxKind.PropertyAccessExpression || kind === SyntaxKind.ElementAccessExpression;
  while (isAccess(path.parent) && path.parent.expression === path) path = wrapped(path.parent);
  return path;
}
