import type { Task, TaskFile } from "@rie/oracle";

/**
 * Whether a text names every file of some right answer, whatever else it names and however it is laid out. No reader
 * of that text could do better. A yes or no has no such files.
 */
export function namesAnswer({ graph = {} }: TaskFile, { question, answer }: Task, text: string): boolean {
  const words = new Set(text.split(/[\s`*:#,()]+/));
  if (Array.isArray(answer.files)) return answer.files.every((file) => words.has(file));
  if (answer.chain === undefined || (question?.kind !== "cycle" && question?.kind !== "path")) return false;

  const [from, to] = question.kind === "cycle" ? [question.file, question.file] : [question.from, question.to];
  const reached = new Set([from]);
  for (const file of reached) {
    const { runtime = [], other = [] } = graph[file] ?? {};
    const imports = question.kind === "cycle" ? runtime : [...runtime, ...other];
    if (imports.includes(to)) return true;
    for (const next of imports) if (words.has(next)) reached.add(next);
  }
  return false;
}
