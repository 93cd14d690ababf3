import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { quote, storable } from "../quote.ts";
import { StateChange } from "../state-change.ts";
import { type Task, taskOf } from "../tasks.ts";
import { stored } from "./inputs.ts";

const mostCharacters = 200;

export const createTask = defineOperation({
  name: "create_task",
  command: "task create <name>",
  description: "Starts a task, which remembers the files that were explored for it.",
  effect: "state",
  input: z.strictObject({ name: stored(`What it is about, in up to ${mostCharacters} characters`) }),
  examples: [{ name: "Find the login bug" }],
  async run(_session, input) {
    const name = storable(input.name, mostCharacters, "A task's name");
    return new StateChange(({ tasks }): Task => taskOf(tasks.add(name, Date.now())));
  },
  multiline: ["name"],
  render: ({ id, name }: Task) => [`Started task ${id}: ${quote(name)}`],
});
