import { type AllErrors, allErrors, type VerdictError } from "@rie/edit";
import { Observations } from "@rie/files";
import type { Index } from "@rie/indexer";
import { traitsOf } from "@rie/indexer";
import { isParsedFile } from "@rie/languages";
import { compareText, count, LineMap, some, version } from "@rie/model";
import { checkedFiles } from "@rie/typescript";
import type { Session } from "../../session/session.ts";
import { type Paging, page } from "../../text/paging.ts";
import { type CheckerRun, reportedError } from "./findings.ts";
import { hostOf } from "./host.ts";
import type { CheckResult } from "./run-check.ts";

/** Every error that there is now, as the repository's own type check would give it. It needs no git. */
export async function runCheckAll(session: Session, paging: Paging): Promise<CheckResult> {
  const index = await session.index("imports");
  const host = index.layout.owners.size > 0 ? await hostOf(index) : undefined;
  const compiled: AllErrors = host ? await allErrors(host) : { errors: [], programs: [] };
  const parsed = [...index.records.values()].filter(({ path, skipped }) => isParsedFile(path) && !skipped);
  const errors = [
    ...compiled.errors,
    ...parsed.flatMap(({ path, syntaxError }) => (syntaxError ? syntaxErrorAt(index, path, syntaxError) : [])),
  ].sort((a, b) => compareText(a.file, b.file) || a.start - b.start);
  const files = new Set(compiled.programs.flatMap(checkedFiles)).size;
  const runs: CheckerRun[] = [
    { name: "typescript", version: host?.compilerVersion ?? "", files },
    { name: "rie", version, files: parsed.length },
  ];
  const checkers = runs.filter((run) => run.files > 0);
  return {
    status: errors.length > 0 ? "failed" : "passed",
    files: [],
    errors: page(errors, paging).map((error) => reportedError(error, linesOf(index, error))),
    total: errors.length,
    old_errors: 0,
    warnings: compiled.programs.flatMap(({ check }) =>
      (check?.project.unenforced ?? []).map((option) => ({
        kind: "unchecked" as const,
        message: `${check?.project.id}: TypeScript 7 cannot enforce ${option}.`,
      })),
    ),
    checked:
      host && files > 0
        ? { mode: "project", files, compiler: host.compilerVersion, checkers }
        : { mode: "syntax", files: parsed.length, compiler: "tree-sitter", checkers },
    not_checked: notChecked(index, compiled, parsed.length),
  };
}

/** `stored` reads `line: what is wrong`. */
function syntaxErrorAt(index: Index, file: string, stored: string): VerdictError {
  const line = Number.parseInt(stored, 10);
  const start = index.lines(file).startOf(line);
  return { file, line, code: "syntax", message: stored.replace(/^\d+: /, ""), start, end: start, syntactic: true };
}

function linesOf(index: Index, { file, start }: VerdictError): LineMap {
  const record = index.records.get(file);
  if (start < 0 || (record && !record.skipped)) return index.lines(file);
  return new LineMap(new Observations().text(`${index.layout.root}/${file}`) ?? "", traitsOf(file));
}

/** In words, each kind of file whose types the check says nothing about. */
function notChecked({ layout, records }: Index, { programs }: AllErrors, parsed: number): string[] {
  const typed = new Set(
    programs.flatMap((plan) => checkedFiles(plan).filter((file) => plan.options.checkJs || /\.[cm]?tsx?$/.test(file))),
  );
  const unused = [...layout.projects.values()].filter(({ id, role, files }) => {
    return id !== "" && role === "unused" && files.some((file) => !typed.has(file));
  });
  const explained = new Set(unused.flatMap(({ files }) => files));
  const others = [...layout.owners.keys()].filter(
    (file) => records.get(file)?.program && !typed.has(file) && !explained.has(file),
  );
  const ids = unused.map(({ id }) => id);
  return [
    ids.length > 0 && `${count(ids.length, "project")} that no script or reference names (${some(ids)})`,
    others.length > 0 && `the types of ${count(others.length, "file")} that no project checks (${some(others)})`,
    layout.components.length > 0 && count(layout.components.length, "component"),
    parsed > 0 && `the types of ${count(parsed, "file")} in other languages`,
  ].filter((words) => words !== false);
}
