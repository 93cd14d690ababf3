import type { Edit, Transition, Verdict, Warning } from "@rie/edit";
import { type ImportFact, LineMap } from "@rie/model";
import type { Index } from "../queries/index-view.ts";
import { withBarrels } from "../queries/symbols/re-exports.ts";
import { isMiss } from "../queries/targets/miss.ts";
import { resolveSymbol } from "../queries/targets/symbol-target.ts";
import { some, wordAt } from "../queries/words.ts";
import type { Relinking } from "./relinking.ts";

/** What a change breaks in JavaScript whose types no project checks, where the compiler gives no error for it. */
export async function strandedScripts(
  index: Index,
  transition: Transition,
  verdict: Verdict,
  relinking: Relinking,
  edits: readonly Edit[],
): Promise<Warning[]> {
  const faulty = new Set(verdict.errors.map(({ file }) => file));
  const isSilent = (file: string): boolean => /\.[cm]?jsx?$/.test(file) && !faulty.has(file);
  const imports = await newlyUnresolved(relinking, isSilent);
  const names = edits.flatMap((edit) =>
    edit.op === "delete" ? stillNamed(index, transition, edit.symbol, isSilent) : [],
  );
  return [...(imports.length > 0 ? [`These imports now lead to no file: ${some(imports, 5)}.`] : []), ...names].map(
    (message) => ({ kind: "unchecked", message }),
  );
}

async function newlyUnresolved(
  { now, earlier, originOf }: Relinking,
  isSilent: (file: string) => boolean,
): Promise<string[]> {
  const isUnresolved = ({ target }: ImportFact): boolean => target.kind === "unresolved";
  const unresolved = [...now].flatMap(([file, facts]) => (isSilent(file) ? facts.filter(isUnresolved) : []));
  if (unresolved.length === 0) return [];
  const before = await earlier(unresolved.map(({ from }) => from));
  const wasUnresolved = ({ from, specifier }: ImportFact): boolean =>
    before.get(originOf(from) ?? "")?.some((old) => old.specifier === specifier && isUnresolved(old)) ?? false;
  return unresolved.filter((fact) => !wasUnresolved(fact)).map(({ from, line }) => `${from}:${line}`);
}

/** By text, in the symbol's own file and in those that import it. */
function stillNamed(
  index: Index,
  { after, changes }: Transition,
  target: string,
  isSilent: (file: string) => boolean,
): string[] {
  const symbol = resolveSymbol(index, target);
  if (isMiss(symbol)) return [];
  const isPrivate = symbol.parent === undefined && symbol.exportedAs.length === 0;
  const offering = isPrivate ? [] : [...withBarrels(index, [symbol.file])];
  const importers = offering.flatMap((file) => index.graph.importersOf(file).map(({ from }) => from));
  const texts = new Map(changes.map(({ after }) => [after?.file, after?.text]));
  const places = [...new Set([symbol.file, ...importers])]
    .filter((file) => isSilent(file) && after.files.has(file))
    .flatMap((file) => {
      const text = texts.get(file) ?? index.store.files.text(file) ?? "";
      const offset = wordAt(text, symbol.name);
      return offset === undefined ? [] : [`${file}:${new LineMap(text, file).lineAt(offset)}`];
    });
  return places.length > 0 ? [`"${symbol.name}" is still named in JavaScript: ${some(places, 5)}.`] : [];
}
