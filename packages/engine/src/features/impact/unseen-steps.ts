// The ways in which code is run by a loader, a runtime or a framework, where no reference shows it.

import { type Index, traitsOf } from "@rie/indexer";
import { directoryOf, groupBy, isInside, memoizeWeak, type SymbolFact } from "@rie/model";
import { ownerOf } from "../symbols/hierarchy.ts";
import { codeAt, codeOf, type Hit, possibly, type Step } from "./hit.ts";
import { codeBehind, loadsOf, requestsFor } from "./link-steps.ts";
import { mentionsOf } from "./mentions.ts";
import { barrelsOf } from "./seeds.ts";

/** For one search, in which a file's loaders need to be given only once. */
export function unseenSteps(index: Index): (hit: Hit) => Step[] {
  const asked = new Set<string>();
  const once = (key: string, steps: () => Step[]): Step[] => (asked.size < asked.add(key).size ? steps() : []);
  return (hit) => {
    if (!mayRun(index, hit)) return [];
    const { file, symbol } = hit.code;
    const stepsToLoaders = (): Step[] =>
      barrelsOf(index, file).flatMap((loaded) => [
        ...loadsOf(index, loaded).flatMap((link) => codeBehind(index, link).map((code) => possibly(code, link.line))),
        ...mentionsOf(index, loaded).flatMap(({ from, line, isBlind }) =>
          codeAt(index, from, line).map((code) => ({ ...possibly(code, line), isBlind })),
        ),
      ]);
    const requests = symbol ? requestsFor(index, symbol) : [];
    if (requests.length > 0)
      return requests.flatMap((link) => codeBehind(index, link).map((code) => possibly(code, link.line)));
    const runsAtLoad = !symbol || traitsOf(file).initializers?.includes(symbol.name);
    return [
      ...once(`loaders ${file}`, stepsToLoaders),
      ...(runsAtLoad ? once(`load ${file}`, () => loadedWith(index, file).map((file) => possibly({ file }, 1))) : []),
      ...(symbol ? stepsToRegistry(index, symbol) : []),
    ];
  };
}

/** Whether a hit can bear on what a program does. */
export function mayRun(index: Index, { effect, code: { symbol } }: Hit): boolean {
  if (effect === "named" || !symbol) return effect !== "named";
  const owner = traitsOf(symbol.file).erasesTypes ? ownerOf(index, symbol) : undefined;
  return [symbol.kind, owner?.kind].every((kind) => kind !== "type" && kind !== "interface");
}

function loadedWith(index: Index, file: string): readonly string[] {
  const unit = traitsOf(file).loadedWith?.(file);
  if (!unit) return [];
  const folder = directoryOf(file);
  const near = unit.deep ? index.graph.files : (filesByFolder(index).get(folder) ?? []);
  return near.filter((other) => other.endsWith(unit.ending) && isInside(other, folder));
}

const filesByFolder = memoizeWeak(({ graph }: Index) => groupBy(graph.files, directoryOf));

/** A decorator or a base class may keep what it is given, so all who have its class or load its file may run it. */
function stepsToRegistry(index: Index, symbol: SymbolFact): Step[] {
  const { file, kind, line, bases } = symbol;
  const isUnusedSubclass =
    kind === "class" &&
    traitsOf(file).registersSubclasses &&
    bases.length > 0 &&
    index.referencesTo(symbol).length === 0;
  if (!isUnusedSubclass && !isDecorated(symbol)) return [];
  const owner = ownerOf(index, symbol);
  return [possibly(owner ? codeOf(owner) : { file }, line)];
}

/** Decorators and annotations that hand nothing to a framework. */
const inert =
  /^(?:property|\w+\.(?:setter|deleter)|(?:\w+\.)?(?:(?:static|class|abstract)method|dataclass|overload|override|final|(?:lru_)?cache|cached_property|wraps|(?:async)?contextmanager)|Override|Deprecated|Suppress\w*|Jvm\w+|FunctionalInterface|Data|Value|Builder|Getter|Setter)$/;

export function isDecorated({ decorators }: SymbolFact): boolean {
  return decorators.some((name) => !inert.test(name));
}
