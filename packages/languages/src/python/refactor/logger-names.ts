import { isInside } from "@rie/model";
import type { Move } from "../../refactor/move/rules.ts";
import type { Mention } from "../../refactor/rules.ts";
import { type ModuleNames, placeBefore } from "./module-names.ts";

const ownLogger = /get_?logger\(\s*__name__\b/i;
const namedLogger =
  /(?<=(?:(?:get_?logger|assert(?:No)?Logs)\(\s*(?:name\s*=\s*)?|\blogger\s*=\s*)["'])\w[\w.]*(?=["'])/gi;

/** A logger that takes its module's `__name__` is renamed by a move, so what asks for it by name must follow. */
export function loggerNames({ moves, before }: Move, names: ModuleNames): Mention[] {
  const logging = [...moves.keys()].filter((file) => ownLogger.test(before.textOf(file)));
  if (logging.length === 0) return [];
  return before.files.flatMap((file) =>
    [...before.textOf(file).matchAll(namedLogger)].flatMap(({ 0: written, index: start }) => {
      const module = names.before.find(written, file);
      if (!module || !logging.some((one) => one === module.file || isInside(one, placeBefore(module)))) return [];
      const text = names.nameOf(names.placeAfter(module), file, written, module) ?? written;
      return text === written ? [] : { file, start, end: start + written.length, text };
    }),
  );
}
