import { hasTestName, isInTestFolder } from "@rie/files";
import type { PlaceMatch } from "@rie/frameworks";
import { offeredNames } from "@rie/frameworks/links";
import type { Index } from "@rie/indexer";
import { factsOf, placeOf, registrarOf } from "@rie/indexer/links";
import { ancestorsOf, type ChangeSet, type FileChange, LineMap, mapOffset, series } from "@rie/model";
import type { Break } from "./breaks.ts";
import type { Losses } from "./losses.ts";

/** What a framework found by a place, a name or a decorator, and finds no longer. */
export function lostEntries(index: Index, { changes }: ChangeSet, losses: Losses): Break[] {
  return [
    ...changes.flatMap((change) => [...leftPlace(index, change, losses), ...lostNames(index, change, losses)]),
    ...losses.decorators.flatMap((decorator) => lostHandler(index, decorator)),
  ];
}

const onPurpose = "If that is meant, allow errors.";

function leftPlace(index: Index, { before, after }: FileChange, { vacated }: Losses): Break[] {
  const found = before && vacated.has(before.file) ? sureMatch(index, before.file) : undefined;
  if (!before || !found || found.place.sign?.test(before.text) === false) return [];
  const { by, place } = found;
  const at = { file: after?.file ?? before.file, line: 1, code: "lost-entry" } as const;
  const arrival = after && placeOf(index, after.file);
  if (place.need === "optional" || (arrival?.by === by && arrival.place.what === place.what))
    return [
      {
        ...at,
        weight: "doubtful",
        message: `${by} finds ${before.file} by its path, so what it serves or runs changes.`,
      },
    ];
  const fate = after ? `does not look at ${after.file}` : "loses it";
  return [
    {
      ...at,
      weight: "unwanted",
      message: `${by} finds ${before.file} by its path, as ${place.what}, and ${fate}. ${onPurpose}`,
    },
  ];
}

/** A name may give way to another that the framework knows, as `metadata` to `generateMetadata`. */
function lostNames(index: Index, { before, after }: FileChange, { names }: Losses): Break[] {
  const found = after && names.has(after.file) ? sureMatch(index, after.file) : undefined;
  if (!before || !after || !found?.place.names) return [];
  const isAsked = (name: string): boolean => found.place.names?.test(name) === true;
  const [was, is] = [before, after].map(({ file, text }) => [...offeredNames(file, text)].filter(isAsked).length);
  if ((is ?? 0) >= (was ?? 0)) return [];
  const lost = [...(names.get(after.file) ?? [])].filter(isAsked).map((name) => `"${name}"`);
  const message = `${found.by} asks ${after.file} for ${series(lost, "and")} by name, and no longer gets it. ${onPurpose}`;
  return [{ file: after.file, line: 1, code: "lost-entry", weight: "unwanted", message }];
}

function lostHandler(index: Index, { name, text, start, change }: Losses["decorators"][number]): Break[] {
  const { before, after, edits } = change;
  const plugin = registrarOf(index, name);
  // A module's decorators run only if something loads it, and then its importer or its link objects.
  if (!before || !plugin || (!after && !plugin.scansClasses) || isInTestFolder(before.file) || hasTestName(before.file))
    return [];
  const line = after ? new LineMap(after.text).lineAt(mapOffset(start, edits).offset) : 1;
  const file = after?.file ?? before.file;
  const message = `${plugin.name} calls what ${text} registers in ${file}, and that is gone. ${onPurpose}`;
  return [{ file, line, code: "lost-entry", weight: "unwanted", message }];
}

/** In a monorepo, a framework of one package looks into no other. */
export function sureMatch(index: Index, file: string): PlaceMatch | undefined {
  const found = placeOf(index, file);
  if (!found || found.isGuess || hasTestName(file)) return undefined;
  const { dependencies, packageDirectories } = index.layout;
  const declared = found.enabledBy.filter((name) => dependencies.has(name));
  const manifests = ancestorsOf(file)
    .filter((folder) => packageDirectories.includes(folder))
    .map((folder) => factsOf(index).text(folder === "" ? "package.json" : `${folder}/package.json`) ?? "");
  return declared.length === 0 || declared.some((name) => manifests.some((text) => text.includes(`"${name}":`)))
    ? found
    : undefined;
}
