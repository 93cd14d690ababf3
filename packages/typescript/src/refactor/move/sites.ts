import path from "node:path";
import {
  anyOf,
  directoryOf,
  isCompilerSource,
  isRefusal,
  type Moves,
  type Refusal,
  type WorkingCopy,
} from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { type WrittenPath, writtenPathsIn } from "../../syntax/editing/written-paths.ts";
import { sourcesMatching } from "../sources-matching.ts";
import type { Site } from "./choices.ts";
import { isFile, stylesAt } from "./locate.ts";

/** The paths in the moved files, in their importers, and in any source that spells an old name or a new one. */
export async function sitesFor(
  service: LanguageService,
  copy: WorkingCopy,
  state: CompilerState,
  moves: Moves,
): Promise<Site[] | Refusal> {
  const origins = new Set([...moves.keys()].map((file) => copy.originOf(file) ?? file));
  const importers = service.allImports().filter(({ target }) => {
    if (target.kind === "asset") return target.paths.some((place) => origins.has(place));
    return "file" in target && (origins.has(target.file) || ("types" in target && origins.has(target.types ?? "")));
  });
  const spelling = sourcesMatching(state, mentionOf([...moves].flat()));
  const others = [...importers.map(({ from }) => from), ...copy.unsaved().keys(), ...spelling].filter((other) =>
    state.files.has(other),
  );
  const sites: Site[] = [];
  for (const candidate of new Set([...[...moves.keys()].filter(isCompilerSource), ...others])) {
    const from = copy.open(candidate);
    if (isRefusal(from)) return from;
    for (const written of writtenPathsIn(await service.parse(from, copy.text(from)))) {
      const site = siteOf(from, written);
      const isBare = written.mayBeSibling && site.kind === "import" && /^\w/.test(site.text);
      const isSibling =
        isBare && stylesAt(path.posix.join(directoryOf(from), site.text)).some((one) => isFile(state, one));
      sites.push(isSibling ? { ...site, text: `./${site.text}` } : site);
    }
  }
  return sites;
}

/** Matches the end of every specifier that could mean one of some files. */
export function mentionOf(files: readonly string[]): RegExp {
  const names = files.flatMap((place) => {
    const name = path.posix.basename(place).replace(/^_(?=.*\.s[ac]ss$)|(?<=.)\..*$/g, "");
    return name === "index" ? [name, path.posix.basename(directoryOf(place)) || ".", ".", ".."] : [name];
  });
  return new RegExp(`["'\`/(]_?${anyOf([...new Set(names)])}(?:\\.[\\w.-]+)?/?["'\`?#)]`);
}

export function siteOf(from: string, { start, end, text, kind }: WrittenPath): Site {
  const head = text.lastIndexOf("!") + 1;
  const tail = /\?.*$|(?<=\.\w+)#[^/]*$/.exec(text.slice(head))?.[0].length ?? 0;
  return { from, kind, start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}
