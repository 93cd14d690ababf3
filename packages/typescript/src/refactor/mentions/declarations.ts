import { type Declaration, getNameOfDeclaration, type Node, SyntaxKind } from "typescript/ast";
import { type Checker, type Symbol as CompilerSymbol, type NodeHandle, SymbolFlags, type Type } from "typescript/async";
import { autoImportedName } from "../../components/auto-imports.ts";
import { nameBehind } from "../../components/generated-names.ts";
import { mappingOf } from "../../components/mapping.ts";
import { memo } from "../../resolve/memo.ts";
import type { ProgramView } from "../../resolve/program-view.ts";
import { armsOf } from "../../resolve/types.ts";
import { closest } from "../../syntax/fixes/node-at.ts";
import { hasFunctionBody } from "../../syntax/nodes.ts";
import { ownersIn } from "./key-owners.ts";
import { type Named, specifierKinds } from "./word-syntax.ts";

/** `offset:file` in the repository, and `outside index:path` elsewhere. It is the same in every program. */
export type DeclarationId = string;

/** Finds the declarations of symbols, and of the members of types, in one program. */
export class Declarations {
  readonly #view: ProgramView;
  readonly #checker: Checker;
  readonly #known = new Map<string, Promise<DeclarationId[]>>();

  constructor(view: ProgramView) {
    this.#view = view;
    this.#checker = view.project.checker;
  }

  async memberAt(node: Node, name: string): Promise<DeclarationId[]> {
    return this.memberIn([await this.#checker.getTypeAtLocation(node)], name);
  }

  async memberIn(types: readonly Type[], name: string): Promise<DeclarationId[]> {
    return this.memberOf((await Promise.all(types.map((type) => this.partsOf(type)))).flat(), name);
  }

  async partsOf(type: Type): Promise<readonly Type[]> {
    const bound = type.isTypeParameter() ? ((await this.#checker.getBaseConstraintOfType(type)) ?? type) : type;
    return armsOf(bound);
  }

  async memberOf(types: readonly Type[], name: string): Promise<DeclarationId[]> {
    const memberOf = async (type: Type): Promise<DeclarationId[]> => {
      const member = await this.#checker.getPropertyOfType(type, name);
      return member?.declarations.length === 0 && type.isMappedType()
        ? this.memberIn(await ownersIn(await type.getConstraintType()), name)
        : this.of(member);
    };
    return (await Promise.all(types.map(memberOf))).flat();
  }

  of(symbol: CompilerSymbol | undefined): Promise<DeclarationId[]> {
    return symbol ? memo(this.#known, String(symbol.id), () => this.#follow(symbol, new Set())) : Promise.resolve([]);
  }

  /** `import { a }` and `export { a }` pass a name on. Every other alias gives a name of its own, and ends the trail. */
  async #follow(symbol: CompilerSymbol, seen: Set<number>): Promise<DeclarationId[]> {
    if (seen.has(symbol.id)) return [];
    seen.add(symbol.id);
    const imported = await autoImportedName(this.#view, symbol);
    const behind = imported?.text === symbol.name ? await this.#checker.getSymbolAtLocation(imported) : undefined;
    if (behind) return this.#follow(behind, seen);
    const idsOf = async (handle: NodeHandle): Promise<DeclarationId[]> => {
      const file = this.#view.sourceAt(handle.path);
      const isOwn = file !== undefined || (symbol.flags & SymbolFlags.Alias && !handle.path.includes("/node_modules/"));
      const node: Named | undefined = isOwn ? await handle.resolve(this.#view.project) : undefined;
      const offset = node && offsetOf(node);
      if (node && offset === undefined) return this.#standsFor(node, seen);
      const passesOn = node && symbol.flags & SymbolFlags.Alias && specifierKinds.has(node.kind) && !node.propertyName;
      const target = passesOn ? await this.#checker.getImmediateAliasedSymbol(symbol) : undefined;
      const further = target ? await this.#follow(target, seen) : [];
      if (further.length > 0) return further;
      return [node && file !== undefined ? `${offset}:${file}` : `outside ${handle.index}:${handle.path}`];
    };
    return (await Promise.all(symbol.declarations.map(idsOf))).flat();
  }

  /** A converter's own variable stands for the name of the script that it hides, or for the store behind it. */
  async #standsFor(declaration: Named, seen: Set<number>): Promise<DeclarationId[]> {
    const name = declaration.name?.text ?? "";
    if (declaration.kind !== SyntaxKind.VariableDeclaration && declaration.kind !== SyntaxKind.BindingElement)
      return [];
    const scope = name === nameBehind(name) ? closest(declaration, hasFunctionBody)?.parent : declaration;
    const hidden =
      scope && (await this.#checker.resolveName(nameBehind(name), SymbolFlags.Value | SymbolFlags.Alias, scope));
    return hidden ? this.#follow(hidden, seen) : [];
  }
}

/** A place that a declaration keeps when `{ a }` becomes `{ a: b }`. Nothing in generated code. */
export function offsetOf(declaration: Node): number | undefined {
  if (declaration.kind === SyntaxKind.SourceFile) return -1;
  const name =
    declaration.kind === SyntaxKind.BindingElement ? undefined : getNameOfDeclaration(declaration as Declaration);
  const mapping = mappingOf(declaration.getSourceFile());
  const first = name ?? (declaration as Named).propertyName ?? (declaration as Named).name ?? declaration;
  // The quotes of an attribute's name are the converter's.
  return mapping
    ? (mapping.nameOf(first)?.start ?? mapping.offsetOf(first.getStart()))
    : (name ?? declaration).getStart();
}
