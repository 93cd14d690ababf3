import { headOf, instance, operation } from "../../syntax/expression.ts";
import { child, childOfType, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";
import { bind, readAssignment } from "./bindings.ts";
import { readAlias, readDefinition } from "./definitions.ts";
import { readExpression } from "./expressions.ts";
import { readImport } from "./imports.ts";
import { readMatch } from "./match.ts";
import { knowing, type Narrowing, readCondition } from "./narrowing.ts";
import { awaited, enters, iterates } from "./protocols.ts";
import type { Walk } from "./walk.ts";

/** Code that expects one of these may misuse a name on purpose. */
const misuseError = /\b(?:Type|Name|Attribute)Error\b/;
const importError = /\b(?:ImportError|ModuleNotFoundError|(?:Base)?Exception)\b/;

export function readBlock(walk: Walk, block: Node | undefined): void {
  let here = walk;
  for (const statement of namedChildren(block)) {
    // A loop may bind a name after a use and come round to it.
    if (/^(?:for|while)_statement$/.test(statement.type)) here = knowing(here, [], statement);
    let learnt: readonly Narrowing[] = [];
    if (statement.type === "if_statement") learnt = readIf(here, statement);
    else if (statement.type === "assert_statement") learnt = readAssertion(here, statement);
    else readStatement(here, statement);
    here = knowing(knowing(here, [], statement), learnt);
  }
}

function readAssertion(walk: Walk, node: Node): readonly Narrowing[] {
  const [test, message] = namedChildren(node);
  const { whenTrue } = readCondition(walk, test, readExpression);
  readExpression(walk, message);
  return whenTrue;
}

function readStatement(walk: Walk, node: Node): void {
  const { file } = walk;
  switch (node.type) {
    case "import_statement":
    case "import_from_statement":
      readImport(walk, node);
      break;
    case "future_import_statement":
      break;
    case "decorated_definition":
    case "function_definition":
    case "class_definition":
      readDefinition(walk, node);
      break;
    case "type_alias_statement":
      readAlias(walk, node);
      break;
    case "assignment":
    case "augmented_assignment":
      readAssignment(walk, node);
      break;
    case "global_statement":
    case "nonlocal_statement":
      for (const name of namedChildren(node)) {
        const scope = node.type === "global_statement" ? 0 : enclosingFunction(walk);
        const use = Object.assign(file.name(name, "write"), { scope });
        walk.outer.set(use.name, scope);
      }
      break;
    case "for_statement":
    case "while_statement":
      readLoop(walk, node);
      break;
    case "try_statement":
      readTry(walk, node);
      break;
    case "except_clause":
      readClause({ ...knowing(walk, [], node), until: node.end }, node);
      break;
    case "with_statement":
      readWith(walk, node);
      break;
    case "raise_statement":
      readRaise(walk, node);
      break;
    case "match_statement":
      readMatch(walk, node);
      break;
    case "block":
      readBlock({ ...walk, until: node.end }, node);
      break;
    default:
      if (/_(?:statement|clause)$|^ERROR$/.test(node.type)) readBlock(walk, node);
      else readExpression(walk, node);
  }
}

/** What only Python 2 would run need not fit. A branch for any later version still has to. */
const onlyPython2 = /^(?:\w+\.)?(?:PY2|version_info(?:\[0\]|\.major)?\s*(?:==\s*2|<\s*(?:3|\(3,\s*0?\))))$/;
const anyPython3 = /^(?:\w+\.)?(?:PY3|version_info(?:\[0\]|\.major)?\s*[>=]=\s*(?:3|\(3,\s*0?\)))$/;

/** Returns what is known after it: that the conditions of the first branches failed, if these leave the block. */
function readIf(walk: Walk, node: Node): readonly Narrowing[] {
  let rest = walk;
  let allLeave = true;
  let isPython2 = false;
  const learnt: Narrowing[] = [];
  for (const branch of [node, ...childrenIn(node, "alternative")]) {
    const condition = child(branch, "condition");
    const test = walk.file.textOf(condition);
    const { whenTrue, whenFalse } = readCondition(rest, condition, readExpression);
    rest = knowing(rest, [], condition);
    // What only runs as a script does not run when the module is imported.
    const isMain = walk.scope === 0 && /^__name__\s*==\s*["']__main__["']$/.test(test);
    if (isMain) walk.file.facts.main = [];
    const isErased = /^\(?(?:\w+\.)?TYPE_CHECKING\)?(?:\s+and\s(?!.*\bor\b).*)?$/s.test(test);
    const body = child(branch, "consequence") ?? child(branch, "body");
    const loadIfRun = isMain ? "lazy" : rest.load;
    const until = branch === node ? body?.end : branch.end;
    walk.file.unsure(isPython2 || onlyPython2.test(test), () =>
      readBlock({ ...knowing(rest, whenTrue), until, load: isErased ? "erased" : loadIfRun }, body),
    );
    isPython2 ||= anyPython3.test(test);
    const load = /^not\s+(?:\w+\.)?TYPE_CHECKING$/.test(test) ? "erased" : rest.load;
    rest = { ...knowing(rest, whenFalse), until: node.end, load };
    allLeave &&= /^(?:return|raise|continue|break)_statement$/.test(namedChildren(body).at(-1)?.type ?? "");
    if (allLeave) learnt.push(...whenFalse);
  }
  return knowing({ ...walk, narrowings: [] }, learnt, node).narrowings;
}

function readWith(walk: Walk, node: Node): void {
  const clause = childOfType(node, "with_clause");
  for (const item of namedChildren(clause)) {
    const [written] = namedChildren(item);
    // The grammar reads `with (a as b):` as one expression in brackets.
    const part = written?.type === "parenthesized_expression" ? namedChildren(written)[0] : written;
    const alias = part?.type === "as_pattern" ? child(part, "alias") : undefined;
    const manager = readExpression(walk, alias ? part?.children[0] : part);
    enters(walk, node, item, manager);
    if (alias) bind(walk, alias.children[0] ?? alias, operation(awaited(node, "enter"), manager), item.end);
  }
  // The code after it runs though the body has stopped half way.
  const mayStop = /\b(?:suppress|raises|assertRaises\w*)\(/.test(walk.file.textOf(clause));
  const inner = { ...knowing(walk, [], clause), until: mayStop ? node.end : walk.until };
  const isExpected = mayStop && misuseError.test(walk.file.textOf(clause));
  const isGuarded = mayStop && importError.test(walk.file.textOf(clause));
  walk.file.unsure(isExpected, () => readBlock(isGuarded ? { ...inner, isGuarded } : inner, child(node, "body")));
}

function readLoop(walk: Walk, node: Node): void {
  const body = child(node, "body");
  const inner = { ...walk, until: body?.end, loops: [...(walk.loops ?? []), child(node, "right")?.end ?? node.start] };
  const source = child(node, "right");
  if (source) {
    const iterable = readExpression(walk, source);
    iterates(walk, node, iterable);
    bind(inner, child(node, "left"), operation(awaited(node, "element"), iterable), source.end);
  }
  readBlock(knowing(inner, readCondition(inner, child(node, "condition"), readExpression).whenTrue), body);
  readBlock(walk, child(node, "alternative"));
}

/** `raise Fault` creates one, as `raise Fault()` does. By convention a capitalised name is a class. */
function readRaise(walk: Walk, node: Node): void {
  for (const part of namedChildren(node)) {
    const raised = readExpression(walk, part);
    if (/^_*[A-Z]\w*[a-z]/.test(headOf(raised)?.name ?? "")) walk.file.call(raised, []);
  }
}

/** `except A as b`. */
function readClause(walk: Walk, node: Node): void {
  for (const part of namedChildren(node)) {
    if (part.type !== "as_pattern") {
      readStatement(walk, part);
      continue;
    }
    const source = part.children[0];
    const types = source?.type === "tuple" ? namedChildren(source) : [source];
    const value = instance({ kind: "either", options: types.map((type) => readExpression(walk, type)) });
    const alias = child(part, "alias");
    bind(walk, alias?.children[0] ?? alias, value, part.end);
  }
}

function enclosingFunction({ file: { scopes }, scope }: Walk): number {
  let id = scopes[scope]?.parent ?? 0;
  while (id > 0 && scopes[id]?.kind !== "function") id = scopes[id]?.parent ?? 0;
  return id;
}

function readTry(walk: Walk, node: Node): void {
  const takesImportError = (clause: Node): boolean =>
    clause.type === "except_clause" &&
    (/^except\s*:/.test(walk.file.textOf(clause)) || importError.test(walk.file.textOf(clause).replace(/:.*/s, "")));
  const guarded = node.children.some(takesImportError) ? { ...walk, isGuarded: true } : walk;
  const isExpected = node.children.some(
    (clause) => clause.type === "except_clause" && misuseError.test(walk.file.textOf(namedChildren(clause)[0])),
  );
  let here = walk;
  for (const part of namedChildren(node)) {
    const isBody = part.type === "block";
    walk.file.unsure(isBody && isExpected, () => readStatement(isBody ? guarded : here, part));
    here = knowing(here, [], part);
  }
}
