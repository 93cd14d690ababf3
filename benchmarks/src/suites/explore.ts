import fs from "node:fs";
import path from "node:path";
import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { inTurn } from "../measure/in-turn.ts";
import { median } from "../measure/median.ts";
import { type Question, questionsOf, setNames } from "../questions/sets.ts";
import { duration, ratio } from "../report/figures.ts";
import { table } from "../report/table.ts";
import { atMost } from "../report/target.ts";
import { coldRie } from "../tools/rie.ts";
import { withServer } from "../tools/rie-server.ts";
import { eachCorpus, type Findings, type Run, type Suite } from "./suite.ts";

export const explore: Suite = { title: "Warm explore", corpora: ["typeorm", "element"], measure: eachCorpus(measure) };

async function measure(run: Run, name: CorpusName): Promise<Findings> {
  const root = layOut(run.corporaDir, name);
  const asked = setNames.flatMap(questionsOf).filter(({ corpus }) => name.startsWith(corpus));
  if (asked.length === 0) return { blocks: [`There are no questions on ${name}.`], targets: [] };
  const cold = run.coldSeconds.get(name) ?? (await inTurn({ ours: coldRie(root, "index") }, run.runs)).ours.seconds;
  // No question comes twice, so none finds its own answer cached.
  const [first = 0, ...rest] = await secondsFor(
    root,
    asked.map(({ question }) => question),
  );
  const issues = median((await secondsFor(root, issuesOf(root, asked))).slice(1));
  const warm = median(rest);
  const row = [
    name,
    duration(cold),
    duration(first),
    duration(warm),
    duration(Math.max(...rest)),
    ratio(warm, cold),
    duration(issues),
  ];
  return {
    blocks: [
      table(
        [
          "Corpus",
          "Cold `rie index`",
          "First question",
          "Median of the rest",
          "Slowest",
          "Median / cold",
          "A whole issue",
        ],
        [row],
      ),
    ],
    targets: [
      atMost(`${name}: warm \`explore\` / cold \`rie index\`, time`, warm / cold, 0.02),
      atMost(`${name}: \`explore\` of a whole issue / cold \`rie index\`, time`, issues / cold, 0.1),
    ],
  };
}

function secondsFor(root: string, questions: readonly string[]): Promise<number[]> {
  return withServer(root, async (ask) => {
    await ask("update_index", {});
    const seconds: number[] = [];
    for (const question of questions) seconds.push((await ask("explore", { question })).seconds);
    return seconds;
  });
}

/** Texts of an issue's size and form: a title, sentences of prose, and a sample of code. */
function issuesOf(root: string, asked: readonly Question[]): string[] {
  return asked.slice(0, 8).map(({ question, answers }, at) => {
    const prose = asked.slice(at + 1, at + 11).map((other) => other.question);
    const code = fs.readFileSync(path.join(root, answers[0]?.[0]?.split("#")[0] ?? ""), "utf8").slice(-2000);
    return [question, "", prose.join(" "), "```", code, "```"].join("\n");
  });
}
