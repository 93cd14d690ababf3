import { builtin, type Expression, headOf, instance, operation, unknown } from "../../syntax/expression.ts";
import type { Declaration, Parameter, Range } from "../../syntax/parsed-file.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { parametersOf, readExpression, readType } from "./expressions.ts";
import { flowOf, inside, type Walk } from "./walk.ts";

/** A function or a class, with its decorators. */
export function readDefinition(walk: Walk, whole: Node): void {
  const { file } = walk;
  const node = child(whole, "definition") ?? whole;
  const [name, body] = [child(node, "name"), child(node, "body")];
  if (!name) return;
  const decorators = whole.children.filter(({ type }) => type === "decorator").map((one) => namedChildren(one)[0]);
  const names = decorators.map((one) => file.textOf(child(one, "function") ?? one));
  const marks = names.map((name) => `@${name.replace(/.*\./s, "")}`);
  // The last name of each, which for `metaclass=abc.ABCMeta` is `ABCMeta`.
  const bases = namedChildren(child(node, "superclasses")).map((base) =>
    file
      .textOf(base)
      .replace(/[[(].*/s, "")
      .replace(/.*[.=]\s*/s, ""),
  );
  const owner = file.holder;
  const head = node.children.findLast((part) => part !== body) ?? name;
  const declaration = file.declare(name, kindOf(node, file.textOf(name), owner, marks), {
    ...flowOf(walk, whole.end),
    span: { start: whole.start, end: endOfCode(whole, file.text) },
    signature: file.line(node.start, head.end),
    ...(names.length + bases.length > 0 && { heading: { decorators: names, bases } }),
    doc: docstringOf(body),
    static: marks.includes("@staticmethod") || marks.includes("@classmethod"),
    marks,
  });
  walk.symbols.add(`${file.scope} ${declaration.name}`);
  file.within(declaration, () => {
    const applied = decorators.map((decorator) => {
      const value = readExpression(walk, decorator);
      if (!/\.(?:setter|getter|deleter)$/.test(file.textOf(decorator))) file.call(value, [unknown]);
      return value;
    });
    withTypeParameters(walk, declaration, child(node, "type_parameters"), () =>
      node.type === "class_definition"
        ? readClass(walk, node, declaration)
        : readFunction(walk, node, declaration, owner),
    );
    if (declaration.type && declaration.kind !== "accessor" && applied.length > 0)
      declaration.type = { kind: "meta", of: applied.reduce(decorate, instance(declaration.type)) };
  });
}

/** `type A[T] = …` */
export function readAlias(walk: Walk, node: Node): void {
  const { file } = walk;
  const [left, right] = namedChildren(node);
  const head = left?.children[0];
  const name = head?.type === "generic_type" ? head.children[0] : head;
  if (!name || !right) return;
  const { start, end } = node;
  const alias = file.declare(name, "type", {
    ...flowOf(walk, end),
    span: { start, end },
    signature: file.line(start, end),
  });
  file.within(alias, () =>
    withTypeParameters(walk, alias, childOfType(head, "type_parameter"), () => {
      alias.value = readType(walk, right);
    }),
  );
}

export function docstringOf(body: Node | undefined): Range | undefined {
  const [first] = namedChildren(body);
  const text = first?.type === "expression_statement" ? first.children[0] : first;
  return text?.type === "string" ? { start: text.start, end: text.end } : undefined;
}

function decorate(result: Expression, decorator: Expression): Expression {
  return decorator.kind === "call"
    ? operation("decorated factory", result, decorator.callee)
    : operation("decorated", result, decorator);
}

function kindOf(node: Node, name: string, owner: Declaration | undefined, marks: string[]): Declaration["kind"] {
  if (node.type === "class_definition") return "class";
  if (!owner) return "function";
  if (marks.some((mark) => /^@(?:\w*property|setter|getter|deleter)$/.test(mark))) return "accessor";
  return name === "__init__" ? "constructor" : "method";
}

function readClass(walk: Walk, node: Node, declaration: Declaration): void {
  const { file } = walk;
  const bases: Expression[] = [];
  for (const base of namedChildren(child(node, "superclasses"))) {
    if (base.type === "keyword_argument") readExpression(walk, base);
    else bases.push(file.base(readType(walk, base), "extends"));
  }
  declaration.bases = bases;
  const generic = bases.find((base) => ["Generic", "Protocol"].includes(headOf(base)?.name ?? ""));
  if (generic?.kind === "apply") declaration.typeParameters = generic.args;
  file.inScope("type", declaration, () => walk.block({ ...inside(walk), self: undefined }, child(node, "body")));
}

/** Annotations and defaults belong to the scope around the function. */
function readFunction(walk: Walk, node: Node, declaration: Declaration, owner: Declaration | undefined): void {
  const { file } = walk;
  const parameters = parametersOf(walk, child(node, "parameters"));
  const annotation = child(node, "return_type");
  const [first] = owner && !declaration.marks?.includes("@staticmethod") ? parameters : [];
  const receiver = first?.rest ? undefined : first;
  const written = annotation && readType(walk, annotation, "return");
  // `def copy(self: T) -> T` is the older way to write `Self`.
  const own = receiver?.type?.kind === "meta" ? receiver.type.of : receiver?.type;
  const isSelf = own?.kind === "name" && written?.kind === "name" && own.name === written.name;
  const result: Expression | undefined = isSelf ? { kind: "self", scope: file.scope } : written;
  const isCoroutine = childOfType(node, "async") && !/^["']?(?:\w+\.)*Async[IG]/.test(file.textOf(annotation));
  declaration.type = result && isCoroutine ? builtin("Awaitable", result) : result;
  declaration.parameters = parameters
    .filter((parameter) => parameter !== receiver)
    .map(({ node, ...form }): Parameter => ({ name: file.textOf(node), ...form }));
  file.inScope("function", declaration, () => {
    for (const parameter of parameters) {
      const { node: name, type } = parameter;
      const local = file.declare(name, "variable", { from: name.end, type, value: unknown });
      if (parameter !== receiver) continue;
      const self: Expression = { kind: "self", scope: file.scope };
      const isOfClass = declaration.static || /^__(?:new|init_subclass|class_getitem)__$/.test(declaration.name);
      if (isSelf || !local.type) local.type = isOfClass ? { kind: "meta", of: self } : self;
    }
    const hidesSelf = parameters.some(({ node }) => file.textOf(node) === walk.self?.name);
    const outerSelf = hidesSelf ? undefined : walk.self;
    const self = receiver && owner ? { name: file.textOf(receiver.node), type: owner } : outerSelf;
    walk.block({ ...inside(walk), self, load: walk.load === "erased" ? "erased" : "lazy" }, child(node, "body"));
  });
}

function withTypeParameters(walk: Walk, owner: Declaration, list: Node | undefined, read: () => void): void {
  const { file } = walk;
  if (!list) {
    read();
    return;
  }
  file.inScope("block", undefined, () => {
    owner.typeParameters = namedChildren(list).map(({ children: [one] }) => {
      const [name, bound] = one?.type === "constrained_type" ? namedChildren(one) : [namedChildren(one)[0] ?? one];
      const bases = bound ? [readType(walk, bound)] : [];
      return name ? file.pointer(file.declare(name, "type", { isTypeParameter: true, bases })) : unknown;
    });
    read();
  });
}

/** The grammar counts the comments after a block's last statement to the block. */
function endOfCode(node: Node, text: string): number {
  const last = node.children.at(-1);
  const holdsBlock = /^block$|_definition$|^(?:if|for|while|try|with|match)_statement$|_clause$/.test(node.type);
  return last && holdsBlock && last.end > last.start ? endOfCode(last, text) : node.end;
}
