import { isMiss, resolveScope } from "@rie/indexer";
import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { paging, scope } from "../../operation/inputs.ts";
import { page } from "../../text/paging.ts";
import { boundaryJudge, idleRules, type Violation } from "./boundaries.ts";

export interface Violations {
  readonly violations: Violation[];
  readonly total: number;
  readonly rules: number;
  readonly files_searched: number;
  readonly notes: string[];
}

export const checkBoundaries = defineOperation({
  name: "check_boundaries",
  command: "boundaries",
  description: "Every import, old or new, that breaks a boundary of rie.config.json.",
  effect: "read",
  input: z.strictObject({ scope, ...paging }),
  examples: [{}, { scope: "src/ui" }],
  async run(session, input) {
    const index = await session.index("imports");
    const inScope = resolveScope(index, input.scope);
    if (isMiss(inScope)) return inScope;
    const { boundaries } = session.config();
    const files = index.graph.files.filter(inScope);
    const all = files.flatMap((file) => index.graph.importsOf(file)).flatMap(boundaryJudge(boundaries));
    const counts = { total: all.length, rules: boundaries.length, files_searched: files.length };
    return { violations: page(all, input), ...counts, notes: idleRules(index, boundaries) };
  },
  failed: ({ total }: Violations) => total > 0,
  restsOn: () => ({ wholeGraph: true }),
  render({ violations, total, rules, files_searched }: Violations, _input, style) {
    if (rules === 0) return ['No boundaries are set. Add rules under "boundaries" in rie.config.json.'];
    const verdict = total > 0 ? style.warning(count(total, "import breaks", "imports break")) : "No import breaks";
    const items = violations.map(
      ({ file, line, statement, message }) => `${style.strong(`${file}:${line}`)}  ${statement}\n  ${message}`,
    );
    return [`${verdict} the ${count(rules, "rule")}, in ${count(files_searched, "file")}.`, { items, total }];
  },
});
