import { join } from "@rie/files";
import {
  ancestorsOf,
  type FileEdit,
  groupBy,
  isInside,
  isRefusal,
  type MovedSymbols,
  type Refusal,
  type Rehoming,
  reach,
  type SymbolMove,
  some,
  TextEditor,
  type WorkingCopy,
} from "@rie/model";
import type { TreeSitterIndex } from "../../backend.ts";
import { type UnsavedFamily, unsavedFamily } from "../../check/unsaved-family.ts";
import { python } from "../language.ts";
import { asksOf, redirect } from "./importers.ts";
import { ModuleNamer } from "./module-namer.ts";
import { faultOf, select } from "./selection.ts";
import { topLevelOf } from "./top-level.ts";
import { hasEffects, type Move, writeMove } from "./write-move.ts";

/** Two modules cannot take names from each other. So if the old one still needs the symbols, they take along all that they need. */
export async function moveSymbols(
  index: TreeSitterIndex,
  copy: WorkingCopy,
  request: SymbolMove,
): Promise<MovedSymbols | Refusal> {
  const { symbols, to, isEntry } = request;
  const from = symbols[0]?.file as string;
  const wanted = symbols.map(({ name }) => name);
  const refuse = (cause: string): Refusal => ({ refused: `${some(wanted)} cannot move, because ${cause}.` });
  if (!to.endsWith(".py")) return refuse(`${to} is no Python module. Name a .py file`);
  if (from.endsWith("i") || index.records.has(`${from}i`))
    return refuse(`${from} and its stub are one module. Change both by hand`);
  const created = packageFiles(index, copy, to);
  const start = copy.with(created);
  const family = await familyWith(index, start, [to]);
  const namer = new ModuleNamer(family);
  const [source, target] = [await topLevelOf(family, from), await topLevelOf(family, to)];
  const loose = wanted.find((name) => !source.declaring.has(name) || source.imports.has(name));
  if (loose) return refuse(`${loose} has no statement of its own at the top of ${from}. Give it one first`);
  const asks = asksOf(family, namer, from, [...source.declaring.keys(), ...source.imports.keys()]);
  const isOffered = (name: string): boolean => isEntry && !name.startsWith("_");
  const isAsked = (name: string): boolean => isOffered(name) || asks.some((ask) => ask.name === name && !ask.isPatch);

  const attempt = async (alone: boolean): Promise<MovedSymbols | Refusal | string> => {
    const selection = select(source, wanted, isAsked, alone);
    const move: Move = { family, namer, source, target, selection, asks, isOffered };
    const written = faultOf(source, target, selection) ?? (await writeMove(start, move));
    if (typeof written === "string" || isRefusal(written)) return written;
    const after = await familyWith(index, start.with(written.changes), []);
    if (isOnLoop(after, from, to) && !isOnLoop(family, from, to))
      return `${to} would be in an import cycle. Name a new file`;
    const along = [...selection.names].filter((name) => alone && !wanted.includes(name));
    const notes = [
      along.length > 0 && `${some(along, 8)} moved too, so that ${to} need not load ${from}.`,
      selection.inside.some(({ name }) => name === "__name__") &&
        `The moved code uses __name__, which is now that of ${to}.`,
    ];
    return { ...written, changes: [...created, ...written.changes], notes: notes.filter((one) => one !== false) };
  };
  const first = await attempt(false);
  const result = typeof first === "string" ? await attempt(true) : first;
  return typeof result === "string" ? refuse(result) : result;
}

/** Points the importers of some names at the module that a batch has given them by hand. None, unless all can follow. */
export async function followSymbols(
  index: TreeSitterIndex,
  copy: WorkingCopy,
  { from, to, symbols }: Rehoming,
): Promise<FileEdit[]> {
  const family = await familyWith(index, copy, [from]);
  const [namer, source] = [new ModuleNamer(family), await topLevelOf(family, from)];
  const names = symbols.map(([{ name }]) => name).filter((name) => !source.imports.has(name));
  const changes: FileEdit[] = [];
  for (const [file, asks] of groupBy(asksOf(family, namer, from, names), (ask) => ask.file)) {
    const editor = new TextEditor(file, family.textOf(file));
    const isWritable = file !== to && !isRefusal(copy.open(file));
    if (
      !isWritable ||
      !(await redirect(editor, asks, family, namer, { to, keepsLoading: hasEffects(source.statements) }))
    )
      return [];
    changes.push(...editor.changes());
  }
  return changes;
}

/** A file of `present` that does not exist is there, and empty. */
async function familyWith(
  index: TreeSitterIndex,
  copy: WorkingCopy,
  present: readonly string[],
): Promise<UnsavedFamily> {
  const blanks = present.filter((file) => copy.text(file) === undefined).map((file) => [file, ""] as const);
  return (await unsavedFamily(index, new Map([...copy.unsaved(), ...blanks]), python.family)) as UnsavedFamily;
}

/** A new folder inside a package becomes a package too, or a build would leave it out. */
function packageFiles({ graph }: TreeSitterIndex, copy: WorkingCopy, to: string): FileEdit[] {
  const files = [...graph.files, ...copy.unsaved().keys()];
  const folders = ancestorsOf(to);
  const known = folders.findIndex((folder) => files.some((file) => isInside(file, folder)));
  const inits = folders.slice(0, known + 1).map((folder) => join(folder, "__init__.py"));
  if (!files.includes(inits.at(-1) ?? "")) return [];
  return inits
    .slice(0, -1)
    .filter((file) => file !== to && !isRefusal(copy.open(file)))
    .map((file) => ({ kind: "edit", file, edits: [] }));
}

/** The packages around a module have started before it does, so a loop through one is no new one, unless it is the old module. */
function isOnLoop(family: UnsavedFamily, from: string, to: string): boolean {
  const namer = new ModuleNamer(family);
  const around = new Set(ancestorsOf(to).map((folder) => join(folder, "__init__.py")));
  const edgesOf = (file: string): string[] =>
    (family.resolver.sources.units.get(file)?.imports ?? [])
      .filter(({ load }) => load === "runtime")
      .flatMap(
        ({ specifier, name }) =>
          namer.homeOf(`${specifier}${specifier.endsWith(".") ? "" : "."}${name}`, file) ??
          namer.homeOf(specifier, file) ??
          [],
      )
      .filter((home) => home === from || home === to || !around.has(home));
  return reach({ edgesOf, endOf: (file) => file }, [to]).has(to);
}
