import type { Pin, StateTables } from "@rie/store";
import { type Paging, page } from "../../text/paging.ts";
import { type Note, noteLine, noteOf } from "./notes.ts";
import { pinLines } from "./pins.ts";
import { type Plan, readPlan } from "./plan.ts";
import { quote } from "./quote.ts";
import { taskId } from "./tasks.ts";

/** What an agent needs to go on after its context was compacted. */
export interface Briefing {
  readonly pins: Pin[];
  readonly plan?: Plan;
  /** The latest notes first. */
  readonly memories: Note[];
  /** Of `memories`. */
  readonly total: number;
  /** The open ones, latest first. */
  readonly tasks: { readonly id: string; readonly name: string }[];
  readonly recent_edits: { readonly id: number; readonly summary: string; readonly undone: boolean }[];
}

/** How many notes, tasks and edits are shown. */
const latest = 3;
const outlineLines = 12;

export function briefingOf(root: string, tables: StateTables, { limit = latest, offset }: Paging = {}): Briefing {
  const plan = tables.singles.get<string>("plan");
  const notes = tables.notes.all();
  return {
    pins: tables.pins.all(),
    ...(plan === undefined ? {} : { plan: readPlan(root, plan) }),
    memories: page(notes, { limit, offset }).map((note) => noteOf(root, note)),
    total: notes.length,
    tasks: tables.tasks.all().flatMap((task) => (task.closed === null ? { id: taskId(task), name: task.name } : [])),
    recent_edits: tables.edits
      .all()
      .slice(0, latest)
      .map(({ id, summary, state }) => ({ id, summary, undone: state !== "written" })),
  };
}

export function briefingLines(briefing: Briefing, plan = briefing.plan ? planLines(briefing.plan) : []): string[] {
  const { pins, memories, total, tasks, recent_edits } = briefing;
  const section = (title: string, lines: readonly string[], all = lines.length): string[] =>
    lines.length === 0
      ? []
      : [`${title}${all > lines.length ? ` (${lines.length} of ${all})` : ""}:`, ...lines.map((line) => `  ${line}`)];
  const notes = memories.map((note) => noteLine(note, 240));
  const open = tasks.slice(0, latest).map(({ id, name }) => `${id}: ${quote(name, 80)}`);
  const edits = recent_edits.map(
    ({ id, summary, undone }) => `${id}: ${quote(summary, 120)}${undone ? " (undone)" : ""}`,
  );
  return [
    ...pinLines(pins),
    ...plan,
    ...section("Latest notes", notes, total),
    ...section("Open tasks", open, tasks.length),
    ...section("Recent edits", edits),
  ];
}

/** Of a long outline, the headings come first, since they span the whole plan. */
export function planLines({ file, outline, problem }: Plan): string[] {
  const rank = (at: number): number => (outline[at]?.startsWith("#") ? 0 : 1);
  const chosen = [...outline.keys()].sort((a, b) => rank(a) - rank(b)).slice(0, outlineLines);
  const left = outline.length - chosen.length;
  return [
    `Plan ${file}${problem ? ` (${problem})` : ""}${outline.length > 0 ? ", in outline:" : ""}`,
    ...chosen.sort((a, b) => a - b).map((at) => `  ${quote(outline[at] ?? "", 100)}`),
    ...(left > 0 ? [`  … and ${left} more in the file`] : []),
  ];
}
