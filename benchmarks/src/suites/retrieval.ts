import fs from "node:fs";
import path from "node:path";
import type { RepositoryOptions } from "@rie/engine";
import { type Row, table } from "../report/table.ts";
import { atLeast, type Target } from "../report/target.ts";
import { type Case, casesIn, checkOut } from "../retrieval/cases.ts";
import { commitCases } from "../retrieval/commits.ts";
import { plainFiles } from "../retrieval/plain-files.ts";
import { type Answer, ndcg, within } from "../retrieval/scores.ts";
import { withIndexed } from "../tools/with-repository.ts";
import { type Findings, joined, type Run, type Suite } from "./suite.ts";

export const retrieval: Suite = { title: "Files for queries and issues", corpora: [], measure: labelled };
export const commits: Suite = { title: "Files for commit messages", corpora: [], measure: fromHistory };

type Measure = (answer: Answer) => number;
type Goal = readonly [method: string, measure: keyof typeof measures, least: number];

const measures = { "NDCG@10": ndcg, First: within(1), "Top five": within(5) };
const goals: Readonly<Record<string, readonly Goal[]>> = {
  "queries.json": [
    ["`search`", "NDCG@10", 0.83],
    ["`explore`", "NDCG@10", 0.78],
  ],
  "issues.json": [
    ["`search`", "First", 0.45],
    ["`search`", "Top five", 0.8],
    ["`explore`", "Top five", 0.7],
  ],
};

async function labelled(run: Run): Promise<Findings> {
  const { labels: folder } = run;
  if (!folder) return { blocks: ["Not measured: name a folder with `--labels`."], targets: [] };
  const names = fs.readdirSync(folder).filter((name) => name.endsWith(".json"));
  if (names.length === 0) throw new Error(`${folder} holds no JSON file. See "Retrieval" in benchmarks/README.md.`);
  const parts: Findings[] = [];
  for (const name of names) parts.push(await measureSet(run, name, casesIn(path.resolve(folder, name))));
  return joined(parts);
}

async function fromHistory(run: Run): Promise<Findings> {
  const cases = (run.codeBase ?? []).map((folder) => commitCases(path.resolve(folder)));
  if (cases.length === 0) return { blocks: ["Not measured: name some checkouts with `--code-base`."], targets: [] };
  const parts: Findings[] = [];
  for (const kind of ["subjects", "messages"] as const) {
    const some = cases.map((one) => one[kind]).filter(({ asked }) => asked.length > 0);
    parts.push(await measureSet(run, `Commit ${kind}`, some));
  }
  return joined(parts);
}

async function measureSet({ dir, embeddings }: Run, name: string, cases: readonly Case[]): Promise<Findings> {
  const answers: (Answer & { readonly method: string; readonly repo: string })[] = [];
  for (const one of cases) {
    console.error(`${name}: ${one.repo} at ${one.commit.slice(0, 7)}`);
    const root = checkOut(path.join(dir, "retrieval"), one);
    const add = (method: string, found: readonly string[], labels: readonly string[]): void => {
      const files = [...new Set(found)].map((file) => path.posix.join(one.root, file));
      answers.push({ method, repo: one.repo, files, labels });
    };
    const askRie = (suffix: string, options: RepositoryOptions): Promise<void> =>
      withIndexed(root, options, async (repository) => {
        for (const { text, files } of one.asked) {
          const { results } = await repository.call("search", { query: text, in: "files", limit: 10 });
          const { symbols } = await repository.call("explore", { question: text });
          add(`\`search\`${suffix}`, results?.map(({ file }) => file) ?? [], files);
          add(`\`explore\`${suffix}`, symbols?.map(({ file }) => file) ?? [], files);
        }
      });
    await askRie("", {});
    if (embeddings) await askRie(" with embeddings", { embeddings });
    const plain = plainFiles(root);
    for (const { text, files } of one.asked) add("Plain BM25", plain(text), files);
  }
  const methods = [...new Set(answers.map(({ method }) => method))];
  const of = (method: string, repo?: string): Answer[] =>
    answers.filter((answer) => answer.method === method && answer.repo === (repo ?? answer.repo));
  const mean = (some: readonly Answer[], measure: Measure): number =>
    some.reduce((sum, answer) => sum + measure(answer), 0) / some.length;
  const row = (title: string, measure: Measure, repo?: string): Row => [
    title,
    of("Plain BM25", repo).length,
    ...methods.map((method) => mean(of(method, repo), measure).toFixed(3)),
  ];
  const rows = [
    ...[...new Set(cases.map(({ repo }) => repo))].map((repo) => row(`${repo}: NDCG@10`, ndcg, repo)),
    ...Object.entries(measures).map(([title, measure]) => row(`All: ${title}`, measure)),
  ];
  const targets = (goals[name] ?? []).map(
    ([method, measure, least]): Target =>
      atLeast(`${name}: ${method}, ${measure}`, mean(of(method), measures[measure]), least),
  );
  return { blocks: [table([name, "Texts", ...methods], rows)], targets };
}
