import type { ErasureOptions } from "@rie/erasure";
import { formatLetterOf, isComponentFile, isRefusal, memoize, type SymbolFact } from "@rie/model";
import type { LanguageService } from "../../language-service.ts";
import { counterpartOf } from "../move/counterparts.ts";
import { mentionOf } from "../move/sites.ts";
import { familiesIn } from "../rename/stand-ins.ts";
import { sourcesMatching, textIn } from "../sources-matching.ts";
import { optionsOf } from "../specifiers/aliases.ts";
import { offerOf } from "./exports.ts";
import { faultOf, hasJsx, sideOf } from "./faults.ts";
import { withImportedState } from "./imported-state.ts";
import { type Module, readModule } from "./module.ts";
import { select } from "./selection.ts";
import { isCompletedThere } from "./state.ts";

/** What it takes to move some exports into a new file that does not load their old one. */
export interface Movable {
  /** The symbols to name. The private ones that only they use go along. */
  readonly symbols: readonly SymbolFact[];
  /** All exports that move. */
  readonly exports: readonly string[];
  /** The specifiers of the imports that the new file would run. */
  readonly loads: readonly string[];
  readonly extension: string;
}

/** Tells by syntax alone, for files on disk. Nothing, where the move would be refused or its importers could not follow. */
export function movableIn(
  service: LanguageService,
): (file: string, exports: readonly string[]) => Promise<Movable | undefined> {
  const { disk } = service;
  const read = memoize(
    async (file: string): Promise<Module> =>
      readModule(file, await service.parse(file, textIn(disk, file)), optionsOf(disk, file) as ErasureOptions),
  );
  const mockers = sourcesMatching(disk, /\b(?:vi|vitest|jest|mock)\.(?:\w*[mM]ock\w*|module)\s*[(<]/).map((file) =>
    textIn(disk, file),
  );
  const standIns = new Set([...familiesIn(disk).values()].flat());
  return async (file, exports) => {
    const mention = mentionOf([file]);
    const isReplaced =
      standIns.has(file) || disk.files.has(counterpartOf(file) ?? "") || mockers.some((text) => mention.test(text));
    if (isComponentFile(file) || isReplaced) return undefined;
    const source = await read(file);
    const top = source.syntax.symbols.filter(({ parent }) => parent === undefined);
    const wanted = exports.flatMap((name) => top.find(({ exportedAs }) => exportedAs.includes(name)) ?? []);
    const selection = wanted.length === exports.length ? select(source, wanted, true) : undefined;
    if (!selection || isRefusal(selection) || sideOf(source)) return undefined;
    const extension =
      hasJsx(selection) || formatLetterOf(file)
        ? file.slice(file.lastIndexOf("."))
        : file.replace(/.*(\.[jt]s)x?$/, "$1");
    const blank = `${file}${extension}`;
    const target = readModule(blank, await service.parse(blank, ""), {});
    const known = await withImportedState(service, disk, service.importsOf, source, selection);
    if (faultOf(known, target, true, selection) || isCompletedThere(known, selection)) return undefined;
    const { names, moved } = offerOf(source, target, selection);
    const symbols = [...names.keys()].flatMap(
      (name) => top.find((one) => one.name === name.replace(/^exports\./, "")) ?? [],
    );
    const keepsAll = optionsOf(disk, file).verbatimModuleSyntax === true;
    const used = selection.inside.flatMap(({ name, kind }) => {
      const binding = source.imports.get(name);
      return binding && (kind !== "type" || (keepsAll && !binding.from?.statement.startsWith("import type")))
        ? [binding.from]
        : [];
    });
    const bare = source.syntax.imports.filter(({ names }) => names.length === 0);
    const loads = [...used, ...bare].flatMap((one) => one?.specifier?.text ?? []);
    return { symbols, exports: [...moved.keys()], loads: [...new Set(loads)], extension };
  };
}
