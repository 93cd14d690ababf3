import { addTo } from "@rie/model";
import type { Declaration, Import, Outline, Scope } from "../syntax/parsed-file.ts";

export type Declared = Declaration & { readonly unit: Unit };

const none: readonly never[] = [];

/** One file's outline, ready for look-ups. It knows nothing of other files, so it lasts until its text changes. */
export class Unit {
  readonly file: string;
  readonly scopes: readonly Scope[];
  readonly declarations: readonly Declared[];
  readonly imports: readonly Import[];
  readonly facts: Outline["facts"];
  readonly #names: (Map<string, Declared[]> | undefined)[];

  /** Takes the outline over. */
  constructor({ file, scopes, declarations, imports, facts }: Outline) {
    this.file = file;
    this.scopes = scopes;
    this.imports = imports;
    this.facts = facts;
    this.#names = scopes.map(() => undefined);
    this.declarations = declarations.map((declaration) => Object.assign(declaration, { unit: this }));
    for (const declaration of this.declarations) {
      if (declaration.kind === "attachment") continue;
      const names = this.#names[declaration.scope] ?? new Map<string, Declared[]>();
      this.#names[declaration.scope] = names;
      addTo(names, declaration.name, declaration);
    }
  }

  /** In the order in which they were declared. */
  named(scope: number | undefined, name: string): readonly Declared[] {
    return itemAt(this.#names, scope)?.get(name) ?? none;
  }

  declaredIn(scope: number | undefined): Declared[] {
    const all: Declared[] = [];
    for (const namesakes of itemAt(this.#names, scope)?.values() ?? none) for (const one of namesakes) all.push(one);
    return all;
  }

  /** The declaration whose inside a scope is. */
  ownerOf(scope: number): Declared | undefined {
    return itemAt(this.declarations, this.scopes[scope]?.owner);
  }

  /** The innermost declaration around a scope that passes a test. */
  around(scope: number, test: (owner: Declared, inside: Scope) => boolean): Declared | undefined {
    for (let id: number | undefined = scope; id !== undefined; id = this.scopes[id]?.parent) {
      const owner = this.ownerOf(id);
      if (owner && test(owner, this.scopes[id] as Scope)) return owner;
    }
    return undefined;
  }

  /** The declaration that has the key, where a symbol is bound more than once. Nothing for a local. */
  symbolOf(declaration: Declared): Declared | undefined {
    if (declaration.key !== undefined) return declaration;
    return declaration.merges ? this.named(declaration.scope, declaration.name).find(({ key }) => key) : undefined;
  }
}

/** `items[position ?? -1]` would do, but a negative index is a property's name, which slows every access there. */
export function itemAt<T>(items: readonly T[], position: number | undefined): T | undefined {
  return position === undefined ? undefined : items[position];
}
