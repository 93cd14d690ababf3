import {
  applyEdit,
  groupBy,
  insertion,
  isRefusal,
  type MovedSymbols,
  type Refusal,
  TextEditor,
  type WorkingCopy,
} from "@rie/model";
import type { UnsavedFamily } from "../../check/unsaved-family.ts";
import { type Ask, redirect } from "./importers.ts";
import { addImports, carriedImports, dropImports, type NewImport, removeStatement } from "./imports.ts";
import type { ModuleNamer } from "./module-namer.ts";
import type { Selection } from "./selection.ts";
import { touchesIn } from "./state.ts";
import type { Bound, Statement, TopLevel } from "./top-level.ts";

export interface Move {
  readonly family: UnsavedFamily;
  readonly namer: ModuleNamer;
  readonly source: TopLevel;
  readonly target: TopLevel;
  readonly selection: Selection;
  /** Of all the old module's names. */
  readonly asks: readonly Ask[];
  /** Whether something outside the repository may take a name from the old module. */
  isOffered(name: string): boolean;
}

/** Or else why not, as a clause. */
export async function writeMove(copy: WorkingCopy, move: Move): Promise<MovedSymbols | Refusal | string> {
  const { family, namer, source, target, selection, asks } = move;
  const { names, moved, inside } = selection;
  const carried = carriedImports(source, target, selection, namer);
  if (typeof carried === "string") return carried;
  const { takenBack, unused } = remainsOf(move);
  const left = [
    ...[...names].filter((name) => !takenBack.some((one) => one.name === name)),
    ...unused.map(({ name }) => name),
  ];
  const patch = asks.find(
    ({ name, isPatch }) => isPatch && !left.includes(name) && inside.some((use) => use.name === name),
  );
  if (patch)
    return `${patch.file} replaces ${patch.name} in ${source.file}, which would no longer reach it. Move the other users of that too`;

  const example = source.unit.imports.find(({ specifier }) => namer.homeOf(specifier, source.file))?.specifier ?? "";
  const [there, back] = [
    namer.nameOf(target.file, source.file, example),
    namer.nameOf(source.file, target.file, example),
  ];
  const shared = [...new Set(inside.map(({ name }) => name))].filter(
    (name) => source.declaring.has(name) && !names.has(name),
  );
  const isOwn = ({ name, entry }: Bound): boolean =>
    entry.name === name && namer.homeOf(entry.specifier, target.file) === source.file;
  const clash = [...names, ...shared].find(
    (name) => target.declaring.has(name) || !(target.imports.get(name) ?? []).every(isOwn),
  );
  if (clash) return `${clash} means something else in ${target.file}. Rename one of the two first`;
  if (there === undefined || (back === undefined && shared.length > 0))
    return `${source.file} and ${target.file} cannot import each other. Choose a name that is an identifier`;

  const [old, home] = [new TextEditor(source.file, source.text), new TextEditor(target.file, target.text, source.text)];
  const fromOld = shared.filter((name) => !target.imports.has(name)).map((name) => ({ module: back ?? "", name }));
  addImports(home, target, [...carried, ...fromOld]);
  const misplaced = addCode(home, move);
  if (misplaced) return misplaced;
  await dropImports(
    home,
    target,
    [...names].flatMap((name) => target.imports.get(name) ?? []),
    () => false,
  );
  addImports(
    old,
    source,
    takenBack.map((one) => ({ ...one, module: there })),
  );
  for (const statement of moved) removeStatement(old, statement);
  await dropImports(old, source, unused, () => false);

  const users = [
    ...(takenBack.length > 0 ? [source.file] : []),
    ...asks.flatMap(({ name, file }) => (names.has(name) ? file : [])),
  ];
  const isStranger = (file: string): boolean =>
    file !== target.file &&
    !family.resolver.unitOf(file).imports.some(({ specifier }) => namer.homeOf(specifier, file) === target.file);
  const stranger = target.statements.some(({ kind }) => kind === "action") ? users.find(isStranger) : undefined;
  if (stranger) return `${stranger} would come to load ${target.file}, which has effects. Name a new file`;

  const changes = [...old.changes(), ...home.changes(source.file)];
  const isCompleted = touchesIn(source, moved).some((one) => one.changes && !one.isMoved && names.has(one.name));
  const keepsLoading = isCompleted || hasEffects(source.statements.filter((one) => !moved.includes(one)));
  const isPatched = (name: string): boolean => asks.some((ask) => ask.name === name && ask.isPatch);
  const follows = ({ kind, name, file }: Ask): boolean =>
    file !== target.file && (left.includes(name) || (names.has(name) && kind !== "star" && !isPatched(name)));
  for (const [file, own] of groupBy(asks.filter(follows), (ask) => ask.file)) {
    const opened = copy.open(file);
    if (isRefusal(opened)) return opened;
    const editor = new TextEditor(file, family.textOf(file));
    if (!(await redirect(editor, own, family, namer, { to: target.file, keepsLoading })))
      return `${file} cannot import ${target.file}`;
    changes.push(...editor.changes());
  }
  return { changes, left };
}

