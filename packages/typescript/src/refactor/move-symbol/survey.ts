import type { ErasureOptions } from "@rie/erasure";
import { groupBy, type ImportGraph, isRefusal, type Refusal, type WorkingCopy } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { writtenPathsIn } from "../../syntax/editing/written-paths.ts";
import { isSpecifier, type Site } from "../move/choices.ts";
import { locate } from "../move/locate.ts";
import { mentionOf, siteOf } from "../move/sites.ts";
import { familiesIn } from "../rename/stand-ins.ts";
import { sourcesMatching, textIn } from "../sources-matching.ts";
import { optionsOf } from "../specifiers/aliases.ts";
import { workingGraph } from "../working-graph.ts";
import { mocksIn } from "./mocks.ts";
import { type Module, readModule } from "./module.ts";
import { type Routes, routesOf } from "./routes.ts";
import type { User } from "./users.ts";

/** The two files of a move and those around them, whatever it takes along. */
export interface Survey {
  /** Before the move, with an empty file in the place of a new one. */
  readonly state: CompilerState;
  readonly graph: ImportGraph;
  readonly source: Module;
  readonly target: Module;
  readonly routes: Routes;
  /** The files that name the old one, and may be after one of the `names`. */
  usersOf(names: readonly string[]): Promise<ReadonlyMap<string, User> | Refusal>;
  /** For each of the two files, one that mocks it. */
  readonly mockers: ReadonlyMap<string, string>;
  /** Whether another file is loaded in the place of the old one: a manual mock, or a twin for another platform. */
  readonly hasStandIn: boolean;
}

export async function survey(service: LanguageService, copy: WorkingCopy, from: string, to: string): Promise<Survey> {
  const blanks = [from, to]
    .filter((file) => copy.text(file) === undefined)
    .map((file) => [file, "export {};"] as const);
  const state = await service.stateWith(new Map([...copy.unsaved(), ...blanks]));
  const graph = await workingGraph(service, state);
  const read = async (file: string): Promise<Module> =>
    readModule(file, await service.parse(file, copy.text(file)), optionsOf(state, file) as ErasureOptions);
  const [source, target] = [await read(from), await read(to)];
  const sitesIn = ({ file, tree }: Pick<Module, "file" | "tree">): Site[] =>
    writtenPathsIn(tree).map((path) => siteOf(file, path));

  // The graph has no edge for a mock or an augmentation.
  const mention = mentionOf([from, to]);
  const unlisted = sourcesMatching(state, /\b(?:vi|vitest|jest|mock)\.\w+\s*[(<]|\bdeclare module\b/).filter(
    (file) => file !== from && mention.test(textIn(state, file)),
  );
  const trees = await Promise.all(
    unlisted.map(async (file) => ({ file, tree: await service.parse(file, textIn(state, file)) })),
  );
  const paths = trees.flatMap(sitesIn).filter(isSpecifier);
  const questions = [...groupBy(paths, (site) => site.from)].map(
    ([file, own]) => [file, own.map(({ text }) => text)] as const,
  );
  const isAt = await locate(service, state, new Map(questions));
  const homeOf = (file: string, text: string): string => isAt(file, text).imported ?? isAt(file, text).required ?? "";
  const mockers = trees.flatMap(({ file, tree }) =>
    mocksIn(tree).map(({ literal }) => [homeOf(file, literal.text ?? ""), file] as const),
  );

  const facts = graph.importersOf(from).filter((fact) => fact.from !== from);
  const loose = paths.filter((site) => homeOf(site.from, site.text) === from);
  const users = [
    ...facts.map(
      ({ from, specifier, form }): Site => ({
        from,
        text: specifier,
        kind: form === "require" ? form : "import",
        start: 0,
        end: 0,
      }),
    ),
    ...loose,
  ];
  const routes = await routesOf(service, state, graph, {
    from,
    to,
    users,
    own: sitesIn(source),
    targets: sitesIn(target),
  });
  return {
    state,
    graph,
    source,
    target,
    routes,
    async usersOf(names) {
      const asking = facts.filter((fact) =>
        fact.names.some((name) => names.includes(name) || name === "*" || (name === "default" && source.isCommonJs)),
      );
      const files = new Set([...asking, ...loose].map((one) => one.from));
      const found = new Map<string, User>();
      for (const [file, sites] of groupBy(users, (site) => site.from)) {
        if (!files.has(file) || names.length === 0) continue;
        const opened = copy.open(file);
        if (isRefusal(opened)) return opened;
        found.set(file, {
          tree: await service.parse(file, copy.text(file)),
          specifiers: new Map(sites.map(({ text }) => [text, file === to ? undefined : routes.toTarget(file, text)])),
          offersTarget: graph.importersOf(to).some((fact) => fact.from === file && fact.form === "export-star"),
        });
      }
      return found;
    },
    mockers: new Map(mockers),
    hasStandIn: [...familiesIn(state).values()].some((family) => family.length > 1 && family.includes(from)),
  };
}
