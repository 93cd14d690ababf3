import { count, fallbackText, some } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { flag, paging, target, text } from "../../operation/inputs.ts";
import type { List, Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { blindSpots } from "./blind-spots.ts";
import type { AffectedFile, Impact } from "./report.ts";

const input = z.strictObject({
  target: target.optional(),
  since: text("A git ref, instead of a target").optional(),
  change: z.enum(["remove_export", "delete"]).optional().describe("Make this change in memory and compile it"),
  exhaustive: flag("With change: compile every importer, however many"),
  tests: flag("Only the tests, all of them"),
  runner: text("Only its tests, such as jest").optional(),
  ...paging,
});

export type ImpactInput = z.output<typeof input>;

/** The summary has the counts, and the nearest of each list are what an agent goes on with. */
const roomForOneTarget = 2900;

export const analyzeImpact = defineOperation({
  name: "analyze_impact",
  command: "impact [target]",
  description:
    "What depends on a symbol, a file or the changes since a git ref, and which tests to run. With `change`, the files that stop compiling.",
  effect: "read",
  input,
  examples: [{ target: "Loader.load" }, { target: "src/db.ts#connect", change: "remove_export" }, { since: "main" }],
  run: async (session, given) => (await import("./analyze.ts")).analyze(session, given),
  standingNotes: [blindSpots],
  restsOn({ changed, confirmed, checked, total }: Impact, { tests }) {
    // An import that is not followed already counts as a possible one. "Nothing" is where every doubt matters.
    if (total === 0 && !tests) return undefined;
    const files = changed.map((name) => name.replace(/#.*/, ""));
    return { importersOf: files, checked: checked ? [...files, ...confirmed] : [] };
  },
  room: ({ since, change, tests, limit, offset }) =>
    (since ?? change ?? limit ?? offset) === undefined && !tests ? roomForOneTarget : undefined,
  render: renderImpact,
});

function renderImpact(impact: Impact, { change, since, tests }: ImpactInput, style: Style): Page {
  const { totals, errors, checked, by_directory } = impact;
  if (totals.changed === 0) return [`Nothing has changed since ${since}.`];
  if (tests)
    return [
      `${count(totals.tests, "test")} to run.`,
      { total: totals.tests, items: impact.tests.map(({ file }) => file) },
    ];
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
    ? `${change === "delete" ? "Deleting" : "Removing the export of"} ${subject} breaks ${count(totals.confirmed, "file")}, with ${count(totals.errors ?? 0, "new error")} (${checkerOf(checked)}).`
    : `${subject}: ${count(totals.confirmed_sources, "file")} confirmed, ${totals.possible_sources} more possible, and ${count(totals.tests, "test")} to run.`;
  const unsure =
    checked?.syntax_only &&
    `Deleting ${subject} may break ${count(impact.total, "file")}. RIE checks only the syntax of ${checked.syntax_only}, so build it to be sure.`;
  return [
    unsure || outcome,
    impact.total > 20 &&
      `Most are in ${by_directory.map(({ directory, count }) => `${directory} (${count})`).join(", ")}.`,
    totals.public_exports > 0 &&
      `Public exports affected (${totals.public_exports}): ${some(
        impact.public_exports.map((name) => name.replace(/^[^#]*#/, "")),
        5,
      )}`,
    errors
      ? { items: errorLines(errors, style), total: totals.errors ?? 0 }
      : files("Confirmed", impact.confirmed_sources, totals.confirmed_sources),
    files(checked ? "Not type-checked, but they use it" : "Possible", impact.possible_sources, totals.possible_sources),
    {
      title: style.strong(`Routes (${totals.routes}):`),
      total: totals.routes,
      items: impact.routes.map(({ method, path, handler }) => `  ${method} ${path}  ${style.faint(handler)}`),
    },
    {
      title: style.strong(
        `Tests (${totals.tests}${totals.tests > 10 ? `; ${style.option("tests", true)} names them all` : ""}):`,
      ),
      total: totals.tests,
      items: impact.tests.map(({ file, reason, resolution }, at) => {
        const isRepeat = resolution !== "resolved" && impact.tests[at - 1]?.reason === reason;
        return `  ${file}  ${style.faint(`${resolution === "resolved" ? "" : "possibly: "}${isRepeat ? "as above" : reason}`)}`;
      }),
    },
  ];
}

function checkerOf({ files, compiler, checkers, fallbacks }: NonNullable<Impact["checked"]>): string {
  if (fallbacks) return `without a type check, as ${fallbackText(fallbacks)}`;
  if (compiler === "tree-sitter") return "without a type check";
  return `${checkers ? "" : "TypeScript "}${compiler}, ${count(files, "file")} checked`;
}

/** A removal breaks each importer in the same words, but for its own way to the module. Those are said once. */
function errorLines(errors: NonNullable<Impact["errors"]>, style: Style): string[] {
  const lastSaid = new Map<number | string, string>();
  return errors.map(({ file, line, code, message }) => {
    const gist = message.replace(/'"[^"]*"'/, "");
    const isRepeat = lastSaid.get(code) === gist;
    lastSaid.set(code, gist);
    return `  ${style.strong(`${file}:${line}`)}${typeof code === "number" && code ? ` TS${code}` : ""}${isRepeat ? " as above" : `: ${message}`}`;
  });
}
