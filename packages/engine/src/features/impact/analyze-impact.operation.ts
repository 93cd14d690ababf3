import { type Index, isMiss, type Miss, resolveTarget } from "@rie/indexer";
import { count, RieError, some, symbolName } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { flag, paging, target, text } from "../../operation/inputs.ts";
import type { Session } from "../../session/session.ts";
import type { List, Page } from "../../text/page.ts";
import type { Paging } from "../../text/paging.ts";
import type { Style } from "../../text/style.ts";
import { changeSeeds } from "./change-seeds.ts";
import { changesSince } from "./git-changes.ts";
import type { Seed } from "./hit.ts";
import { type AffectedFile, type Impact, reportImpact, type Verdict } from "./report.ts";
import { fileSeeds, symbolSeeds } from "./seeds.ts";
import { spread } from "./spread.ts";
import { affectedTests } from "./tests/affected-tests.ts";
import { type Unbounded, unboundedHits } from "./tests/unbounded.ts";
import { tryRemoval } from "./try-removal.ts";

const input = z.strictObject({
  target: target.optional(),
  since: text("A git ref, instead of a target").optional(),
  change: z.enum(["remove_export", "delete"]).optional().describe("Make this change in memory and compile it"),
  exhaustive: flag("With change: compile every importer, however many"),
  ...paging,
});

export const analyzeImpact = defineOperation({
  name: "analyze_impact",
  command: "impact [target]",
  description:
    "What depends on a symbol, a file or the changes since a git ref, and which tests to run. With `change`, the files that stop compiling.",
  effect: "read",
  input,
  examples: [{ target: "Loader.load" }, { target: "src/db.ts#connect", change: "remove_export" }, { since: "main" }],
  run: analyze,
  render: renderImpact,
});

async function analyze(
  session: Session,
  { target, since, change, exhaustive, ...paging }: z.output<typeof input>,
): Promise<Impact | Miss> {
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
    return follow(index, { changed: changes.map(({ file }) => file).sort(), seeds, unbounded }, paging);
  }
  const index = await session.index("references");
  const place = resolveTarget(index, target ?? "");
  if (isMiss(place)) return place;
  const { file, symbol } = place;
  const verdict = change && (await tryRemoval(index, place, change, exhaustive));
  const seeds = symbol ? symbolSeeds(index, symbol) : fileSeeds(index, file);
  const impact = follow(
    index,
    { changed: [symbol ? symbolName(symbol) : file], seeds, unbounded: [] },
    paging,
    verdict,
  );
  return { ...impact, notes: [...(verdict?.notes ?? []), ...impact.notes] };
}

function follow(
  index: Index,
  { changed, seeds, unbounded }: { changed: string[]; seeds: Seed[]; unbounded: Unbounded[] },
  paging: Paging,
  verdict?: Verdict,
): Impact {
  const hits = spread(index, seeds);
  const { tests, notes } = affectedTests(index, hits, [...unbounded, ...unboundedHits(index, hits)]);
  const report = reportImpact(index, changed, hits, tests, paging, verdict);
  return { ...report, notes: [...notes, ...report.notes] };
}

function renderImpact(impact: Impact, { change, since }: z.output<typeof input>, style: Style): Page {
  const { totals, errors, checked, by_directory } = impact;
  if (totals.changed === 0) return [`Nothing has changed since ${since}.`];
  const details = new Map(impact.details.map((detail) => [detail.file, detail]));
  const files = (title: string, names: readonly string[], total: number): List => ({
    title: style.strong(`${title} (${total}):`),
    total,
    items: names.map((name) => {
      const { line, reason, public: isPublic } = details.get(name) as AffectedFile;
      return `  ${name}${line ? `:${line}` : ""}${isPublic ? style.warning(" [public]") : ""}  ${style.faint(reason)}`;
    }),
  });
  const subject = since === undefined ? impact.changed[0] : `${count(totals.changed, "changed file")} since ${since}`;
  const outcome = checked
    ? `${change === "delete" ? "Deleting" : "Removing the export of"} ${subject} breaks ${count(totals.confirmed, "file")}, with ${count(totals.errors ?? 0, "new error")} (TypeScript ${checked.compiler}, ${count(checked.files, "file")} checked).`
    : `${subject}: ${count(totals.confirmed, "file")} confirmed, ${totals.possible} more possible, ${count(totals.tests, "test")}.`;
  return [
    outcome,
    impact.total > 20 &&
      `Most are in ${by_directory.map(({ directory, count }) => `${directory} (${count})`).join(", ")}.`,
    totals.public_exports > 0 && `Public exports affected (${totals.public_exports}): ${some(impact.public_exports)}`,
    errors
      ? { items: errorLines(errors, style), total: totals.errors ?? 0 }
      : files("Confirmed", impact.confirmed, totals.confirmed),
    files(checked ? "Not type-checked, but they use it" : "Possible", impact.possible, totals.possible),
    {
      title: style.strong(`Tests (${totals.tests}):`),
      total: totals.tests,
      items: impact.tests.map(({ file, reason, resolution }, at) => {
        const isRepeat = resolution !== "resolved" && impact.tests[at - 1]?.reason === reason;
        return `  ${file}  ${style.faint(`${resolution === "resolved" ? "" : "possibly: "}${isRepeat ? "as above" : reason}`)}`;
      }),
    },
  ];
}

/** A removal breaks each importer in the same words, but for its own way to the module. Those are said once. */
function errorLines(errors: NonNullable<Impact["errors"]>, style: Style): string[] {
  const lastSaid = new Map<number, string>();
  return errors.map(({ file, line, code, message }) => {
    const gist = message.replace(/'"[^"]*"'/, "");
    const isRepeat = lastSaid.get(code) === gist;
    lastSaid.set(code, gist);
    return `  ${style.strong(`${file}:${line}`)}${code ? ` TS${code}` : ""}${isRepeat ? " as above" : `: ${message}`}`;
  });
}
