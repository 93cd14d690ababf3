import { type AliasTarget, aliasTarget } from "@rie/erasure/internal";
import { type Node, SyntaxKind } from "typescript/ast";
import { type Checker, CheckFlags, type Symbol as CompilerSymbol, isUnionType, SymbolFlags } from "typescript/async";
import { type SymbolOutline, symbolsAt } from "../compiler/symbol-wire.ts";
import { autoImportedName, hasAutoImports, mayBeAutoImport } from "../components/auto-imports.ts";
import { batched } from "./batched.ts";
import { componentBehind } from "./component-behind.ts";
import { type Address, type Found, inLibrary, nodesPerPart } from "./found.ts";
import { memo } from "./memo.ts";
import type { Modules } from "./modules.ts";
import type { ProgramView } from "./program-view.ts";

/** Most answers are there at once. One for an alias or a union takes further questions. */
type Finding = Found | undefined | Promise<Found | undefined>;

/** Asks one program's checker what names refer to. Questions of the same moment travel together, and none twice. */
export class Symbols {
  readonly #view: ProgramView;
  readonly #checker: Checker;
  readonly #modules: Modules;
  readonly #hasAutoImports: boolean;
  readonly #atNodes = new Map<number, Finding>();
  readonly #described = new Map<number, Finding>();
  readonly #shared = new Map<string, Promise<Found | undefined>>();
  readonly #aliases = new Map<string, Promise<AliasTarget>>();
  readonly #findingAt = batched((nodes: readonly Node[]) => this.allAt(nodes));
  readonly #symbolAt = batched((nodes: readonly Node[]) => this.#checker.getSymbolAtLocation(nodes));

  constructor(view: ProgramView, modules: Modules) {
    this.#modules = modules;
    this.#view = view;
    this.#checker = view.project.checker;
    this.#hasAutoImports = hasAutoImports(view);
  }

  async allAt(nodes: readonly Node[]): Promise<Finding[]> {
    if (nodes.length === 0) return [];
    return symbolsAt(this.#view.transport, this.#view, nodes, this.#atNodes, (symbol, node) => {
      if (symbol.flags & SymbolFlags.Alias) return this.#symbolAt(node).then((alias) => this.describe(alias));
      if (this.#mayBeAutoImport(symbol)) return this.#symbolAt(node).then((own) => this.describe(own));
      const found = this.#locate(symbol);
      return found.alternatives ? this.#settle(found, node) : found;
    });
  }

  /** With `key`, the answer serves every later question under that key. */
  at(node: Node, key?: string): Promise<Found | undefined> {
    return key === undefined ? this.#findingAt(node) : memo(this.#shared, key, () => this.#findingAt(node));
  }

  async ofValue(expression: Node): Promise<Found | undefined> {
    return this.describe(await (await this.#checker.getTypeAtLocation(expression)).getSymbol());
  }

  aliasAt(node: Node, key: string): Promise<AliasTarget> {
    return memo(this.#aliases, key, async () => aliasTarget(this.#checker, await this.#symbolAt(node)));
  }

  describe(symbol: CompilerSymbol | undefined): Finding {
    if (!symbol) return undefined;
    return memo(this.#described, symbol.id, () => {
      if (symbol.flags & SymbolFlags.Alias) return this.#follow(symbol);
      return this.#mayBeAutoImport(symbol) ? this.#withAutoImport(symbol) : this.#locate(symbol);
    });
  }

  #mayBeAutoImport({ flags, declarations }: SymbolOutline): boolean {
    return this.#hasAutoImports && mayBeAutoImport(flags, declarations);
  }

  /** A use of a generated global is a use of the export behind it too. */
  async #withAutoImport(symbol: CompilerSymbol): Promise<Found> {
    const own = this.#locate(symbol);
    const name = await autoImportedName(this.#view, symbol);
    const behind = name && (await this.#symbolAt(name));
    const found = behind && (await (behind.flags & SymbolFlags.Alias ? this.#follow(behind) : this.#locate(behind)));
    return found ? { ...found, addresses: [...found.addresses, ...own.addresses], isAutoImport: true } : own;
  }

  /** The checker marks the members of unions and of intersections alike. Only a union's are alternatives. */
  async #settle(found: Found, name: Node): Promise<Found> {
    const receiver = (name.parent as Node & { expression?: Node }).expression;
    if (!receiver) return found;
    const present = await this.#checker.getNonNullableType(await this.#checker.getTypeAtLocation(receiver));
    return { ...found, alternatives: isUnionType(await this.#checker.getApparentType(present)) };
  }

  async #follow(alias: CompilerSymbol): Promise<Found | undefined> {
    if (isReassigned(alias)) return this.#locate(alias);
    const target = await this.#checker.getAliasedSymbol(alias);
    if (!(await this.#checker.isUnknownSymbol(target))) return this.#locate(target);
    const chain = await aliasChain(this.#checker, alias);
    const reassigned = chain.find(isReassigned);
    return reassigned ? this.#locate(reassigned) : componentBehind(this.#view, this.#modules, chain.at(-1) ?? alias);
  }

  #locate({ flags, checkFlags, declarations }: SymbolOutline): Found {
    const addresses: Address[] = [];
    for (const { path, index } of declarations) {
      const file = this.#view.sourceAt(path);
      if (file !== undefined) addresses.push({ file, index: index + this.#view.partAt(path) * nodesPerPart });
    }
    if (addresses.length === 0) return { ...inLibrary, flags };
    const isSynthetic = (checkFlags & (CheckFlags.SyntheticProperty | CheckFlags.SyntheticMethod)) !== 0;
    return {
      addresses,
      external: addresses.length < declarations.length,
      alternatives: isSynthetic && declarations.length > 1,
      flags,
    };
  }
}

/** To the compiler, `exports.a = b` makes `a` an alias, even where another assignment gives it a value of its own. */
function isReassigned({ declarations }: CompilerSymbol): boolean {
  return declarations.length > 1 && declarations.every(({ kind }) => kind === SyntaxKind.BinaryExpression);
}

const passesOn = [
  SyntaxKind.ImportClause,
  SyntaxKind.ImportSpecifier,
  SyntaxKind.ExportSpecifier,
  SyntaxKind.ExportAssignment,
  SyntaxKind.BindingElement,
];

/** An alias, and those that it leads through. */
async function aliasChain(checker: Checker, alias: CompilerSymbol): Promise<CompilerSymbol[]> {
  const chain = new Map([[alias.id, alias]]);
  for (const link of chain.values()) {
    const isPassedOn = link.declarations.some(({ kind }) => passesOn.includes(kind));
    const next = isPassedOn ? await checker.getImmediateAliasedSymbol(link) : undefined;
    if (next && next.flags & SymbolFlags.Alias) chain.set(next.id, next);
  }
  return [...chain.values()];
}
