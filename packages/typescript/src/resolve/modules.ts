import { directoryOf, type ImportTarget } from "@rie/model";
import { type Node, NodeFlags, type StringLiteralLikeNode } from "typescript/ast";
import { ModuleKind, type ResolvedModule } from "typescript/async";
import type { ImportSyntax } from "../syntax/file-syntax.ts";
import { foundTarget, missingTarget } from "./import-target.ts";
import { memo } from "./memo.ts";
import type { ProgramView } from "./program-view.ts";

export interface Module {
  readonly target: ImportTarget;
  /** The same for all imports that reach the same module. Absent when the compiler did not find it. */
  readonly identity: string | undefined;
}

/** Resolves specifiers, each in its own ESM or CommonJS mode. Files of one folder share the answers. */
export class Modules {
  readonly #view: ProgramView;
  readonly #known = new Map<string, Promise<Module>>();

  constructor(view: ProgramView) {
    this.#view = view;
  }

  resolve(file: string, { specifier, form, node }: ImportSyntax): Promise<Module> {
    if (!specifier) return Promise.resolve({ target: { kind: "computed" }, identity: undefined });
    const text = specifier.text;
    // The mode follows from the folder, the file's ending and the syntax, unless an attribute overrides it.
    const attribute = (node as Node & { attributes?: Node }).attributes?.getText() ?? "";
    const key = `${directoryOf(file)}\0${file.slice(-3)}\0${node.kind}${form === "require"}${attribute}\0${text}`;
    return memo(this.#known, key, async () => {
      const unseen = form === "require" && !(node.flags & NodeFlags.JavaScriptFile);
      const resolved = unseen
        ? undefined
        : await this.#view.project.program.getResolvedModuleFromModuleSpecifier(specifier);
      return this.#classify(
        file,
        text,
        resolved ?? (unseen ? await this.#ask(file, text, ModuleKind.CommonJS) : undefined),
        specifier,
      );
    });
  }

  /** An import that the compiler adds, such as the JSX runtime. */
  resolveImplied(file: string, text: string): Promise<Module> {
    return memo(this.#known, `${directoryOf(file)}\0${text}`, async () =>
      this.#classify(
        file,
        text,
        (await this.#ask(file, text, ModuleKind.ESNext)) ?? (await this.#ask(file, text, ModuleKind.CommonJS)),
      ),
    );
  }

  async #classify(
    file: string,
    text: string,
    resolved: ResolvedModule | undefined,
    node?: StringLiteralLikeNode,
  ): Promise<Module> {
    const view = this.#view;
    if (resolved)
      return { target: foundTarget(view, file, text, resolved.resolvedFileName), identity: resolved.resolvedFileName };
    const target = missingTarget(view, file, text);
    if (target.kind === "package" ? target.installed : target.kind !== "unresolved")
      return { target, identity: undefined };
    // `declare module "name"` provides a module that no file does.
    const ambient = node && !text.startsWith(".") ? await view.project.checker.getSymbolAtLocation(node) : undefined;
    // `declare module "*"` only silences the compiler.
    if (ambient && ambient.name !== '"*"') {
      return {
        target: { kind: "package", name: target.kind === "package" ? target.name : text, installed: true },
        identity: text,
      };
    }
    const needsEnding = target.kind === "unresolved" && (await this.#ask(file, text, ModuleKind.CommonJS));
    return { target: needsEnding ? { ...target, cause: "needs-extension" } : target, identity: undefined };
  }

  async #ask(
    file: string,
    text: string,
    mode: ModuleKind.CommonJS | ModuleKind.ESNext,
  ): Promise<ResolvedModule | undefined> {
    const { state, snapshot } = this.#view;
    const resolver = await this.#view.resolver();
    return (await resolver.resolveModuleName(text, `${state.layout.root}/${directoryOf(file)}`, mode, { snapshot }))
      .resolvedModule;
  }
}