export function hasEffects(statements: readonly Statement[]): boolean {
  return statements.some(({ kind, isRegistered }) => kind === "action" || isRegistered);
}

/** What the old module takes from the new one, and the imports that it no longer needs. */
function remainsOf({ source, target, selection, asks, isOffered }: Move): {
  takenBack: Omit<NewImport, "module">[];
  unused: Bound[];
} {
  const { names, inside, outside } = selection;
  const isUsed = (name: string, uses = outside): boolean => uses.some((use) => use.name === name);
  // What nothing uses may be there for the call that makes it, or for a base class that notes its subclasses.
  const isUnused = (name: string): boolean => !isUsed(name, inside) && !asks.some((ask) => ask.name === name);
  const mayRegister = ({ isEager, code }: Statement): boolean => isEager || /^class \w+\(/.test(code);
  const isPinned = (name: string): boolean =>
    isOffered(name) ||
    (source.declaring.get(name) ?? []).some((one) => one.isRegistered || (isUnused(name) && mayRegister(one))) ||
    asks.some((ask) => ask.name === name && ask.file === target.file && ask.kind !== "import");
  // `a as a` tells linters and type checkers that the name is handed on.
  const takenBack = [...source.declaring.keys()]
    .filter((name) => names.has(name) && (isUsed(name) || isPinned(name)))
    .map((name) => ({ name, alias: isUsed(name) ? undefined : name }));
  const isNeedless = ({ name, entry }: Bound): boolean =>
    isUsed(name, inside) &&
    !isUsed(name) &&
    entry.exportedAs === undefined &&
    !asks.some((ask) => ask.name === name && !ask.isPatch);
  const all = [...source.imports.values()].flat();
  const unused = all.filter(isNeedless);
  const blocks = source.statements.filter(({ kind }) => kind === "typing");
  const losesFlag =
    blocks.length > 0 &&
    all.every((one) => one.statement.kind !== "typing" || unused.includes(one)) &&
    outside.every(({ name, holder }) => name !== "TYPE_CHECKING" || holder?.kind === "typing");
  return { takenBack, unused: [...unused, ...((losesFlag && source.imports.get("TYPE_CHECKING")) || [])] };
}

/** The code goes before the first statement that needs it, or to the end. Returns why not, where no place would do. */
function addCode(editor: TextEditor, { source, target, selection, namer }: Move): string | undefined {
  const { moved, names, inside } = selection;
  const code = moved.map(({ start, end }, at) => {
    const inner = [...groupBy(source.unit.imports, (entry) => entry.start).values()].filter(
      ([entry]) => start <= entry.start && entry.end <= end && entry.name,
    );
    const text = inner.reduceRight(
      (rest, [{ start: place, specifier }]) => {
        const from = rest.indexOf(specifier, place - start + "from".length);
        return applyEdit(rest, {
          start: from,
          end: from + specifier.length,
          text: namer.carried(specifier, source.file, target.file) ?? specifier,
        });
      },
      source.text.slice(start, end),
    );
    const between = source.text.slice(moved[at - 1]?.end ?? 0, start);
    const gap = /^\s+$/.test(between) ? between : "\n\n\n";
    return (at > 0 ? gap : "") + text;
  });
  const needed = inside.flatMap(({ name }) =>
    inside.some(({ isAtLoad }) => isAtLoad) ? (target.declaring.get(name) ?? []) : [],
  );
  const lower = Math.max(0, ...needed.map(({ end }) => end));
  const users = target.uses.filter(({ name, role }) => names.has(name) && role !== "export");
  const early = users.find(({ at, isAtLoad }) => isAtLoad && at < lower);
  if (early) return `${target.file} needs ${early.name} before it has declared what that needs. Reorder it first`;
  const next = target.statements.find(
    (one) => one.start >= lower && (one.code.startsWith("if __name__") || users.some(({ at }) => at < one.end)),
  );
  if (next) editor.apply(insertion(editor.now(next.start), `${code.join("")}\n\n\n`));
  else editor.append(code.join(""), 2);
  return undefined;
}
