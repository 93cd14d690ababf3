import { type LibraryName, type LibraryScope, once } from "@rie/model";
import type { StringLiteral } from "typescript/ast";
import { type Symbol as CompilerSymbol, SymbolFlags } from "typescript/async";
import { target } from "../resolve/lookup.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import type { Parts } from "../syntax/nodes.ts";

import { libraryNameOf, membersOf, publicAmong } from "./library-names.ts";

/** What `export =` assigns is listed as `default`. Either is also found by its own name, and by its package's. */
export function exportsOf(view: ProgramView, specifier: string, entry: CompilerSymbol | undefined): LibraryScope {
  const { checker } = view.project;
  const declared = once(async () => {
    const module = entry && (await behindRequire(view, entry));
    const whole = await target(checker, module && (await assignedIn(module)));
    const exports = [
      ...(whole ? await membersOf(view, whole, false) : []),
      // The checker leaves out what a script adds to its exports after it has replaced them.
      ...(module && whole ? (await module.getExports()).values() : []),
      ...(module ? await checker.getExportsOfModule(module) : []),
    ];
    const isOnlyNamespace = whole && !(whole.flags & (SymbolFlags.Value | SymbolFlags.Type) & ~SymbolFlags.Module);
    return new Map([
      ...(whole && !isOnlyNamespace ? [["default", whole] as const] : []),
      ...exports.filter((one) => one.name !== "export=").map((one) => [one.name, one] as const),
    ]);
  });
  const nameAt = (name: string, symbol: CompilerSymbol): LibraryName =>
    libraryNameOf(view, { module: specifier, path: [name] }, symbol);
  const letters = (text: string): string => text.replace(/[^a-z\d]/gi, "").toLowerCase();
  return {
    members: async () => (await publicAmong(view, [...(await declared())])).map((one) => nameAt(...one)),
    async member(name) {
      const exports = await declared();
      const found = exports.get(name);
      if (found) return nameAt(name, found);
      const main = await target(checker, exports.get("default"));
      const node: Parts | undefined = await main?.declarations[0]?.resolve(view.project);
      const isMeant = node?.name?.text === name || letters(specifier.replace(/^.*\//, "")) === letters(name);
      return main && isMeant ? nameAt("default", main) : undefined;
    },
  };
}

async function assignedIn(module: CompilerSymbol): Promise<CompilerSymbol | undefined> {
  return [...(await module.getExports()).values()].find(({ name }) => name === "export=");
}

/** The module that a script stands for by `module.exports = require(…)`. Of several branches, the last is usually for Node. */
async function behindRequire(
  view: ProgramView,
  module: CompilerSymbol,
  seen: readonly CompilerSymbol[] = [],
): Promise<CompilerSymbol> {
  const { checker, program } = view.project;
  const node = await (await assignedIn(module))?.declarations.at(-1)?.resolve(view.project);
  const call = (node as { right?: Parts & { arguments?: readonly StringLiteral[] } } | undefined)?.right;
  const specifier = call?.expression?.text === "require" ? call.arguments?.[0] : undefined;
  const file = specifier && (await program.getResolvedModuleFromModuleSpecifier(specifier))?.resolvedFileName;
  const next = file ? await checker.getSymbolOfSourceFile(file) : undefined;
  return next && !seen.includes(next) ? behindRequire(view, next, [...seen, module]) : module;
}
