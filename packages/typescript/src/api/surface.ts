import { relative } from "@rie/files";
import { isExportDeclaration, type Node, SyntaxKind } from "typescript/ast";
import { type Symbol as CompilerSymbol, SymbolFlags } from "typescript/async";
import { memo } from "../resolve/memo.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import type { Parts } from "../syntax/nodes.ts";
import { endOf, type Imported, importedBy, type Mention, mentionsIn } from "./mentions.ts";
import { nodeOf } from "./node-of.ts";

/** Something with a name at the top of a module or a namespace, or the module itself. */
export interface Declared {
  /** For the repository's own, `path#name`. */
  readonly id: string;
  readonly name: string;
  /** `unseen` is from a package that is not installed. */
  readonly origin: "own" | "package" | "unseen";
  readonly flags: SymbolFlags;
  /** Of one's own, without its namespace. */
  readonly nodes: Node[];
  /** In source order, for each of those. */
  readonly references: Map<Node, Reference[]>;
  readonly members: Map<string, Export>;
  readonly imported?: Imported | undefined;
}

export interface Reference extends Mention {
  readonly end: number;
  readonly target: Declared;
}

export interface Export {
  readonly target: Declared;
  /** False for a type, and for a value behind `export type`. */
  readonly isValue: boolean;
}

const topKinds = new Set([
  SyntaxKind.FunctionDeclaration,
  SyntaxKind.ClassDeclaration,
  SyntaxKind.InterfaceDeclaration,
  SyntaxKind.TypeAliasDeclaration,
  SyntaxKind.EnumDeclaration,
  SyntaxKind.VariableDeclaration,
]);
const moduleKinds = new Set([SyntaxKind.ModuleDeclaration, SyntaxKind.SourceFile]);

/** Reads what entries export, and all that it mentions. The result outlives the program. */
export class SurfaceReader {
  readonly #view: ProgramView;
  readonly #sources: ReadonlyMap<string, string>;
  readonly #known: Map<string, Declared>;
  readonly #bySymbol = new Map<CompilerSymbol, Promise<Declared | undefined>>();
  #unread: [Declared, CompilerSymbol][] = [];

  /** `known` is shared by a library's programs. */
  constructor(view: ProgramView, sources: ReadonlyMap<string, string>, known: Map<string, Declared>) {
    this.#view = view;
    this.#sources = new Map([...sources].map(([file, source]) => [file.toLowerCase(), source]));
    this.#known = known;
  }

