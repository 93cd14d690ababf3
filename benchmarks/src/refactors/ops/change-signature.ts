import ts from "@typescript/typescript6";
import type { Edit, Seeding, Use } from "./define-seeding.ts";
import { nodesIn } from "./nodes.ts";

type Parameters = Extract<Edit, { op: "change_signature" }>["parameters"];

/** In turn, a function gets a first parameter, has two swapped, gets an optional last one, or loses one that it never reads. */
export const changeSignature: Seeding = (sources, { number }) => {
  const functions = nodesIn(sources).flatMap(({ file, node }) => {
    const key = ts.isFunctionLike(node) && "body" in node && node.body ? keyOf(node) : undefined;
    return key ? { symbol: `${file}#${key}`, node: node as ts.FunctionLikeDeclaration } : [];
  });
  const names = functions.map(({ node }) => node.name?.getText());
  const usesOf = (turn: number): Use[] =>
    functions.flatMap(({ symbol, node }) => {
      // An override may read what this one does not.
      if (turn === 3 && node.name && names.filter((name) => name === node.name?.getText()).length > 1) return [];
      const parameters = changed(node, turn, `_seeded${number}`);
      return parameters ? { target: symbol, edit: { op: "change_signature", symbol, parameters } } : [];
    });
  const uses = usesOf(number % 4);
  return uses.length > 0 ? uses : usesOf(0);
};

/** Of a top-level function, or a method or constructor of a top-level class. JSX fixes the parameters of a component. */
function keyOf(node: ts.SignatureDeclaration): string | undefined {
  const { parent } = node;
  if (ts.isClassDeclaration(parent) && ts.isSourceFile(parent.parent) && parent.name) {
    if (ts.isConstructorDeclaration(node)) return `${parent.name.text}.constructor`;
    return ts.isMethodDeclaration(node) && ts.isMemberName(node.name)
      ? `${parent.name.text}.${node.name.text}`
      : undefined;
  }
  const [holder, statement] = ts.isVariableDeclaration(parent) ? [parent, parent.parent.parent] : [node, node];
  const name = ts.isSourceFile(statement.parent) ? holder.name?.getText() : undefined;
  return /^[A-Z]/.test(name ?? "") && node.getSourceFile().fileName.endsWith("x") ? undefined : name;
}

function changed(node: ts.FunctionLikeDeclaration, turn: number, name: string): Parameters | undefined {
  const own = node.parameters.filter((one) => one.name.getText() !== "this");
  const kept: Parameters = own.map((one) => ({ keep: one.name.getText() }));
  const plain = own.filter((one) => !one.dotDotDotToken).length;
  // Where a framework finds the arguments, a person declares a new parameter as its neighbours are declared.
  const isInjected = ts.isConstructorDeclaration(node) && ts.getDecorators(node.parent) !== undefined;
  const model = own.find((one) => isInjected || ts.getDecorators(one));
  const decorators = (model && ts.getDecorators(model))?.map((one) => `${one.getText()} `).join("") ?? "";
  const like = (mark: string): Parameters[number] | undefined =>
    model?.type && { add: `${decorators}${name}${mark}: ${model.type.getText()}`, value: "undefined as never" };
  if (turn === 0) return [like("") ?? { add: `${name}: number`, value: "0" }, ...kept];
  if (turn === 1) return plain > 1 ? [...kept.slice(0, 2).reverse(), ...kept.slice(2)] : undefined;
  if (turn === 2) return kept.toSpliced(plain, 0, like("?") ?? { add: `${name}: string = ""`, value: '"seeded"' });
  const words = node.getText().split(/[^\w$]+/);
  const unread = own.findIndex(
    (one) => !one.modifiers && words.filter((word) => word === one.name.getText()).length === 1,
  );
  return unread < 0 ? undefined : kept.toSpliced(unread, 1);
}
