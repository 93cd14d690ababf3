import path from "node:path";
import { directoryOf, isSourceFile } from "@rie/model";
import type { World, WrittenPath } from "@rie/typescript";
import { writtenPathsIn } from "@rie/typescript/compiler";
import { anyOf, sourcesMatching } from "../files/sources-matching.ts";
import type { WorkingCopy } from "../plan/working-copy.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import type { Moves, Site } from "./choices.ts";

/** The paths in the moved files, in their importers, and in any source that spells an old name or a new one. */
export async function sitesFor(copy: WorkingCopy, world: World, moves: Moves): Promise<Site[] | Refusal> {
  const origins = new Set([...moves.keys()].map((file) => copy.originOf(file) ?? file));
  const importers = copy.host.allImports().filter(({ target }) => {
    if (target.kind === "asset") return target.paths.some((place) => origins.has(place));
    return "file" in target && (origins.has(target.file) || ("types" in target && origins.has(target.types ?? "")));
  });
  const spelling = sourcesMatching(world, mentionOf([...moves].flat()));
  const others = [...importers.map(({ from }) => from), ...copy.drafts().keys(), ...spelling].filter((other) =>
    world.files.has(other),
  );
  const sites: Site[] = [];
  for (const candidate of new Set([...[...moves.keys()].filter(isSourceFile), ...others])) {
    const from = copy.open(candidate);
    if (isRefusal(from)) return from;
    sites.push(...writtenPathsIn(await copy.tree(from)).map((written) => siteOf(from, written)));
  }
  return sites;
}

/** Matches the end of every specifier that could mean one of some files. */
export function mentionOf(files: readonly string[]): RegExp {
  const names = files.flatMap((place) => {
    const name = path.posix.basename(place).replace(/(?<=.)\..*$/, "");
    return name === "index" ? [name, path.posix.basename(directoryOf(place)) || ".", ".", ".."] : [name];
  });
  return new RegExp(`["'\`/]${anyOf([...new Set(names)])}(?:\\.[\\w.-]+)?/?["'\`?#]`);
}

function siteOf(from: string, { start, end, text, kind }: WrittenPath): Site {
  const head = text.lastIndexOf("!") + 1;
  const tail = /\?.*$|(?<=\.\w+)#[^/]*$/.exec(text.slice(head))?.[0].length ?? 0;
  return { from, kind, start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}
