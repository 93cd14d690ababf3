import type { Identifier, Node } from "typescript/ast";
import { type Checker, type Symbol as CompilerSymbol, SymbolFlags } from "typescript/async";

/** What a verdict needs to know about one file. A caller that has walked the file already can supply its own. */
export interface Evidence {
  /** The identifiers that refer to an import binding, given the node of its local name. */
  usesOf(binding: Node): readonly Identifier[] | Promise<readonly Identifier[]>;
  targetOf(binding: Node): Promise<AliasTarget>;
  /** The file's first JSX element and first fragment. */
  readonly jsx: { readonly element?: Node | undefined; readonly fragment?: Node | undefined };
}

export interface AliasTarget {
  /** Where the chain of aliases ends. Absent when it cannot be followed. */
  readonly symbol: CompilerSymbol | undefined;
  /** Whether it is a value that no `import type` or `export type` on the way has hidden. An unknown target may be one. */
  readonly isValue: boolean;
  /** The flags of one of its members. A re-export is not followed, since the compiler does not follow it either. */
  memberFlags(name: string): Promise<SymbolFlags>;
}

export async function aliasTarget(checker: Checker, alias: CompilerSymbol | undefined): Promise<AliasTarget> {
  if (!alias) return { symbol: undefined, isValue: true, memberFlags: async () => SymbolFlags.None };
  const [target, flags] = await Promise.all([
    alias.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias,
    checker.getSymbolFlags(alias, true),
  ]);
  const symbol = (await checker.isUnknownSymbol(target)) ? undefined : target;
  const members = new Map<string, Promise<SymbolFlags>>();
  const ask = async (name: string): Promise<SymbolFlags> =>
    (symbol && (await checker.getMemberInModuleExports(symbol, name)))?.flags ?? SymbolFlags.None;
  return {
    symbol,
    isValue: (flags & SymbolFlags.Value) !== 0,
    memberFlags(name) {
      const member = members.get(name) ?? ask(name);
      members.set(name, member);
      return member;
    },
  };
}
