import { withRepository } from "../tools/with-repository.ts";
import { routeTables } from "./route-tables.ts";
import { mustRun, type Shell } from "./shell.ts";
import type { Failure } from "./trial.ts";
import type { WorkingCopy } from "./working-copy.ts";

export interface RouteCounts {
  /** In the framework's table. */
  readonly all: number;
  readonly missed: number;
  /** Those that RIE gives only as a path with an unknown end, as it does a library's. */
  readonly marked: number;
  readonly added: number;
  readonly failures: readonly Failure[];
}

/** Compares `find_routes` with the framework's own table. Nothing for an application that has none. */
export async function compareRoutes(
  { application, root }: WorkingCopy,
  shell: Shell,
): Promise<RouteCounts | undefined> {
  const table = routeTables[application.name];
  if (!table) return undefined;
  const { routes = [] } = await withRepository(root, (repository) => repository.call("find_routes", { limit: 0 }));
  const theirs = [...new Set(table.read(mustRun(shell, table.command, root)))];
  if (theirs.length === 0) throw new Error(`\`${table.command}\` lists no route of ${application.name}.`);
  const hasMethods = !theirs.every((route) => route.startsWith("* "));
  const ours = [...new Set(routes.map(({ method, path }) => `${hasMethods ? method : "*"} ${path}`))];
  const covers = (own: string, route: string): boolean =>
    own.endsWith("/<unknown>") && route.startsWith(own.replace(/<unknown>$/, ""));
  const unlisted = theirs.filter((route) => !ours.includes(route));
  const missed = unlisted.filter((route) => !ours.some((own) => covers(own, route)));
  const added = ours.filter((own) => !theirs.some((route) => route === own || covers(own, route)));
  const failures = (cause: string, examples: readonly string[]): Failure[] =>
    examples.map((example) => ({ cause, application: application.name, example }));
  return {
    all: theirs.length,
    missed: missed.length,
    marked: unlisted.length - missed.length,
    added: added.length,
    failures: [
      ...failures("A route that only the framework lists", missed),
      ...failures("A route that only RIE lists", added),
    ],
  };
}
