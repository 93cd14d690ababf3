import { type Host, specifiersFor } from "@rie/edit";
import type { Index } from "@rie/indexer";
import { compareText, count, groupBy, some, toEdge } from "@rie/model";
import type { Sources } from "@rie/typescript";
import { destinationsOf } from "@rie/typescript/compiler";
import { type Choice, chooseCuts } from "./choose-cuts.ts";
import { type LostEffect, lostEffects } from "./lost-effects.ts";
import type { Cut } from "./result.ts";
import { rewriteImports } from "./rewrite-imports.ts";
import { homesOf, type Tie, tiesIn } from "./ties.ts";

/** By tie: the specifier for each file that it would import in its place. Absent where one of them has none. */
type Spellings = Map<Tie, ReadonlyMap<string, string> | undefined>;

/** The cuts of some groups, those with ready edits first. */
export async function findCuts(
  index: Index,
  host: Host,
  sources: Sources,
  groups: readonly (readonly string[])[],
  file?: string,
): Promise<Cut[]> {
  const tied = await sources.settle(groups.flat(), () => groups.map((group) => tiesIn(sources, group)));
  const spellings: Spellings = new Map();
  const lost = new Map<Tie, LostEffect>();
  const isReady = (tie: Tie): boolean =>
    tie.rewritable !== undefined && !lost.has(tie) && (!spellings.has(tie) || spellings.get(tie) !== undefined);
  for (;;) {
    const choices = tied.flatMap((ties) => chooseCuts(sources, ties, isReady, file));
    const rewritten = choices.flatMap(({ fix }) => (Array.isArray(fix) ? fix : []));
    for (const entry of await lostEffects(index, sources, rewritten)) lost.set(...entry);
    await spell(
      host,
      sources,
      rewritten.filter((tie) => !spellings.has(tie)),
      spellings,
    );
    if (!rewritten.every(isReady)) continue;
    const order = (a: Cut, b: Cut): number =>
      Number(a.edits.length === 0) - Number(b.edits.length === 0) || compareText(a.from, b.from) || a.line - b.line;
    return choices.map((choice) => cutOf(sources, choice, spellings, lost.get(choice.tie))).sort(order);
  }
}

function cutOf(sources: Sources, { tie, loop, fix }: Choice, spellings: Spellings, lost: LostEffect | undefined): Cut {
  const [first, ...others] = tie.facts;
  const edge = { ...toEdge(first), also: others.map(toEdge), loop };
  if (!Array.isArray(fix)) {
    const reason = lost
      ? ` No edit is ready, since ${lost.entry} would stop loading ${lost.module}, which may have effects.`
      : "";
    return { ...edge, fix: fix.fix, advice: fix.advice + reason, edits: [] };
  }
  const edits = fix.flatMap((other) => rewriteImports(sources, other, spellings.get(other) ?? new Map()));
  if (tie.values.length === 0)
    return { ...edge, fix: "import_type", advice: "Mark it as type-only: it brings no value.", edits };
  const parts = [...groupBy(tie.values, ({ home }) => home?.file)].map(
    ([home, names]) => `${some(names.map(({ written }) => written.local))} from ${home}`,
  );
  const more =
    fix.length > 1 ? ` The edits also rewrite ${count(fix.length - 1, "import")} that would close another loop.` : "";
  return { ...edge, fix: "import_direct", advice: `Take ${some(parts, 4)}.${more}`, edits };
}

/** Finds specifiers in each file's own style, and has the compiler confirm where they lead. */
async function spell(host: Host, sources: Sources, ties: readonly Tie[], spellings: Spellings): Promise<void> {
  const wanted = ties.flatMap((tie) =>
    homesOf(tie).map((home) => {
      const written = [tie.facts[0], ...host.importsOf(tie.from)].map(({ specifier }) => specifier);
      // Within one project, the file's own imports are examples enough.
      const isNear = host.disk.files.get(home)?.project === host.disk.files.get(tie.from)?.project;
      const examples = isNear ? { ...host, allImports: () => host.importsOf(tie.from) } : host;
      return { tie, home, candidates: specifiersFor(examples, host.disk, tie.from, home, written) };
    }),
  );
  const questions = [...groupBy(wanted, ({ tie }) => tie.from)].map(
    ([file, some]) => [file, some.flatMap(({ candidates }) => candidates)] as const,
  );
  const destinations = await destinationsOf(host.checker, host.disk, new Map(questions));
  const byTie = groupBy(wanted, ({ tie }) => tie);
  for (const tie of ties) {
    const mode = sources.get(tie.from)?.options.format === "commonjs" ? "required" : "imported";
    const found = (byTie.get(tie) ?? []).flatMap(({ home, candidates }) => {
      const specifier = candidates.find((candidate) => destinations.get(tie.from)?.get(candidate)?.[mode] === home);
      return specifier === undefined ? [] : [[home, specifier] as const];
    });
    spellings.set(tie, found.length === homesOf(tie).length ? new Map(found) : undefined);
  }
}
