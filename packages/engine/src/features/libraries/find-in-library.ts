import { isMiss, languages, type Miss, mayBeIn, nearSpellings, resolveFile } from "@rie/indexer";
import { type Libraries, type Library, type LibraryName, RieError, type SymbolKind, series } from "@rie/model";
import type { Session } from "../../session/session.ts";
import { type Paging, page } from "../../text/paging.ts";
import { type FoundSymbols, matchingNames, type SymbolEntry } from "../symbols/find-symbols.ts";
import { nameOf, namesAt, namesIn } from "./library-names.ts";
import { withLibraries } from "./with-libraries.ts";

export interface FoundInLibrary extends FoundSymbols {
  /** Each installed copy. `used_in` has the folders that get it, and `modules` what else it lets one import. */
  readonly libraries: (Pick<Library, "name" | "version" | "types"> & { used_in: string[]; modules: string[] })[];
}

interface Input extends Paging {
  readonly library: string;
  readonly name: string | undefined;
  readonly match: "exact" | "substring" | "regex";
  readonly kind?: SymbolKind | undefined;
  readonly owner?: string | undefined;
  readonly language?: string | undefined;
  readonly from_file?: string | undefined;
}

type Hit = readonly [Library, LibraryName];

const mostMemberSignatures = 25;

export async function findInLibrary(session: Session, input: Input): Promise<FoundInLibrary | Miss> {
  const index = await session.index("none");
  const from = input.from_file === undefined ? undefined : resolveFile(index, input.from_file);
  if (isMiss(from)) return from;
  return withLibraries(index, from, async (all) => {
    const libraries = (await Promise.all(all.map((one) => one.find(input.library, from)))).flat();
    if (libraries.length === 0) throw notInstalled(input.library, all, from);
    for (const { gap } of libraries) if (gap) session.notes.add(gap);
    const named: Hit[] = [];
    for (const library of libraries) for (const name of await matching(library, input)) named.push([library, name]);
    const hits = await filtered(named, input);
    if (hits.length === 0 && (input.name ?? input.owner) !== undefined) return missIn(libraries, input, named);
    const isList = input.name === undefined || input.match !== "exact";
    return {
      symbol_indexed: true,
      symbols: await Promise.all(page(hits, input).map((hit) => toEntry(hit, isList, !isList && hits.length === 1))),
      total: hits.length,
      libraries: libraries.map(({ name, version, types, homes, modules }) => ({
        name,
        version,
        ...(types && { types }),
        used_in: homes.map((home) => home || "."),
        modules: input.name === undefined && input.owner === undefined ? [...modules] : [],
      })),
    };
  });
}

async function matching(library: Library, { name, match, owner }: Input): Promise<LibraryName[]> {
  if (name === undefined) return namesIn(library, owner);
  if (match === "exact") return namesAt(library, owner === undefined ? name : `${owner}.${name}`);
  const all = await namesIn(library, owner);
  const hits = new Set(matchingNames(name, match, all.map(nameOf)));
  return all.filter((one) => hits.has(nameOf(one)));
}

async function filtered(hits: readonly Hit[], { kind, language }: Input): Promise<readonly Hit[]> {
  if (kind === undefined && language === undefined) return hits;
  // A library's declarations need not be in the very language of its users.
  const family = languages.find(({ name }) => name === language)?.family;
  const kin = languages.filter((one) => one.family === family);
  const declarations = await Promise.all(hits.map(([, name]) => name.declaration(true)));
  const passes = declarations.map(
    (one) => (kind ?? one.kind) === one.kind && (!family || kin.some(({ name }) => mayBeIn(name, one.file))),
  );
  return hits.filter((_, at) => passes[at]);
}

async function toEntry([{ version }, found]: Hit, isBrief: boolean, withMembers: boolean): Promise<SymbolEntry> {
  const { kind, file, line, endLine, signatures } = await found.declaration(isBrief);
  const { module, path } = found;
  const doc = signatures.find((one) => one.doc)?.doc;
  const members = withMembers ? await membersOf(found) : [];
  return {
    symbol: `${file}#${path.join(".")}`,
    kind,
    file,
    line,
    end_line: endLine,
    signature: signatures[0]?.signature ?? "",
    name: nameOf(found),
    ...(path.length > 1 && { owner: path.at(-2) ?? "" }),
    exported: module !== undefined,
    ...(module && { module }),
    ...(version && { version }),
    ...(doc && { doc }),
    ...(!isBrief && signatures.length > 1 && { signatures }),
    ...(members.length > 0 && { members }),
  };
}

async function membersOf(owner: LibraryName): Promise<string[]> {
  const members = await owner.members();
  if (members.length > mostMemberSignatures) return members.map(nameOf);
  return Promise.all(members.map(async (one) => (await one.declaration(true)).signatures[0]?.signature ?? nameOf(one)));
}

async function missIn(libraries: readonly Library[], { name, owner, match }: Input, named: Hit[]): Promise<Miss> {
  const target = [owner, name].filter((part) => part !== undefined).join(".");
  const titles = series([...new Set(libraries.map((one) => `${one.name} ${one.version ?? ""}`.trim()))], "or");
  const miss = (reason: string, similar_names: string[]): Miss => ({
    target,
    symbol_indexed: false,
    similar_names,
    reason,
  });
  if (named.length > 0) return miss(`"${target}" matches names in ${titles}, but none passes the filters.`, []);
  const [, above = match === "exact" ? undefined : owner, last = ""] =
    match === "exact" ? (/^(?:(.*)\.)?([^.]*)$/s.exec(target) ?? []) : [undefined, undefined, name];
  const others = (await Promise.all(libraries.map((library) => namesIn(library, above)))).flat();
  const similar = nearSpellings(last, new Set(others.map(nameOf))).map((one) => (above ? `${above}.${one}` : one));
  if (name === undefined) return miss(`Nothing in ${titles} is named "${target}" and has members.`, similar);
  const bases = above ? await unreadBases(libraries, above) : [];
  const doubt = bases.length > 0 ? ` It may be inherited from ${series(bases, "or")}, which RIE cannot read.` : "";
  return miss(
    `No ${match === "exact" ? "declaration in" : "export of"} ${titles} matches "${target}".${doubt}`,
    similar,
  );
}

async function unreadBases(libraries: readonly Library[], owner: string): Promise<string[]> {
  const owners = (await Promise.all(libraries.map((library) => namesAt(library, owner)))).flat();
  return [...new Set((await Promise.all(owners.map((one) => one.unreadBases?.() ?? []))).flat())];
}

function notInstalled(name: string, all: readonly Libraries[], from: string | undefined): RieError {
  const places = series([...new Set(all.flatMap((one) => one.places))], "or");
  const names = all.flatMap((one) => one.names());
  const [near] = nearSpellings(name, names).filter((one) => one !== name);
  return new RieError(
    "bad_input",
    places
      ? `No package "${name}" is installed in ${places}${from === undefined ? "" : ` for ${from}`}.`
      : `RIE finds no place here in which "${name}" could be installed.`,
    near
      ? `Did you mean "${near}"?`
      : "Install it, and name it as an import does. RIE reads npm packages, and those of a Python environment that lies in the project or is active, but not Python's standard library.",
  );
}
