import path from "node:path";
import type { World } from "@rie/indexer";
import { directoryOf, isParsedFile, isSourceFile } from "@rie/model";
import { type WrittenPath, writtenPathsIn } from "@rie/syntax";
import { moveParsed } from "../parsed/move.ts";
import type { Splice } from "../plan/splice.ts";
import { existing } from "../plan/text-edits.ts";
import type { WorkingCopy } from "../plan/working-copy.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { isRelative } from "../specifiers/forms.ts";
import { locate } from "./locate.ts";
import { moveCautions } from "./move-cautions.ts";
import { choiceFor, isSpecifier, type Move, moved, type Site } from "./move-choices.ts";
import { moveInSettings } from "./move-settings.ts";
import { anyOf, sourcesMatching } from "./sources-matching.ts";

/** Moves a file, and respells each specifier that would otherwise no longer lead where it did. */
export async function moveFile(copy: WorkingCopy, source: string, destination: string): Promise<Refusal | undefined> {
  const { host } = copy;
  const file = existing(copy, source);
  if (isRefusal(file)) return file;
  const to = copy.open(destination);
  if (isRefusal(to)) return to;
  if (copy.text(to) !== undefined)
    return { refused: `${to} exists already. Choose another path, or delete it earlier in the batch.` };
  if (isParsedFile(file)) return moveParsed(copy, file, to);
  const move = { file, to };
  const before = await host.worldWith(copy.drafts());
  const sites = await sitesFor(copy, before, move);
  if (isRefusal(sites)) return sites;
  const wasAt = await locate(host, before, grouped(sites.filter(isSpecifier).map(({ from, text }) => [from, text])));

  copy.move(file, to);
  moveInSettings(copy, before, file, to);
  const after = await host.worldWith(copy.drafts());
  const choices = sites.flatMap((site) => choiceFor(site, move, wasAt, after) ?? []);
  const questions = choices.flatMap(({ site, spellings, target }) =>
    target === undefined ? [] : spellings.map((text) => [moved(move, site.from), text] as const),
  );
  const isAt = await locate(host, after, grouped(questions));
  const intruders: string[] = [];
  const splices = choices.flatMap(({ site, spellings, target, modes = [], leavesPackage }): [string, Splice][] => {
    const from = moved(move, site.from);
    // Where none works, as for a source that becomes a text file, the check reports the one that names the new place.
    const text =
      spellings.find((spelling) => modes.every((mode) => isAt(from, spelling)[mode] === target)) ??
      spellings.find((spelling) => spelling !== site.text && isRelative(spelling)) ??
      site.text;
    if (leavesPackage && isRelative(text)) intruders.push(from);
    return text === site.text
      ? []
      : [[from, { start: site.start, end: site.end, text: escaped(text, copy.text(from)?.[site.start - 1]) }]];
  });
  for (const [from, own] of grouped(splices)) copy.splice(from, own);
  copy.cautions.push(...moveCautions(copy, before, after, file, to, mentionOf([file]), intruders));
  return undefined;
}

/** The paths in the moved file, in its importers, and in any source that spells its old name or its new one. */
async function sitesFor(copy: WorkingCopy, world: World, { file, to }: Move): Promise<Site[] | Refusal> {
  const origin = copy.originOf(file) ?? file;
  const importers = copy.host
    .allImports()
    .filter(({ target }) =>
      target.kind === "asset"
        ? target.paths.includes(origin)
        : "file" in target && (target.file === origin || ("types" in target && target.types === origin)),
    );
  const spelling = sourcesMatching(world, mentionOf([file, to]));
  const others = [...importers.map(({ from }) => from), ...copy.drafts().keys(), ...spelling].filter((other) =>
    world.files.has(other),
  );
  const sites: Site[] = [];
  for (const candidate of new Set([...(isSourceFile(file) ? [file] : []), ...others])) {
    const from = copy.open(candidate);
    if (isRefusal(from)) return from;
    sites.push(...writtenPathsIn(await copy.tree(from)).map((written) => siteOf(from, written)));
  }
  return sites;
}

/** Matches the end of every specifier that could mean one of some files. */
function mentionOf(files: readonly string[]): RegExp {
  const names = files.flatMap((place) => {
    const name = path.posix.basename(place).replace(/(?<=.)\..*$/, "");
    return name === "index" ? [name, path.posix.basename(directoryOf(place)) || ".", ".", ".."] : [name];
  });
  return new RegExp(`["'\`/]${anyOf(names)}(?:\\.[\\w.-]+)?/?["'\`?#]`);
}

function siteOf(from: string, { start, end, text, kind }: WrittenPath): Site {
  const head = text.lastIndexOf("!") + 1;
  const tail = /\?.*$|(?<=\.\w+)#[^/]*$/.exec(text.slice(head))?.[0].length ?? 0;
  return { from, kind, start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

function escaped(text: string, quote: string | undefined): string {
  return quote && /["'`]/.test(quote) ? text.replaceAll(quote, `\\${quote}`) : text;
}

function grouped<T>(entries: readonly (readonly [string, T])[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const [key, value] of entries) if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  return groups;
}
