import { child, childOfType, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";
import { readFunction, readMethod, readTypeDeclaration } from "./declarations.ts";
import { realigned } from "./groups.ts";
import { readAssignment, readVariables, readWritten } from "./variables.ts";
import { declareLocal, noteConversion, type Walk } from "./walk.ts";

export function readStatement(walk: Walk, node: Node | undefined): void {
  if (!node) return;
  const read = readers[node.type];
  if (read) read(walk, node);
  else if (/_statement$|_list$|^for_clause$|^ERROR$/.test(node.type)) readParts(walk, node);
  else walk.value(node);
}

const readers: Readonly<Record<string, (walk: Walk, node: Node) => void>> = {
  function_declaration: (walk, node) => readFunction(walk, node),
  method_declaration: readMethod,
  type_declaration: readTypeDeclaration,
  var_declaration: readGroup,
  const_declaration: readGroup,
  short_var_declaration: readAssignment,
  assignment_statement: readAssignment,
  range_clause: readAssignment,
  receive_statement: readAssignment,
  return_statement: readReturn,
  inc_statement: readStep,
  dec_statement: readStep,
  block: readScoped,
  if_statement: readScoped,
  for_statement: readScoped,
  expression_switch_statement: readScoped,
  expression_case: readScoped,
  default_case: readScoped,
  communication_case: readScoped,
  type_switch_statement: readTypeSwitch,
};

function readGroup(walk: Walk, node: Node): void {
  readVariables(walk, realigned(walk.file, node));
}

function readParts(walk: Walk, node: Node): void {
  for (const part of node.children) if (part.named) readStatement(walk, part);
}

function readScoped(walk: Walk, node: Node): void {
  walk.file.inScope("block", undefined, () => readParts(walk, node));
}

function readReturn(walk: Walk, node: Node): void {
  const given = namedChildren(childOfType(node, "expression_list"));
  const types = given.length === walk.results?.length ? walk.results : [];
  for (const [position, one] of given.entries()) noteConversion(walk, one, types[position], walk.value(one));
}

function readStep(walk: Walk, node: Node): void {
  readWritten(walk, namedChildren(node)[0]);
}

/** Each clause has a variable of its own: of the clause's type if it names one, and else of the value's. */
function readTypeSwitch(walk: Walk, node: Node): void {
  const { file } = walk;
  const [alias] = namedChildren(child(node, "alias"));
  file.inScope("block", undefined, () => {
    readStatement(walk, child(node, "initializer"));
    const value = walk.value(child(node, "value"));
    for (const clause of node.children.filter(({ type }) => type.endsWith("_case"))) {
      const written = childrenIn(clause, "type");
      const [type, other] = written.map((one) => walk.type(one));
      const isNarrowed = type && !other && file.textOf(written[0]) !== "nil";
      file.inScope("block", undefined, () => {
        if (alias) declareLocal(walk, alias, isNarrowed ? { type } : { value });
        readStatement(walk, childOfType(clause, "statement_list"));
      });
    }
  });
}
