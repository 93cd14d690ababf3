import type { Node } from "typescript/ast";
import type { Binding } from "../file-syntax.ts";
import type { SymbolDraft } from "./symbol-table.ts";

/** A name can mean a value, a type and a namespace at once, and each meaning is looked up apart. */
export const Meaning = { value: 1, type: 2, namespace: 4, any: 7 } as const;

export type Entity =
  | { readonly kind: "symbol"; readonly symbol: SymbolDraft }
  | { readonly kind: "import"; readonly binding: Binding }
  | { readonly kind: "local"; readonly declaration: Node };

interface Entry {
  readonly meaning: number;
  readonly entity: Entity;
  readonly next: Entry | undefined;
}

/** `var` declarations rise to the nearest `function` scope. `exports` is shared by the blocks of one namespace. */
type ScopeKind = "block" | "function" | "exports";

export class Scope {
  readonly parent: Scope | undefined;
  readonly kind: ScopeKind;
  #names: Map<string, Entry> | undefined;

  constructor(parent: Scope | undefined, kind: ScopeKind = "block", sharedWith?: Scope) {
    this.parent = parent;
    this.kind = kind;
    if (sharedWith) this.#names = sharedWith.#names ??= new Map();
  }

  declare(name: string, meaning: number, entity: Entity): void {
    this.#names ??= new Map();
    this.#names.set(name, { meaning, entity, next: this.#names.get(name) });
  }

  /** A declaration of this very scope. A local one wins over an import of the same name. */
  own(name: string, meaning: number): Entity | undefined {
    let imported: Entity | undefined;
    for (let entry = this.#names?.get(name); entry; entry = entry.next) {
      if (!(entry.meaning & meaning)) continue;
      if (entry.entity.kind !== "import") return entry.entity;
      imported = entry.entity;
    }
    return imported;
  }

  lookup(name: string, meaning: number): Entity | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      const entity = scope.own(name, meaning);
      if (entity) return entity;
    }
    return undefined;
  }

  nearest(kind: ScopeKind): Scope | undefined {
    let scope: Scope | undefined = this;
    while (scope && scope.kind !== kind) scope = scope.parent;
    return scope;
  }
}
