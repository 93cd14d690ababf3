import { posix } from "node:path";
import { baseNameOf, directoryOf, memoizeWeak, type Refusal } from "@rie/model";
import type { Move, MovePlan } from "../refactor/move/rules.ts";
import type { Mention, RefactorRules } from "../refactor/rules.ts";
import { isType } from "../resolve/value.ts";
import { requestFor } from "../syntax/parse-file.ts";
import { parseText } from "../syntax/parse-text.ts";
import type { Import } from "../syntax/parsed-file.ts";
import type { Captures } from "../syntax/reader.ts";
import type { TaggedLanguage } from "./define-tagged.ts";
import { tagTree } from "./tag-tree.ts";

export const refactorRulesOf = memoizeWeak(
  (language: TaggedLanguage): RefactorRules => ({
    keywords: "",
    format: { docComment: language.lineComment === "#" ? /^\s*#/ : /^\s*\/[/*]/ },
    spanOf: (span) => ({ ...span, docStart: span.commentStart }),
    async stringsIn(file, text) {
      const { strings } = tagTree((await parseText(await requestFor(file, text))) as Captures);
      return strings.map(({ start, end }) => [start, end]);
    },
    move: { plan: (move) => planMove(move, language) },
  }),
);

/** Respells the imports that name a moved file by its path, and those of the moved files themselves. */
function planMove({ moves, moved, before, after }: Move, language: TaggedLanguage): MovePlan | Refusal {
  const { rules, sources } = before.resolver;
  for (const [file, to] of moves) {
    const stem = (name: string): string => name.replace(/\.\w+$|_/g, "").toLowerCase();
    const type = sources.units
      .get(file)
      ?.declarations.find(
        (one) => (isType(one) || one.kind === "namespace") && stem(one.name) === stem(baseNameOf(file)),
      );
    if (type && language.autoloaded?.test(file))
      return {
        refused: `An autoloader may find ${type.name} by the path ${file}, and RIE cannot respell the name for ${to}. Use write_file and delete_file, and replace_text for its uses.`,
      };
  }
  const edits: Mention[] = [];
  for (const unit of sources.units.values()) {
    const now = after.resolver.unitOf(moved(unit.file));
    for (const entry of unit.imports) {
      const [target] = entry.marks?.includes("module") ? [] : rules.targetsOf(entry, unit);
      if (target?.kind !== "source" || (!moves.has(target.file) && !moves.has(unit.file))) continue;
      const to = moved(target.file);
      const leadsThere = (specifier: string): boolean =>
        after.resolver.rules
          .targetsOf({ ...entry, specifier }, now)
          .some((one) => one.kind === "source" && one.file === to);
      const text = spellingsOf(entry, unit.file, target.file, now.file, to).find(leadsThere);
      if (text === undefined)
        return {
          refused: `${unit.file} loads "${entry.specifier}" through a search path that would not lead to ${to}. Choose a place on that path, or use write_file and delete_file.`,
        };
      const start = entry.at as number;
      if (text !== entry.specifier) edits.push({ file: unit.file, start, end: start + entry.specifier.length, text });
    }
  }
  return { edits };
}

/** From the folder in which the import was found before, and from the importer's own, if it looks there. */
function spellingsOf(
  { specifier, marks = [] }: Import,
  from: string,
  target: string,
  newFrom: string,
  to: string,
): string[] {
  const ending = specifier.endsWith(posix.extname(target)) ? "" : posix.extname(target);
  const written = specifier + ending;
  const lead = /^\.?\//.exec(specifier)?.[0] ?? "";
  const isBeside = !marks.includes("anywhere") && posix.join(directoryOf(from) || ".", written) === target;
  const root = target.slice(0, target.length - written.length + lead.length);
  const way = posix.relative(`/${directoryOf(newFrom)}`, `/${to}`);
  const paths = [
    ...(!isBeside && to.startsWith(root) ? [lead + to.slice(root.length)] : []),
    ...(marks.includes("anywhere") || (lead === "/" && !isBeside)
      ? []
      : [lead === "./" && way.startsWith(".") ? way : lead + way]),
  ];
  return paths.map((path) => (ending && path.endsWith(ending) ? path.slice(0, -ending.length) : path));
}
