import path from "node:path";
import { type CodeBase, openCodeBase } from "../components/code-base.ts";
import { compareErrors } from "../components/compare-errors.ts";
import { isComponent } from "../components/source.ts";
import { compareSpeed } from "../components/speed.ts";
import { tryEdits } from "../components/try-edits.ts";
import { shellWithTools } from "../projects/shell.ts";
import { type Row, table } from "../report/table.ts";
import { type Findings, joined, type Run, type Suite } from "./suite.ts";

export const components: Suite = { title: "Components", corpora: [], measure };

async function measure(run: Run): Promise<Findings> {
  const { codeBase: folders = [], part = ["errors", "edits", "speed"], dir, seed } = run;
  if (folders.length === 0) return { blocks: ["Not measured: `--code-base` names no folder."], targets: [] };
  const shell = shellWithTools(path.join(dir, "tools"));
  // `npm run` starts in RIE's checkout, and says where it was called.
  const codeBases = folders.map((folder) => openCodeBase(path.resolve(process.env.INIT_CWD ?? "", folder), dir, shell));
  const overview = table(["Code base", "Commit", "Components", "Checker"], codeBases.map(rowOf));
  const parts: Findings[] = [{ blocks: [`Seed ${seed}.`, overview], targets: [] }];
  if (part.includes("errors")) parts.push(await compareErrors(codeBases, seed));
  if (part.includes("edits")) parts.push(await tryEdits(codeBases, seed, run.componentEdits));
  if (part.includes("speed")) parts.push(await compareSpeed(codeBases, seed, run.runs));
  return joined(parts);
}

function rowOf({ name, commit, sources, checker }: CodeBase): Row {
  const found = [...sources].filter(([file, text]) => isComponent(file) || text.includes("@Component("));
  return [name, commit.slice(0, 8), found.length, checker];
}
