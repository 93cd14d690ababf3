import path from "node:path";
import type { RepositoryOptions } from "@rie/engine";
import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { median } from "../measure/median.ts";
import { runProcess } from "../measure/run-process.ts";
import { symbolsShown } from "../questions/codegraph-symbols.ts";
import { declaredIn, plainBm25 } from "../questions/plain-bm25.ts";
import { isMet, type Question, questionsOf, setNames } from "../questions/sets.ts";
import { table } from "../report/table.ts";
import { atMost, type Target } from "../report/target.ts";
import { withMcp } from "../tools/mcp-client.ts";
import { codegraphIndex, codegraphServer } from "../tools/peers.ts";
import { withIndexed } from "../tools/with-repository.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const questions: Suite = {
  title: "Questions",
  corpora: ["typeorm", "element", "rxjs", "blocksuite", "vscode-editor"],
  measure,
};

interface Reply {
  readonly symbols: readonly string[];
  readonly characters?: number;
}

type Replies = Map<Question, Reply>;

const methods = ["`explore`", "With embeddings", "Plain BM25", "codegraph"] as const;

async function measure(run: Run, corpora: readonly CorpusName[]): Promise<Findings> {
  const sets = setNames.map((name) => ({
    name,
    all: questionsOf(name).filter(({ corpus }) => corpora.includes(corpus)),
  }));
  const columns = methods.map((): Replies => new Map());
  for (const name of corpora) {
    console.error(`questions: ${name}`);
    const asked = sets.flatMap(({ all }) => all).filter(({ corpus }) => corpus === name);
    const replies = await repliesOn(run, layOut(run.corporaDir, name), asked);
    for (const [column, some] of replies.entries()) for (const entry of some) columns[column]?.set(...entry);
  }
  const [ours] = columns as [Replies];
  const met = (all: readonly Question[], replies: Replies): number =>
    all.filter((question) => isMet(question, replies.get(question)?.symbols ?? [])).length;
  const sizes = (replies: Replies): number[] => [...replies.values()].flatMap(({ characters }) => characters ?? []);
  const asked = sets.filter(({ all }) => all.length > 0);
  const rows = [
    ...asked.map(({ name, all }) => [
      name,
      all.length,
      ...columns.map((replies) => (replies.size > 0 ? met(all, replies) : "not run")),
    ]),
    [
      "Median characters",
      "",
      ...columns.map((replies) => (sizes(replies).length > 0 ? Math.round(median(sizes(replies))) : "")),
    ],
  ];
  const targets = sets
    .slice(0, 2)
    .filter(({ all }) => all.length > 0)
    .map(({ name, all }): Target => {
      const least = Math.ceil(all.length * 0.7);
      return {
        figure: `${name}: questions met`,
        measured: met(all, ours),
        wanted: `at least ${least}`,
        met: met(all, ours) >= least,
      };
    });
  const missed = [...ours].filter(([question, { symbols }]) => !isMet(question, symbols));
  return {
    blocks: [
      table(["Set", "Questions", ...methods], rows),
      `Missed by \`explore\`:\n\n${missed.map(([{ question }]) => `- ${question}`).join("\n")}`,
    ],
    targets: [
      ...targets,
      atMost("The median answer, in characters", median(sizes(ours)), 5000),
      atMost("The longest answer, in characters", Math.max(...sizes(ours)), 8000),
    ],
  };
}

/** In the order of `methods`. */
async function repliesOn({ peers, embeddings }: Run, root: string, asked: readonly Question[]): Promise<Replies[]> {
  const each = async (ask: (text: string) => Promise<Reply> | Reply): Promise<Replies> => {
    const replies: Replies = new Map();
    for (const question of asked) replies.set(question, await ask(question.question));
    return replies;
  };
  const explore = (options: RepositoryOptions): Promise<Replies> =>
    withIndexed(root, options, (repository) =>
      each(async (question) => {
        const { result, text } = await repository.answer("explore", { question });
        return {
          symbols: result.symbols?.filter(({ source }) => source).map(({ symbol }) => symbol) ?? [],
          characters: text.length,
        };
      }),
    );
  const ours = await explore({});
  const symbols = declaredIn(path.join(root, ".rie"));
  const unknown = asked
    .flatMap(({ answers }) => answers.flat())
    .find((answer) => !symbols.some(({ symbol }) => symbol === answer));
  if (unknown) throw new Error(`A question is labelled with ${unknown}, which ${root} does not declare.`);
  const best = plainBm25(root, symbols);
  await runProcess(codegraphIndex(peers, root));
  return [
    ours,
    embeddings ? await explore({ embeddings }) : new Map(),
    await each((question) => ({ symbols: best(question) })),
    await withMcp(codegraphServer(peers, root), (call) =>
      each(async (query) => {
        const text = await call("codegraph_explore", { query });
        return { symbols: symbolsShown(text, symbols), characters: text.length };
      }),
    ),
  ];
}
