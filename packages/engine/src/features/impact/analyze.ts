import { runnerNames } from "@rie/frameworks/tests";
import { type Index, isMiss, type Miss, resolveTarget } from "@rie/indexer";
import { RieError, symbolName } from "@rie/model";
import type { Session } from "../../session/session.ts";
import type { ImpactInput } from "./analyze-impact.operation.ts";
import { changeSeeds } from "./change-seeds.ts";
import { changesSince } from "./git-changes.ts";
import type { Seed } from "./hit.ts";
import { reachedRoutes } from "./reached-routes.ts";
import { type Impact, reportImpact, type Verdict } from "./report.ts";
import { fileSeeds, symbolSeeds } from "./seeds.ts";
import { spread } from "./spread.ts";
import { affectedTests } from "./tests/affected-tests.ts";
import { ofRunner } from "./tests/of-runner.ts";
import { type Unbounded, unboundedHits } from "./tests/unbounded.ts";
import { tryRemoval } from "./try-removal.ts";

export async function analyze(session: Session, input: ImpactInput): Promise<Impact | Miss> {
  const { target, since, change, exhaustive, runner } = input;
  if (runner !== undefined && !runnerNames.includes(runner))
    throw new RieError("bad_input", `There is no test runner "${runner}".`, `Name one of ${runnerNames.join(", ")}.`);
  if ((target === undefined) === (since === undefined) || (since !== undefined && change !== undefined)) {
    throw new RieError(
      "bad_input",
      'analyze_impact needs either "target" or "since".',
      '"change" goes with "target" only.',
    );
  }
  if (since !== undefined) {
    const changes = changesSince(session.root, since);
    const index = await session.index("references");
    const { seeds, unbounded } = changeSeeds(index, changes);
    return follow(index, { changed: changes.map(({ file }) => file).sort(), seeds, unbounded }, input);
  }
  const index = await session.index("references");
  const place = resolveTarget(index, target ?? "");
  if (isMiss(place)) return place;
  const { file, symbol } = place;
  const verdict = change && (await tryRemoval(index, place, change, exhaustive));
  const seeds = symbol ? symbolSeeds(index, symbol) : fileSeeds(index, file);
  const impact = await follow(
    index,
    { changed: [symbol ? symbolName(symbol) : file], seeds, unbounded: [] },
    input,
    verdict,
  );
  return { ...impact, notes: [...(verdict?.notes ?? []), ...impact.notes] };
}

async function follow(
  index: Index,
  { changed, seeds, unbounded }: { changed: string[]; seeds: Seed[]; unbounded: Unbounded[] },
  { tests: onlyTests, runner, limit, offset }: ImpactInput,
  verdict?: Verdict,
): Promise<Impact> {
  const hits = spread(index, seeds);
  const routes = await reachedRoutes(index, hits);
  const affected = affectedTests(index, hits, [...unbounded, ...unboundedHits(index, hits)], routes);
  const { tests, notes } = runner === undefined ? affected : ofRunner(index, affected, runner);
  const report = onlyTests
    ? reportImpact(index, changed, [], tests, [], { limit: limit ?? 0, offset })
    : reportImpact(index, changed, hits, tests, routes, { limit, offset }, verdict);
  return { ...report, notes: [...notes, ...report.notes] };
}
