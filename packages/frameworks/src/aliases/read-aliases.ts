import { type Alias, ancestorsOf, baseNameOf, directoryOf, isInside, type UnreadAliases } from "@rie/model";
import type { ReadText } from "../evaluator/evaluate.ts";
import { isDenoConfig } from "./alias-configs.ts";
import { denoAliases } from "./deno.ts";
import { defaultAliases, holdsToolConfig, manifestAliases } from "./manifest.ts";

export interface AliasContext {
  readonly read: ReadText;
  /** Whether a file or a folder is there. */
  exists(path: string): boolean;
  readonly packageDirectories: readonly string[];
  report(problem: string): void;
}

/** The aliases that some configs define. Of two that fit a specifier, the earlier one is tried first. */
export async function readAliases(
  configs: readonly string[],
  context: AliasContext,
): Promise<{ aliases: Alias[]; unread: UnreadAliases[] }> {
  const manifests = configs.filter((file) => baseNameOf(file) === "package.json");
  const tools = configs.filter((file) =>
    manifests.includes(file) ? holdsToolConfig(context.read(file) ?? "") : !isDenoConfig(file),
  );
  const reader = tools.length > 0 ? await import("./tool-config.ts") : undefined;
  const found = tools.flatMap((file) => {
    const home = ancestorsOf(file).find((folder) => context.packageDirectories.includes(folder)) ?? directoryOf(file);
    const { aliases = [], unread = [] } = reader?.toolAliases(file, home, context) ?? {};
    return { aliases: aliases.flatMap((alias) => withWiderScope(alias, home)), unread };
  });
  const aliases = [
    ...denoAliases(configs.filter(isDenoConfig), context),
    ...found.flatMap(({ aliases }) => aliases),
    ...manifests.flatMap((file) => [...manifestAliases(file, context), ...defaultAliases(file, context)]),
  ];
  return {
    aliases: [...new Map(aliases.map((alias) => [JSON.stringify(alias), alias])).values()],
    unread: found.flatMap(({ unread }) => unread),
  };
}

/** A config in `build/` or `test/` serves its whole package. One in `apps/shop/` may serve only that folder. */
function withWiderScope(alias: Alias, home: string): Alias[] {
  const isForFolder = isInside(alias.target, alias.scope) || !isInside(alias.scope, home);
  return isForFolder ? [alias] : [alias, { ...alias, scope: home }];
}
