import ts from "@typescript/typescript6";
import { relativeTo } from "../repository/paths.ts";
import type { Name } from "../uses/names-in.ts";
import { useRole } from "../uses/use-role.ts";

export interface Method {
  readonly file: string;
  readonly owner: string;
  readonly name: string;
  /** The files with a call that the checker binds to this method alone. */
  readonly callers: Set<string>;
  /** The files that use it in any way: a call on a union, a value handed on, a destructuring. */
  readonly users: Set<string>;
  /** Its name alone does not tell which it is: it has a static twin, or its class a namesake in the file. */
  hasTwin: boolean;
}

/** The methods of named classes, and the files that call them. */
export class MethodCalls {
  /** By `file#Owner.name`, since each program has symbols of its own. */
  readonly methods = new Map<string, Method>();
  /** By a member's name, the files that call anything of that name: what a text search finds. */
  readonly namesakeCallers = new Map<string, Set<string>>();
  readonly #places = new Map<Method, string>();

  add(name: Name, symbols: readonly ts.Symbol[], root: string): void {
    const file = relativeTo(root, name.getSourceFile().fileName);
    if (ts.isMethodDeclaration(name.parent) && name.parent.name === name) this.#methodOf(name.parent, root);
    const isMember = ts.isPropertyAccessExpression(name.parent) ? name.parent.name === name : !ts.isIdentifier(name);
    const isCall = isMember && useRole(name) === "call";
    if (isCall)
      this.namesakeCallers.set(name.text, (this.namesakeCallers.get(name.text) ?? new Set<string>()).add(file));

    const declarations = symbols.flatMap((symbol) => symbol.declarations ?? []);
    const meant = new Set(declarations.map((declaration) => this.#methodOf(declaration, root)));
    for (const method of meant) {
      method?.users.add(file);
      if (isCall && meant.size === 1) method?.callers.add(file);
    }
  }

  #methodOf(node: ts.Node, root: string): Method | undefined {
    if (!ts.isMethodDeclaration(node) || !ts.isMemberName(node.name)) return undefined;
    const { parent } = node;
    if (!ts.isClassDeclaration(parent) || parent.name === undefined) return undefined;
    const [file, owner, name] = [relativeTo(root, node.getSourceFile().fileName), parent.name.text, node.name.text];
    const key = `${file}#${owner}.${name}`;
    const method = this.methods.get(key) ?? { file, owner, name, callers: new Set(), users: new Set(), hasTwin: false };
    this.methods.set(key, method);
    const place = `${parent.pos} ${ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static}`;
    if ((this.#places.get(method) ?? place) !== place) method.hasTwin = true;
    this.#places.set(method, place);
    return method;
  }
}
