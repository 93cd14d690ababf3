import { isMiss } from "@rie/indexer";
import { groupBy } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { budget, words } from "../../operation/inputs.ts";
import { roomBeside } from "../../text/room.ts";
import { lengthOf, remindersOf } from "../memory/reminders.ts";
import type { Shown } from "../memory/shown.ts";
import { type Exploration, explorationPage } from "./text/page.ts";

const usualBudget = 8000;

export const explore = defineOperation({
  name: "explore",
  command: "explore <question>",
  description: "Answers a question with the few symbols that matter: their source, and the calls that join them.",
  effect: "read",
  input: z.strictObject({
    question: words("Words, names, an error message or a whole issue"),
    budget: budget(usualBudget),
  }),
  examples: [
    { question: "How does login work?" },
    { question: "Trace Cart.checkout to the payment request", budget: 4000 },
  ],
  async run(session, { question, budget }, memory) {
    const [{ ask }, { explorer }] = await Promise.all([import("../search/ask.ts"), import("./text/answer.ts")]);
    const asked = await ask(session, { text: question, scope: undefined, stage: "references" });
    if (isMiss(asked)) return asked;
    const { askedRoutes } = await import("../routes/asked-routes.ts");
    const { isLong, title } = asked.ranking.query;
    const routes = await askedRoutes(asked.corpus.index, isLong ? title : question, session.notes);
    const room = roomBeside(session.notes, budget);
    const within = explorer(asked.corpus, asked.ranking, routes, budget > usualBudget);
    const answer = within(room);
    // Which notes go with the answer is known only now.
    const taken = lengthOf(remindersOf(memory, shownIn(answer)));
    return taken === 0 ? answer : within(Math.max(room / 2, room - taken));
  },
  shown: shownIn,
  multiline: ["source"],
  wantsMore: ({ budget }) => budget > usualBudget,
  restsOn: () => ({}),
  render: (result: Exploration, _input, style) => explorationPage(result, style),
});

function shownIn({ symbols }: Exploration): Shown[] {
  return Array.from(
    groupBy(symbols, ({ file }) => file),
    ([file, shown]) => ({ file, symbols: shown.map(({ symbol }) => symbol.slice(file.length + 1)).filter(Boolean) }),
  );
}
