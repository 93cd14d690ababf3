import { groupBy, type ImportGraph } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { type Choice, choiceFor, isSpecifier, type Site } from "../move/choices.ts";
import { locate } from "../move/locate.ts";
import { spellingOf } from "../move/move-files.ts";
import { isRelative } from "../specifiers/forms.ts";
import { specifiersFor } from "../specifiers/new-specifiers.ts";

/** The specifiers that a move needs. The compiler has confirmed where each leads. */
export interface Routes {
  /** For a specifier by which a file names the old file: one in the same style for the new file. */
  toTarget(file: string, specifier: string): string | undefined;
  /** A path of the old file as the new one must write it. Nothing, if it leads to the new file itself. */
  carried(path: Pick<Site, "text" | "kind">): string | undefined;
  /** The file that a specifier of one of the two files leads to, or else the specifier. */
  meaning(file: string, specifier: string): string;
  /** From the old file to the new one, and back. */
  readonly there: string | undefined;
  readonly back: string | undefined;
}

export interface RouteQuestions {
  readonly from: string;
  readonly to: string;
  /** Where other files name the old one. */
  readonly users: readonly Site[];
  /** All paths in the old file, and in the new one. */
  readonly own: readonly Site[];
  readonly targets: readonly Site[];
}

/** The new file exists in `state`. */
export async function routesOf(
  service: LanguageService,
  state: CompilerState,
  graph: ImportGraph,
  { from, to, users, own, targets }: RouteQuestions,
): Promise<Routes> {
  const ask = (pairs: readonly (readonly [string, string])[]): ReturnType<typeof locate> => {
    const files = [...groupBy(pairs, ([file]) => file)];
    return locate(service, state, new Map(files.map(([file, some]) => [file, some.map(([, text]) => text)])));
  };
  const wasAt = await ask([...users, ...own, ...targets].filter(isSpecifier).map((site) => [site.from, site.text]));
  const moves = new Map([[from, to]]);
  const choices = (sites: readonly Site[]): Choice[] =>
    sites.flatMap((site) => choiceFor(site, moves, wasAt, state) ?? []);
  const [ofUsers, ofOwn] = [choices(users), choices(own)];
  const examples = graph.allImports();
  const written = [...targets, ...own].filter(isSpecifier).map(({ text }) => text);
  const [there, back] = [
    specifiersFor(examples, state, from, to, written),
    specifiersFor(examples, state, to, from, written),
  ];
  const isAt = await ask([
    ...ofUsers.flatMap(({ site, spellings }) => spellings.map((text) => [site.from, text] as const)),
    ...ofOwn.flatMap(({ spellings, target }) => (target ? spellings.map((text) => [to, text] as const) : [])),
    ...there.map((text) => [from, text] as const),
    ...back.map((text) => [to, text] as const),
  ]);
  const leading = (file: string, texts: readonly string[], home: string): string | undefined =>
    texts.find((text) => (isAt(file, text).imported ?? isAt(file, text).required) === home);
  const meaning = (file: string, text: string): string =>
    wasAt(file, text).imported ?? wasAt(file, text).required ?? text;
  const byUser = groupBy(ofUsers, ({ site }) => site.from);
  return {
    toTarget(file, specifier) {
      const choice = byUser.get(file)?.find(({ site }) => site.text === specifier);
      const text = choice && spellingOf(choice, file, isAt);
      return text && !(choice.leavesPackage && isRelative(text)) ? leading(file, [text], to) : undefined;
    },
    carried({ text, kind }) {
      if (meaning(from, text) === to) return undefined;
      // A bundler's query is no part of a site.
      const choice = ofOwn.find(({ site }) => site.kind === kind && text.replace(/\?.*/, "").endsWith(site.text));
      return choice ? text.replace(choice.site.text, () => spellingOf(choice, to, isAt)) : text;
    },
    meaning,
    there: leading(from, there, to),
    back: leading(to, back, from),
  };
}
