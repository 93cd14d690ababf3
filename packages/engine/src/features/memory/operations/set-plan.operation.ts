import { RieError } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { flag, text } from "../../../operation/inputs.ts";
import { planLines } from "../briefing.ts";
import { fileOnDisk } from "../disk-file.ts";
import { mostPlanTokens, type Plan, readPlan } from "../plan.ts";
import { StateChange } from "../state-change.ts";

export interface PlanSet {
  /** Absent once it is cleared. */
  readonly plan?: Plan;
}

export const setPlan = defineOperation({
  name: "set_plan",
  command: "plan [file]",
  description: "Names the file that holds the plan. Status and every heartbeat read it anew.",
  effect: "state",
  input: z.strictObject({
    file: text(`A text file of up to ${mostPlanTokens} tokens`).optional(),
    clear: flag("Instead of a file: have no plan"),
  }),
  examples: [{ file: "docs/plan.md" }, { clear: true }],
  async run({ root }, { file, clear }) {
    if ((file === undefined) !== clear)
      throw new RieError("bad_input", 'set_plan needs either "file" or "clear".', 'For example: {"file":"PLAN.md"}');
    const plan = file === undefined ? undefined : planIn(root, file);
    return new StateChange(({ singles }): PlanSet => {
      singles.set("plan", plan?.file);
      return plan ? { plan } : {};
    });
  },
  render: ({ plan }: PlanSet) => (plan ? planLines(plan) : ["There is no plan now."]),
});

function planIn(root: string, target: string): Plan {
  const file = fileOnDisk(root, target);
  if (file === undefined)
    throw new RieError("bad_input", `There is no file ${target}.`, "Write the plan, and give its path from the root.");
  const plan = readPlan(root, file);
  if (plan.problem === undefined) return plan;
  const code = plan.tokens > mostPlanTokens ? "limit_exceeded" : "bad_input";
  throw new RieError(code, `${file} cannot be the plan: ${plan.problem}.`, "Name a short text file.");
}
