// The files that a runner finds for a specifier that is no import.
import { asObject, join, parseJson } from "@rie/files";
import { directoryOf, groupBy, isInside, isSourceImport, mapPath, memoizeWeak } from "@rie/model";
import { pathFrom } from "../evaluator/value.ts";
import { homeOf, moduleAt } from "../links/targets.ts";
import type { Facts } from "../plugin.ts";

export function moduleFor(facts: Facts, from: string, specifier: string): string | undefined {
  if (/^\.\.?(?:\/|$)/.test(specifier)) return moduleOrIndexAt(facts, pathFrom(directoryOf(from), specifier));
  const alike = importsBySpecifier(facts).get(specifier) ?? [];
  const imported =
    alike.find((fact) => fact.from === from) ?? alike.find((fact) => homeOf(facts, fact.from) === homeOf(facts, from));
  return imported?.target.file ?? aliased(facts, from, specifier)[0]?.file ?? inWorkspace(facts, specifier);
}

export function moduleOrIndexAt(facts: Facts, place: string | undefined): string | undefined {
  return place === undefined ? undefined : (moduleAt(facts, place) ?? moduleAt(facts, join(place, "index")));
}

/** Where the aliases of tools send a specifier. */
export function aliased(facts: Facts, from: string, specifier: string): { file: string; isForTests: boolean }[] {
  const fitting = facts.aliases.filter(({ scope, pattern }) => isInside(from, scope) && pattern !== "*");
  return fitting
    .filter((one) => !fitting.some(({ pattern, scope }) => pattern === one.pattern && scope.length > one.scope.length))
    .flatMap(({ pattern, target, use }) =>
      mapPath(specifier, pattern, target).flatMap((place) => {
        const file = moduleOrIndexAt(facts, place);
        return file === undefined ? [] : { file, isForTests: use === "tests" };
      }),
    );
}

const importsBySpecifier = memoizeWeak(({ graph }: Facts) =>
  groupBy(graph.allImports().filter(isSourceImport), ({ specifier }) => specifier),
);

const packagesOf = memoizeWeak(({ packageDirectories, text }: Facts) =>
  packageDirectories.map((folder) => ({ folder, manifest: parseJson(text(join(folder, "package.json")) ?? "").value })),
);

/** Its entries may name build output, for which the source of the same name stands. */
function inWorkspace(facts: Facts, specifier: string): string | undefined {
  const member = packagesOf(facts).find(({ manifest: { name } }) => name && isInside(specifier, String(name)));
  if (!member) return undefined;
  const { name, exports, main } = member.manifest;
  const subpath = `.${specifier.slice(String(name).length)}`;
  const entry = asObject(exports)[subpath] ?? (subpath === "." ? [exports, main] : []);
  const named = [...JSON.stringify(entry).matchAll(/"([^"]+\.\w+)"/g)].map(([, target = ""]) => target);
  return [...named, subpath]
    .flatMap((target) => [target, `src/${target.replace(/^(?:\.\/)?(?:dist|lib|build)\//, "")}`])
    .map((target) => moduleOrIndexAt(facts, pathFrom(member.folder, target)))
    .find((file) => file !== undefined);
}
