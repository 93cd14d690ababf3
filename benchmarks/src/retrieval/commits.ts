import path from "node:path";
import { type Case, git } from "./cases.ts";
import { isProductCode } from "./plain-files.ts";

const commitsBack = 300;
const mostOfEach = 40;
/** In characters. A message of this length explains a fault, as an issue does. */
const longMessage = 260;
const shortestSubject = 25;
const chore = /typo|bump|lint|format|release|version|revert|comment|warning|copyright|\bdocs?\b/i;

/**
 * The messages of a checkout's latest commits, each with the one or two source files that it changed. They are asked
 * of the code before all of them, which therefore holds none of their words for free.
 */
export function commitCases(clone: string): { subjects: Case; messages: Case } {
  const line = git(clone, "rev-list", "--first-parent", "HEAD").trim().split("\n");
  const commit = line[Math.min(commitsBack, line.length >> 1)] as string;
  const present = new Set(git(clone, "ls-tree", "-rz", "--name-only", commit).split("\0"));
  const range = ["--no-merges", "--no-renames", "--reverse", `${commit}..HEAD`];
  const commits = git(clone, "log", "--name-only", "--format=%x01%B%x02", ...range)
    .split("\x01")
    .map((entry) => {
      const [message = "", names = ""] = entry.split("\x02");
      const text = message.replace(/^[\w-]+(?:-by|-id): .*$/gim, "").trim();
      return { text, subject: text.split("\n")[0] as string, files: names.split("\n").filter(isProductCode) };
    })
    .filter(({ files }) => files.length > 0 && files.length <= 2 && files.every((file) => present.has(file)))
    .filter(({ subject }) => !chore.test(subject));
  const caseOf = (asked: Case["asked"]): Case => ({
    repo: path.basename(clone),
    clone,
    commit,
    root: ".",
    asked: asked.slice(0, mostOfEach),
  });
  const subjects = commits
    .filter(({ text, subject }) => text.length < longMessage && subject.length >= shortestSubject)
    .map(({ subject, files }) => ({ text: subject.replace(/^\w+(?:\(.*?\))?!?: | \(#\d+\)/g, ""), files }));
  return { subjects: caseOf(subjects), messages: caseOf(commits.filter(({ text }) => text.length >= longMessage)) };
}
