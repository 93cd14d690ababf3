import fs from "node:fs";
import path from "node:path";
import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { withCopy } from "../corpora/with-copy.ts";
import { readApplication } from "../projects/application.ts";
import { commitAll, layOutApplication } from "../projects/lay-out.ts";
import { mustRun, type Shell } from "../projects/shell.ts";
import { type WorkingCopy, withWorkingCopy } from "../projects/working-copy.ts";
import type { Run } from "../suites/suite.ts";
import { tsc } from "../tools/tsc.ts";

/** Lends a copy of a project, with its judge. */
export type Subject = <T>(work: (copy: WorkingCopy) => Promise<T>) => Promise<T>;

const nativeCheck = `node ${JSON.stringify(tsc)} --noEmit --pretty false`;

/** Naming any application or code base leaves the others out. */
export function subjectsOf(run: Run, corpora: readonly CorpusName[], shell: Shell): Subject[] {
  const isChosen = run.application !== undefined || run.codeBase !== undefined;
  const ofCorpus = (name: CorpusName): Subject => {
    const application = { name, install: [], types: nativeCheck, tests: "", sources: ["src", "packages"] };
    return (work) =>
      withCopy(layOut(run.corporaDir, name), (root) => {
        mustRun(shell, commitAll, root);
        return withWorkingCopy(root, application, shell, work);
      });
  };
  const ofApplication = (name: string): Subject => {
    const application = readApplication(name);
    return (work) =>
      withWorkingCopy(layOutApplication(path.join(run.dir, "projects"), application, shell), application, shell, work);
  };
  const ofCodeBase = (folder: string): Subject => {
    const root = fs.realpathSync(folder);
    const { types = nativeCheck, tests = "" } = run;
    const application = { name: path.basename(root), install: [], types, tests, sources: ["src"] };
    return (work) => withWorkingCopy(root, application, shell, work);
  };
  return [
    ...(isChosen ? [] : corpora.map(ofCorpus)),
    ...(run.application ?? (isChosen || run.isCorpusNamed ? [] : ["vite-react", "nest"])).map(ofApplication),
    ...(run.codeBase ?? []).map(ofCodeBase),
  ];
}
