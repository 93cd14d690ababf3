import { changesSince, checksOf, judge } from "@rie/edit";
import { type Index, isMiss, routesOf, withIndexOf } from "@rie/indexer";
import type { Session } from "../../session/session.ts";
import { pageAll } from "../../text/paging.ts";
import { findingsOf } from "../editing/findings.ts";
import { analyze } from "../impact/analyze.ts";
import { analyzeImpact } from "../impact/analyze-impact.operation.ts";
import { type RouteEntry, routeEntry } from "../routes/route-entry.ts";
import { apiSince } from "./api-changes.ts";
import { branchSince, changedFiles, mainBranchOf, prefixOf, printsIn } from "./branch.ts";
import type { Review } from "./result.ts";
import type { ReviewInput } from "./review.operation.ts";
import { routeChanges } from "./route-changes.ts";
import { markdownOf } from "./text/markdown.ts";
import { sarifOf } from "./text/sarif.ts";
import { newlyUnused, unusedIn } from "./unused-code.ts";

const noMainBranch =
  "No commit was reviewed, only what is uncommitted, since there is no main or master branch here. Give the base as `since`; a shallow clone has to fetch it first.";

export async function runReview(session: Session, input: ReviewInput): Promise<Review> {
  const { format, since: ref = mainBranchOf(session.root) } = input;
  const since = ref ?? "HEAD";
  const { boundaries, limits } = session.config();
  const changeSet = changesSince((await session.indexer.setup()).layout, since);
  const branch = branchSince(session.root, since, changeSet, limits.maxFileBytes);
  const impact = await analyze(session, analyzeImpact.input.parse({ since, limit: 0 }));
  const index = await session.index("references");
  const verdict = await judge(index, await checksOf(index), changeSet, undefined);
  const { errors, warnings, old_errors, checked } = await findingsOf(index, verdict, { boundaries, limit: 0 });
  const [routes, unused, prints] = [await routesIn(index), await unusedIn(index), printsIn(index, branch, "after")];

  const before = await withIndexOf(index, branch.earlier, session, async (earlier) => ({
    prints: printsIn(earlier, branch, "before"),
    routes: await routesIn(earlier),
    unused: unused.length > 0 ? await unusedIn(earlier) : [],
    compareApi: await apiSince(earlier, branch),
  }));
  const { api, notes: gaps, ...versions } = await before.compareApi(index);
  const notes = ref === undefined ? [noMainBranch, ...gaps] : gaps;

  const { tests, routes: reached } = isMiss(impact) ? { tests: [], routes: [] } : impact;
  const lists = {
    files: changedFiles(branch, before.prints, prints),
    api,
    errors,
    warnings,
    routes: routeChanges(before.routes, routes, reached),
    unused: newlyUnused(before.unused, unused, branch),
    tests,
  };
  const { totals, ...paged } = pageAll(lists, format === "sarif" ? { limit: 0 } : input);
  const breaking = api.filter((change) => change.breaking).length;
  const review: Review = { since, ...paged, ...versions, old_errors, checked, totals: { ...totals, breaking }, notes };
  if (!format) return review;
  const whole = { ...review, notes: [...notes, ...session.notes] };
  return { ...review, report: format === "sarif" ? sarifOf(whole, prefixOf(session.root)) : markdownOf(whole) };
}

async function routesIn(index: Index): Promise<RouteEntry[]> {
  return (await routesOf(index)).routes.map(routeEntry);
}
