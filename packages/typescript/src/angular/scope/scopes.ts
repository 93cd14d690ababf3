import { CssSelector, SelectorMatcher } from "@angular/compiler";
import { wordAt } from "@rie/model";
import { type ClassDeclaration, SyntaxKind } from "typescript/ast";
import { textIn } from "../../refactor/sources-matching.ts";
import { memo } from "../../resolve/memo.ts";
import type { ProgramView } from "../../resolve/program-view.ts";
import { type Parts, subtree } from "../../syntax/nodes.ts";
import { type Decorated, decoratedIn, itemsOf, type Settings, settingsOf } from "../decorators.ts";
import { versionAt } from "../setup.ts";
import { classesIn, identityOf } from "./classes.ts";
import { type Directive, Directives } from "./directives.ts";
import { metadataOf } from "./metadata.ts";

/** What a component's template can use. */
export interface Scope {
  readonly selectors: SelectorMatcher<Directive>;
  readonly pipes: ReadonlyMap<string, Directive>;
  /** Only then is a name that it lacks an error. It is not, while a package is missing. */
  readonly isComplete: boolean;
  /** Whether a schema lets unknown elements and properties pass. */
  readonly hasSchemas: boolean;
}

const firstStandaloneByDefault = 19;

/** Finds scopes as Angular does, since two applications, or a test's stubs, may well have the same selectors. */
export class Scopes {
  readonly directives: Directives;
  readonly #view: ProgramView;
  readonly #ofModules = new Map<Settings, Promise<Scope>>();
  readonly #modulesIn = new Map<string, Promise<[Settings, Set<string>][]>>();
  #moduleTexts: (readonly [file: string, text: string])[] | undefined;

  constructor(view: ProgramView) {
    this.#view = view;
    this.directives = new Directives(view);
  }

  async of(file: string, { node, settings }: Decorated): Promise<Scope> {
    const { angular } = this.#view.state.layout;
    const flag = settings.get("standalone")?.kind;
    const isDefault = !angular || versionAt(angular, file) >= firstStandaloneByDefault;
    if (flag === SyntaxKind.TrueKeyword || (flag === undefined && isDefault)) return this.#scope(settings, node);
    const module = await this.#declaring(node);
    if (module) return memo(this.#ofModules, module, () => this.#scope(module));
    // A test's host gets its scope from `TestBed`, and at run time.
    const lists = [...subtree(node.getSourceFile())].filter(({ name }) => name?.text === "declarations");
    for (const list of lists.map(({ parent }) => settingsOf(parent)))
      if ((await this.#declaredIn(list)).has(identityOf(node)))
        return { ...(await this.#scope(list)), isComplete: false };
    return { ...(await this.#scope(settings, node)), isComplete: false };
  }

  async #scope(settings: Settings, self?: ClassDeclaration): Promise<Scope> {
    const lists = ["imports", "deferredImports", "declarations"].map((key) => classesIn(this.#view, settings.get(key)));
    const queue = [...(await Promise.all(lists)).flat(), ...(self ? [self] : [])];
    const seen = new Set<string>();
    const found: Promise<Directive | undefined>[] = [];
    for (const node of queue) {
      if (!node || seen.size === seen.add(identityOf(node)).size) continue;
      const metadata = metadataOf(node);
      if (metadata?.kind === "NgModule") queue.push(...(await classesIn(this.#view, metadata.exports)));
      else found.push(this.directives.of(node));
    }
    let isComplete = !queue.includes(undefined);
    const selectors = new SelectorMatcher<Directive>();
    const pipes = new Map<string, Directive>();
    for (const directive of await Promise.all(found)) {
      if (!directive || (directive.name === undefined && !directive.isComplete)) isComplete = false;
      else if (directive.kind === "Pipe") pipes.set(directive.name ?? "", directive);
      else selectors.addSelectables(selectorsOf(directive), directive);
    }
    return { selectors, pipes, isComplete, hasSchemas: itemsOf(settings.get("schemas")).length > 0 };
  }

  /** Those that spell the class's name are read first, and mostly suffice. */
  async #declaring(node: ClassDeclaration): Promise<Settings | undefined> {
    const { state } = this.#view;
    this.#moduleTexts ??= [...state.files.keys()]
      .map((file) => [file, textIn(state, file)] as const)
      .filter(([, text]) => text.includes("NgModule") && text.includes("declarations"));
    const spells = (text: string): number => Number(wordAt(text, (node as Parts).name?.text ?? "") !== undefined);
    const ranked = this.#moduleTexts.map(([file, text]) => [file, spells(text)] as const).sort((a, b) => b[1] - a[1]);
    for (const [file] of ranked) {
      const modules = await memo(this.#modulesIn, file, () => this.#readModules(file));
      const module = modules.find(([, declared]) => declared.has(identityOf(node)));
      if (module) return module[0];
    }
    return undefined;
  }

  async #readModules(file: string): Promise<[Settings, Set<string>][]> {
    const tree = await this.#view.treeOf(file);
    const modules = (tree ? decoratedIn(tree) : []).filter(({ kind }) => kind === "NgModule");
    return Promise.all(modules.map(async ({ settings }) => [settings, await this.#declaredIn(settings)]));
  }

  async #declaredIn(settings: Settings): Promise<Set<string>> {
    const classes = await classesIn(this.#view, settings.get("declarations"));
    return new Set(classes.flatMap((one) => (one ? identityOf(one) : [])));
  }
}

function selectorsOf({ name }: Directive): CssSelector[] {
  try {
    return name ? CssSelector.parse(name) : [];
  } catch {
    // A malformed selector matches nothing.
    return [];
  }
}
