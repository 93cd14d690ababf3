import { backends, checkerStates, unseenCodeNotes } from "@rie/indexer";
import { type CheckerState, checkerStateText, count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { paging } from "../../operation/inputs.ts";
import type { List, Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { type Diagnosis, diagnose } from "./diagnosis.ts";

export const doctor = defineOperation({
  name: "doctor",
  command: "doctor",
  description: "The projects found, how their configs are read, and all that is unresolved or left out, with remedies.",
  effect: "read",
  input: z.strictObject(paging),
  examples: [{}, { limit: 0 }],
  async run(session, input) {
    const index = await session.index("imports");
    const problems: string[] = [];
    for (const backend of backends) problems.push(...((await backend.configProblems?.(index)) ?? []));
    const diagnosis = diagnose(index, problems, input);
    const { layout, servers } = index;
    const checkers = await checkerStates(layout.root, layout.allFiles(), servers.isTrusted);
    // The notes would only repeat the answer.
    session.notes.clear();
    for (const note of unseenCodeNotes(layout)) session.notes.add(note);
    return { ...diagnosis, checkers };
  },
  render: renderDiagnosis,
});

function renderDiagnosis(
  found: Diagnosis & { readonly checkers: CheckerState[] },
  _input: unknown,
  style: Style,
): Page {
  const { totals } = found;
  const { projects, translations: _, ...faults } = totals;
  const problems = Object.values(faults).reduce((sum, total) => sum + total, 0);
  const list = (title: string, total: number, items: readonly string[], remedy = ""): List => ({
    title: `${style.strong(`${title} (${total}):`)}${remedy && ` ${remedy}`}`,
    total,
    items: items.map((item) => `  ${item}`),
  });
  const withReason = ({ file, reason }: { file: string; reason: string }): string => `${file}: ${reason}`;
  return [
    `${count(found.files, "file")}${projects > 0 ? ` in ${count(projects, "project")}` : ""}. ${problems === 0 ? "No problems" : count(problems, "problem")} found.`,
    ...found.checkers.map(checkerStateText),
    list("Config problems", totals.config_problems, found.config_problems),
    ...found.unresolved.map(({ cause, remedy, total, imports }) =>
      list(
        `Unresolved imports, ${cause}`,
        total,
        imports.map(({ file, line, specifier }) => `${file}:${line}  ${specifier}`),
        remedy,
      ),
    ),
    list(
      "Packages not installed",
      totals.packages_not_installed,
      found.packages_not_installed.map(({ name, files }) => `${name}  ${style.faint(count(files, "file"))}`),
      "Their types are unknown until you install them.",
    ),
    list("Skipped files", totals.skipped, found.skipped.map(withReason)),
    list("Unindexed files", totals.unindexed, found.unindexed.map(withReason), "Their symbols and uses are missing."),
    list(
      "Syntax errors",
      totals.syntax_errors,
      found.syntax_errors.map(({ file, line, message }) => `${file}:${line}  ${message}`),
      "The first of each file, which is read as far as possible.",
    ),
    list(
      "Imports with a computed path",
      totals.computed_imports,
      found.computed_imports.map(({ file, line, statement }) => `${file}:${line}  ${statement}`),
      "They are not followed.",
    ),
    list(
      "Projects",
      projects,
      found.projects.map(
        ({ tsconfig, files, unlisted }) =>
          `${tsconfig ?? "(no tsconfig)"}  ${style.faint(count(files, "file") + (tsconfig && unlisted > 0 ? `, ${unlisted} not listed by it` : ""))}`,
      ),
    ),
    list(
      "Config translations",
      totals.translations,
      found.translations.map(
        ({ translation, projects, example }) =>
          `${translation}  ${style.faint(projects === 1 ? example : count(projects, "project"))}`,
      ),
    ),
  ];
}
