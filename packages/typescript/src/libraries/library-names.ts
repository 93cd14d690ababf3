import { groupBy, type LibraryName, type LibraryScope, once } from "@rie/model";
import { SyntaxKind } from "typescript/ast";
import { type Symbol as CompilerSymbol, SymbolFlags } from "typescript/async";
import { libraryName, target } from "../resolve/lookup.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import type { Parts } from "../syntax/nodes.ts";
import { declarationOf } from "./declaration.ts";
import { addedExports } from "./declarations-in.ts";

type Place = Pick<LibraryName, "module" | "path">;
type Named = readonly [string, CompilerSymbol];

/** What `export =` assigns is listed as `default`. Either is also found by its own name, and by its package's. */
export function exportsOf(view: ProgramView, specifier: string, module: CompilerSymbol | undefined): LibraryScope {
  const { checker } = view.project;
  const placeOf = (name: string): Place => ({ module: specifier, path: [name] });
  const declared = once(async () => {
    const assigned = [...((await module?.getExports())?.values() ?? [])].find(({ name }) => name === "export=");
    const whole = await target(checker, assigned);
    const exports = [
      ...(whole ? await membersOf(view, whole, false) : []),
      ...(module ? await checker.getExportsOfModule(module) : []),
    ];
    const isOnlyNamespace = whole && !(whole.flags & (SymbolFlags.Value | SymbolFlags.Type) & ~SymbolFlags.Module);
    const symbols = new Map([
      ...(whole && !isOnlyNamespace ? [["default", whole] as const] : []),
      ...exports.filter((one) => one.name !== "export=").map((one) => [one.name, one] as const),
    ]);
    const main = (await (await target(checker, symbols.get("default")))?.declarations[0]?.resolve(view.project)) as
      | Parts
      | undefined;
    const added = (whole && main ? addedExports(main.getSourceFile()) : []).map(
      (node) => [node.name?.text ?? "", node] as const,
    );
    const names = new Map([
      ...added.map(([name, node]) => [name, assignedName(view, placeOf(name), node)] as const),
      ...[...symbols].map(([name, symbol]) => [name, libraryNameOf(view, placeOf(name), symbol)] as const),
    ]);
    return { symbols, names, mainName: main?.name?.text };
  });
  const letters = (text: string): string => text.replace(/[^a-z\d]/gi, "").toLowerCase();
  return {
    async members() {
      const { symbols, names } = await declared();
      const shown = new Map(await publicAmong(view, [...symbols]));
      return [...names].flatMap(([name, one]) => (shown.has(name) || !symbols.has(name) ? one : []));
    },
    async member(name) {
      const { names, mainName } = await declared();
      const meansMain = name === mainName || letters(specifier.replace(/^.*\//, "")) === letters(name);
      return names.get(name) ?? (meansMain ? names.get("default") : undefined);
    },
  };
}

/** `near` stands for the declarations of a symbol that has none, such as a member of a mapped type. */
export function libraryNameOf(
  view: ProgramView,
  place: Place,
  given: CompilerSymbol,
  near?: CompilerSymbol,
): LibraryName {
  const { checker } = view.project;
  const resolved = once(async () => (await target(checker, given)) ?? given);
  // Where two have one name, the first wins.
  const members = once(async () => groupBy(await membersOf(view, await resolved(), true), ({ name }) => name));
  const below = async (name: string, member: CompilerSymbol): Promise<LibraryName> => {
    const owner = await resolved();
    return libraryNameOf(view, { ...place, path: [...place.path, name] }, member, owner.declarations[0] ? owner : near);
  };
  return {
    ...place,
    async declaration(isBrief = false) {
      const symbol = await resolved();
      const nodesOf = async (one: CompilerSymbol | undefined): Promise<Parts[]> =>
        (await Promise.all(one?.declarations.map((handle) => handle.resolve(view.project)) ?? [])).flatMap(
          (node) => node ?? [],
        );
      const nodes = await nodesOf(symbol);
      const subject = { view, path: place.path, type: await checker.getTypeOfSymbol(symbol), isBrief };
      return declarationOf(subject, nodes, nodes[0] ? undefined : (await nodesOf(near))[0]);
    },
    async members() {
      const all = [...(await members())].flatMap(([name, [one]]) => (one ? [[name, one] as const] : []));
      return Promise.all((await publicAmong(view, all)).map((one) => below(...one)));
    },
    async member(name) {
      const [found] = (await members()).get(name) ?? [];
      return found && below(name, found);
    },
  };
}

/** The `a.b` of `a.b = …`, for which the compiler has no symbol. */
export function assignedName(view: ProgramView, place: Place, node: Parts): LibraryName {
  return {
    ...place,
    async declaration(isBrief = false) {
      const type = await view.project.checker.getTypeAtLocation(node.parent);
      return declarationOf({ view, path: place.path, type, isBrief }, [node]);
    },
    members: async () => [],
    member: async () => undefined,
  };
}

/** Those of its instances, then of it as a namespace and as a value. */
async function membersOf(
  { project: { checker } }: ProgramView,
  symbol: CompilerSymbol,
  withInstances: boolean,
): Promise<CompilerSymbol[]> {
  const { flags } = symbol;
  const isType = withInstances && flags & SymbolFlags.Type && !(flags & SymbolFlags.Enum);
  const lists = await Promise.all([
    isType ? checker.getPropertiesOfType(await checker.getDeclaredTypeOfSymbol(symbol)) : [],
    flags & SymbolFlags.Namespace ? checker.getExportsOfModule(symbol) : [],
    flags & SymbolFlags.Value
      ? checker.getPropertiesOfType(await checker.getNonNullableType(await checker.getTypeOfSymbol(symbol)))
      : [],
  ]);
  return lists.flat().filter((one) => !(one.flags & SymbolFlags.Prototype));
}

/** Without the private ones, and those that every array or error has. */
async function publicAmong(view: ProgramView, all: readonly Named[]): Promise<Named[]> {
  const verdicts = all.map(
    async ([
      name,
      {
        declarations: [first],
        flags,
      },
    ]) => {
      if (/^(?:#|__[@#]|__esModule$|\W@)/.test(name) || (first && libraryName(first.path) !== first.path)) return false;
      const node: Parts | undefined = flags & SymbolFlags.ClassMember ? await first?.resolve(view.project) : undefined;
      return !node?.modifiers?.some(({ kind }) => kind === SyntaxKind.PrivateKeyword);
    },
  );
  const isPublic = await Promise.all(verdicts);
  return all.filter((_, at) => isPublic[at]);
}
