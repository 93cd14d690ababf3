import os from "node:os";
import { RieError } from "@rie/engine";
import { printable } from "@rie/engine/internal";
import { pathBelow } from "@rie/files";
import { createPatch } from "diff";
import { adviceFor } from "./advice.ts";
import { agentHook } from "./agent-hook.ts";
import { apply } from "./apply.ts";
import { type ClientName, clientNames } from "./client-names.ts";
import { clients, clientsOfProject, clientsOfUser, configOf, serverPart } from "./clients.ts";
import { gitHooks, possibleGitHooks } from "./git-hooks.ts";
import { instructionsFor, possibleInstructions } from "./instructions.ts";
import { type Change, planAdding, planRemoving } from "./plan.ts";
import { projectAt } from "./project.ts";

export interface SetupOptions {
  /** With links followed. */
  readonly root: string;
  /** The command's own script. */
  readonly script: string;
  readonly client?: readonly ClientName[] | undefined;
  readonly gitHooks?: boolean | undefined;
  readonly agentHooks?: boolean | undefined;
  readonly dryRun?: boolean | undefined;
}

interface Outcome {
  readonly files: readonly FileOutcome[];
  readonly notes: readonly string[];
  readonly text: string;
}

interface FileOutcome {
  readonly file: string;
  readonly title: string;
  readonly found: Change["state"];
  readonly changed: boolean;
}

export function init(options: SetupOptions): Outcome {
  const { root, dryRun } = options;
  if (pathBelow(os.homedir(), root) === "")
    throw new RieError(
      "bad_root",
      `${root} is your home folder, whose configs hold for every project.`,
      "Run rie init in a project.",
    );
  const names = [...new Set(options.client ?? clientsInUse(root))];
  const project = projectAt(root, options.script);
  const changes = planAdding(project, [
    ...names.flatMap((name) =>
      [configOf(root, name, names) ?? []].flat().map((file) => serverPart(name, file, project.installation)),
    ),
    ...instructionsFor(root, names),
    ...(options.agentHooks ? [agentHook(project.installation)] : []),
    ...(options.gitHooks ? gitHooks(project) : []),
  ]);
  const lines = changes.map(({ part: { file, title }, state }) => {
    const sentences = {
      absent: `${dryRun ? "Would add" : "Added"} ${title} to ${file}.`,
      outdated: `${dryRun ? "Would update" : "Updated"} ${title} in ${file}.`,
      current: `${file} has ${title} already.`,
      edited: `${file} has ${title} already, with changes that stay.`,
      foreign: `${file} has ${title} in a form that rie init did not write, which stays.`,
      outside: `${file} is a link out of the repository, so ${title} is left out.`,
    };
    return sentences[state];
  });
  return carryOut(options, changes, lines, adviceFor(project, options, names, changes));
}

export function uninstall(options: SetupOptions): Outcome {
  const project = projectAt(options.root, options.script);
  const changes = planRemoving(project, [
    ...clientNames.flatMap((name) => clients[name].configs.map((file) => serverPart(name, file, project.installation))),
    ...possibleInstructions(),
    agentHook(project.installation),
    ...possibleGitHooks(project),
  ]);
  const lines = changes.map(({ part: { file, title }, state }) =>
    state === "foreign"
      ? `${file} has ${title} in a form that rie init did not write. Take it out by hand.`
      : `${options.dryRun ? "Would remove" : "Removed"} ${title} from ${file}.`,
  );
  return carryOut(options, changes, lines.length > 0 ? lines : ["Nothing here was added by rie init."], []);
}

/** Those that the project shows, or else those that the user has. */
function clientsInUse(root: string): ClientName[] {
  const names = [clientsOfProject(root), clientsOfUser()].find(({ length }) => length > 0);
  if (names) return names;
  const hint = `Name one with --client: ${clientNames.join(", ")}.`;
  throw new RieError("bad_input", `No coding agent shows in ${root}.`, hint);
}

/** Every change is planned before the first is made, so a file that cannot be read leaves all as they were. */
function carryOut(
  { root, dryRun }: SetupOptions,
  changes: readonly Change[],
  lines: readonly string[],
  notes: readonly string[],
): Outcome {
  if (!dryRun) apply(root, changes);
  const files = changes.map(({ part: { file, title }, state, before, after }) => ({
    file,
    title,
    found: state,
    changed: before !== after,
  }));
  return { files, notes, text: printable([...(dryRun ? changes.flatMap(diffOf) : []), ...lines, ...notes]).join("\n") };
}

function diffOf({ part, before = "", after = "" }: Change): string[] {
  if (before === after) return [];
  return createPatch(part.file, before, after, undefined, undefined, { context: 2 }).split(/\r?\n/).slice(2);
}
