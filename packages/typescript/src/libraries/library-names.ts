import { groupBy, type LibraryName, once } from "@rie/model";
import { SyntaxKind } from "typescript/ast";
import { type Symbol as CompilerSymbol, SignatureKind, SymbolFlags } from "typescript/async";
import { libraryName, target } from "../resolve/lookup.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import type { Parts } from "../syntax/nodes.ts";
import { declarationOf } from "./declaration.ts";

type Place = Pick<LibraryName, "module" | "path">;
type Named = readonly [string, CompilerSymbol];

/** `near` stands for the declarations of a symbol that has none, such as a member of a mapped type. */
export function libraryNameOf(
  view: ProgramView,
  place: Place,
  given: CompilerSymbol,
  near?: CompilerSymbol,
): LibraryName {
  const { checker } = view.project;
  const resolved = once(async () => classBehind(view, (await target(checker, given)) ?? given));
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

/** A variable that only holds a class stands for it. */
async function classBehind({ project: { checker } }: ProgramView, symbol: CompilerSymbol): Promise<CompilerSymbol> {
  if (
    !(symbol.flags & (SymbolFlags.Variable | SymbolFlags.Property | SymbolFlags.Alias)) ||
    symbol.flags & SymbolFlags.Type
  )
    return symbol;
  const type = await checker.getTypeOfSymbol(symbol);
  const held = await type.getSymbol();
  if (!held || !(held.flags & SymbolFlags.Class)) return symbol;
  return (await checker.getSignaturesOfType(type, SignatureKind.Construct)).length > 0 ? held : symbol;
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
export async function membersOf(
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
export async function publicAmong(view: ProgramView, all: readonly Named[]): Promise<Named[]> {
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