  async exportsOf(file: string): Promise<Map<string, Export>> {
    const { checker } = this.#view.project;
    const module = await checker.getSymbolOfSourceFile(`${this.#view.state.layout.root}/${file}`);
    const exports = module ? await this.#membersOf(module) : new Map<string, Export>();
    while (this.#unread.length > 0) await Promise.all(this.#unread.splice(0).map((one) => this.#read(...one)));
    return exports;
  }

  async #membersOf(module: CompilerSymbol): Promise<Map<string, Export>> {
    const { checker } = this.#view.project;
    const whole = [...(await module.getExports()).values()].filter(({ name }) => name === "export=");
    const read = async (symbol: CompilerSymbol): Promise<[string, Export][]> => {
      const target = (await this.#own(symbol)) ?? (await this.#foreign(symbol, []));
      const isValue = ((await checker.getSymbolFlags(symbol, true)) & SymbolFlags.Value) !== 0;
      return target ? [[symbol.name === "export=" ? "default" : symbol.name, { target, isValue }]] : [];
    };
    const listed = await Promise.all([...(await checker.getExportsOfModule(module)), ...whole].map(read));
    return new Map([...listed.flat(), ...(await this.#unseenStars(module, new Set()))]);
  }

  /** Each `export *` of a module that is not there counts as one export, whatever it stands for. */
  async #unseenStars(module: CompilerSymbol, seen: Set<CompilerSymbol>): Promise<[string, Export][]> {
    const { project } = this.#view;
    const [home] = module.declarations;
    if (home?.kind !== SyntaxKind.SourceFile || !this.#sourceAt(home.path) || seen.has(module)) return [];
    seen.add(module);
    const statements = (await nodeOf(home, project))?.getSourceFile().statements ?? [];
    const stars = statements.flatMap(
      (one) => (isExportDeclaration(one) && !one.exportClause && one.moduleSpecifier) || [],
    );
    const found = stars.map(async (star): Promise<[string, Export][]> => {
      const target = await project.checker.getSymbolAtLocation(star);
      const name = `* from ${JSON.stringify((star as Parts).text)}`;
      return target
        ? this.#unseenStars(target, seen)
        : [[name, { target: this.#add(name, name, "unseen"), isValue: true }]];
    });
    return (await Promise.all(found)).flat();
  }

  async #read(declared: Declared, symbol: CompilerSymbol): Promise<void> {
    const { project } = this.#view;
    const handles = symbol.declarations.filter(({ kind }) => topKinds.has(kind));
    for (const node of await Promise.all(handles.map((handle) => nodeOf(handle, project)))) {
      if (!node) continue;
      declared.nodes.push(node);
      const references = await Promise.all(mentionsIn(node).map((mention) => this.#referenceOf(mention)));
      declared.references.set(node, references.flat());
    }
    if (symbol.flags & SymbolFlags.Module)
      for (const [name, member] of await this.#membersOf(symbol)) declared.members.set(name, member);
  }

  /** Nothing for a global, a type parameter or a parameter. */
  async #referenceOf(mention: Mention): Promise<Reference[]> {
    const { parts } = mention;
    const symbols = await this.#view.project.checker.getSymbolAtLocation(parts);
    for (const [at, part] of [...parts.entries()].reverse()) {
      const symbol = symbols[at];
      const target = symbol && (await this.#own(symbol));
      if (target) return [{ ...mention, end: endOf(part), target }];
    }
    const [head, ...rest] = parts as [Node, ...Node[]];
    const target = await this.#foreign(symbols[0], rest, head.kind === SyntaxKind.StringLiteral ? head : undefined);
    return target
      ? [{ ...mention, end: endOf(target.origin === "unseen" ? (rest.at(-1) ?? head) : head), target }]
      : [];
  }

  #own(alias: CompilerSymbol): Promise<Declared | undefined> {
    return memo(this.#bySymbol, alias, async () => {
      const symbol = await this.#resolved(alias);
      const first = symbol.declarations.find(({ kind }) => topKinds.has(kind) || moduleKinds.has(kind));
      if (!first || symbol.declarations.some(({ path }) => !this.#sourceAt(path))) return undefined;
      const node = (await nodeOf(first, this.#view.project)) as Parts;
      const names: string[] = [];
      for (let one: Parts | undefined = node; one; one = one.parent)
        if (one === node || one.kind === SyntaxKind.ModuleDeclaration) names.unshift(one.name?.text ?? "default");
      const isFile = node.kind === SyntaxKind.SourceFile;
      const id = `${this.#sourceAt(first.path)}${isFile ? "" : `#${names.join(".")}`}`;
      if (this.#known.has(id)) return this.#known.get(id);
      const declared = this.#add(id, isFile ? "module" : (names.at(-1) ?? ""), "own", symbol.flags);
      this.#unread.push([declared, symbol]);
      return declared;
    });
  }

  /** What an import gives, or a package exports. `rest` are the names after it, which tell unseen things apart. */
  async #foreign(
    alias: CompilerSymbol | undefined,
    rest: readonly Node[],
    specifier?: Node,
  ): Promise<Declared | undefined> {
    const { project } = this.#view;
    const isAlias = alias !== undefined && (alias.flags & SymbolFlags.Alias) !== 0;
    const binding = specifier ?? (isAlias ? await nodeOf(alias.declarations[0], project) : undefined);
    const imported = binding && importedBy(binding);
    const symbol = alias && (await this.#resolved(alias));
    const [home] = symbol?.declarations ?? [];
    if (symbol && home) {
      // What `export *` brings is no alias. A global has no module above it.
      const isExport =
        binding !== undefined || (!this.#sourceAt(home.path) && (await symbol.getParent()) !== undefined);
      return isExport
        ? this.#add(`${home.path}#${symbol.name}`, alias.name, "package", symbol.flags, imported)
        : undefined;
    }
    if (!binding) return undefined;
    const names = [imported?.name ?? alias?.name, ...rest.map((part) => part.getText())].filter((one) => one !== "*");
    return this.#add(`${imported?.specifier}#${names.join(".")}`, names.at(-1) ?? "module", "unseen");
  }

  #add(id: string, name: string, origin: Declared["origin"], flags = SymbolFlags.None, imported?: Imported): Declared {
    const declared = memo(this.#known, id, (): Declared => {
      return { id, name, origin, flags, nodes: [], references: new Map(), members: new Map() };
    });
    return Object.assign(declared, { imported: declared.imported ?? imported });
  }

  async #resolved(symbol: CompilerSymbol): Promise<CompilerSymbol> {
    const { checker } = this.#view.project;
    const isOnlyAlias = symbol.flags & SymbolFlags.Alias && !symbol.declarations.some(({ kind }) => topKinds.has(kind));
    return isOnlyAlias ? checker.getAliasedSymbol(symbol) : checker.getExportSymbolOfSymbol(symbol);
  }

  /** Where the disk ignores case, the compiler gives its paths in lower case. */
  #sourceAt(path: string): string | undefined {
    return this.#sources.get(relative(this.#view.state.layout.root.toLowerCase(), path.toLowerCase()));
  }
}
