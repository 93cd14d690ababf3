import type { ErasureOptions } from "@rie/erasure";
import { isDecoratorMetadata, positionOf } from "@rie/erasure/internal";
import { asString, Observations, parseJson, upwards } from "@rie/files";
import { formatLetterOf, isJsFile, LineMap, type Servers } from "@rie/model";
import { type Identifier, type SourceFile, SyntaxKind } from "typescript/ast";
import { startCompiler } from "../compiler/start-compiler.ts";
import type { CompilerState } from "../compiler/state.ts";
import { componentOf } from "../components/scripts-tree.ts";
import { traits } from "../language.ts";
import { keepsImports, optionsOf } from "../refactor/specifiers/aliases.ts";
import { componentAtLoad } from "./component-at-load.ts";
import { type ImportUses, importUses } from "./lowering/import-uses.ts";
import { actsAtLoad, hasLoadEffects } from "./lowering/load-effects.ts";
import { type LoadScript, loadScript } from "./lowering/load-script.ts";
import type { EmitOptions } from "./lowering/lowering.ts";
import { type ModuleLinks, moduleLinks } from "./lowering/module-links.ts";

/** A file as its project emits it. Its script and its uses are worked out when they are first asked for. */
export interface EmittedModule {
  readonly options: EmitOptions;
  /** Whether an import is emitted although it brings no value. */
  readonly keepsImports: boolean;
  readonly links: ModuleLinks;
  script(): LoadScript;
  uses(): ImportUses;
  /** Whether loading it may do more than declare its own names. */
  hasEffects(): boolean;
  /** The same, where a call that gives a declaration its value is taken to do no more. */
  acts(): boolean;
  /** Whether it does so outside its classes, whose decorators only note them somewhere. */
  runsStatements(): boolean;
}

/** Reads files by their text alone, so no program is loaded. */
export function emittedModules(
  servers: Servers,
  state: CompilerState,
): (file: string, text: string) => Promise<EmittedModule> {
  const { root } = state.layout;
  const disk = new Observations();
  const packageType = (file: string): unknown => {
    const manifests = upwards(`${root}/${file}`).slice(1);
    const nearest = manifests.find((folder) => disk.text(`${folder}/package.json`) !== undefined);
    return nearest === undefined ? undefined : parseJson(disk.text(`${nearest}/package.json`) ?? "").value.type;
  };
  return async (file, text) => {
    const { checker } = await servers.get(startCompiler);
    const parsed = await checker.parse(`${root}/${file}`, text, state);
    const component = componentOf(parsed);
    const built = component && componentAtLoad(parsed, component);
    const tree = built ? await checker.parse(built.path, built.text) : parsed;
    const config = optionsOf(state, file);
    const word = (key: string): string => asString(config[key])?.toLowerCase() ?? "";
    const isScript = isJsFile(built?.path ?? file);
    const isCommonJs = (): boolean => {
      if (component) return false;
      if (formatLetterOf(file) !== "") return formatLetterOf(file) === "c";
      if (isScript && !(tree.externalModuleIndicator && (config.allowJs ?? config.checkJs)))
        return !tree.externalModuleIndicator;
      return word("module") === "commonjs" || (word("module").startsWith("node") && packageType(file) !== "module");
    };
    const options: EmitOptions = {
      format: isCommonJs() ? "commonjs" : "esm",
      legacyDecorators: config.experimentalDecorators === true,
      lateStatics: /^es(?:6|201\d|202[01])$/.test(word("target")),
      inlinesEnums: !config.isolatedModules && !config.verbatimModuleSyntax,
      jsxFactory: word("jsx") === "react" ? (asString(config.jsxFactory) ?? "React").split(".")[0] : undefined,
      isMetadata: config.emitDecoratorMetadata
        ? (name) => isDecoratorMetadata(name, config as ErasureOptions)
        : undefined,
    };
    return moduleOf(tree, options, isScript || keepsImports(config));
  };
}

function moduleOf(tree: SourceFile, options: EmitOptions, keepsImports: boolean): EmittedModule {
  const lines = new LineMap(tree.text, traits);
  const links = moduleLinks(tree, lines, options.format);
  const isValue = (use: Identifier): boolean => positionOf(use) !== "type" || options.isMetadata?.(use) === true;
  let script: LoadScript | undefined;
  let uses: ImportUses | undefined;
  let effects: boolean | undefined;
  return {
    options,
    keepsImports,
    links,
    script: () => (script ??= loadScript(tree, lines, links, options)),
    uses: () => (uses ??= importUses(tree, links, isValue)),
    acts: () => tree.statements.some(actsAtLoad),
    runsStatements: () => tree.statements.some((one) => one.kind !== SyntaxKind.ClassDeclaration && actsAtLoad(one)),
    hasEffects: () => (effects ??= hasLoadEffects(tree, links)),
  };
}
