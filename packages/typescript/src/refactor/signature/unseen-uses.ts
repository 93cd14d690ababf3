import { type Hazard, isComponentFile, type SymbolFact, signatureHazard, type WorkingCopy } from "@rie/model";
import { type CallExpression, type Node, SyntaxKind } from "typescript/ast";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { nodeAt } from "../../syntax/fixes/node-at.ts";
import type { Mention } from "../mentions/mentions.ts";
import { computedCalls, isCalled, soleCalls } from "../mentions/unseen-calls.ts";
import { instanceConstructions } from "./instance-constructors.ts";
import { keptArguments, type NewList } from "./new-list.ts";
import { expressionOf } from "./roles.ts";
import type { Search } from "./search.ts";

/** The places that may call the function, though no type says so. */
export interface UnseenUses {
  readonly hazards: Hazard[];
  readonly doubts: Mention[];
  /** The calls that mean the same as they stand. */
  readonly unchanged: Mention[];
}

/** A call on `any` is likely to be the function where a file can have got hold of it, or nothing else has its name. */
export async function unseenUses(
  service: LanguageService,
  copy: WorkingCopy,
  state: CompilerState,
  { symbol, list, search }: { symbol: SymbolFact; list: NewList; search: Search },
): Promise<UnseenUses> {
  const { mentions, declarations } = search.own();
  const isKept = (given: readonly Node[]): boolean =>
    given.every(({ kind }) => kind !== SyntaxKind.SpreadElement) && given.length <= keptArguments(list);
  const meansTheSame = async ({ file, start, template }: Mention): Promise<boolean> => {
    const word = template ? undefined : nodeAt(await service.parse(file, search.textOf(file)), start);
    const given = word && (expressionOf(word).parent as CallExpression).arguments;
    return given !== undefined && isKept(given);
  };
  // A component names a method as text, as for a watcher.
  const isQuoted = ({ file, start, means }: Mention): boolean =>
    file === symbol.file &&
    isComponentFile(file) &&
    means.length === 0 &&
    /:\s*["']$/.test(search.textOf(file).slice(Math.max(0, start - 8), start));
  const byName =
    symbol.parent === undefined
      ? []
      : [...mentions.filter(isQuoted), ...(await computedCalls(service.checker, state, symbol.name, declarations))];
  const roles = search.roles();
  const own = roles.find(({ is, node }) => is === "signature" && node.kind === SyntaxKind.Constructor);
  const made = own ? await instanceConstructions(service.checker, state, { ...own, start: own.node.getStart() }) : [];
  const unfollowed = made.filter(
    ({ file, start, node }) =>
      !isKept(node.arguments ?? []) &&
      !roles.some((role) => role.is === "call" && role.file === file && role.node.getStart() === start),
  );
  const hazards = [...byName, ...unfollowed].map(({ file, start }) => signatureHazard("unknown-call", file, start));
  const found: UnseenUses = { hazards, doubts: [], unchanged: [] };
  const untyped = mentions.filter(
    ({ isUntyped, key, means }) => isUntyped && !(key ?? means).some((id) => declarations.has(id)),
  );
  if (untyped.length === 0) return found;

  const homes = roles.flatMap(({ is, file }) => (is === "signature" ? file : []));
  const shapes = new Map(homes.map((file) => [copy.originOf(file) ?? file, "all" as const]));
  const { files } = service.dependentsOf(shapes, [], []);
  const sole = await soleCalls(service.checker, state, mentions, declarations);
  for (const mention of untyped) {
    const { file, start } = mention;
    const isNear = isCalled(state, mention) && (files.has(file) || shapes.has(file));
    if (!isNear && !sole.includes(mention)) found.doubts.push(mention);
    else if (await meansTheSame(mention)) found.unchanged.push(mention);
    else hazards.push(signatureHazard("unknown-call", file, start));
  }
  return found;
}
