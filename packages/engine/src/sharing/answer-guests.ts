import { operations } from "../catalogue/describe.ts";
import { execute, type Outcome, perform } from "../catalogue/perform.ts";
import { renderResult } from "../catalogue/render.ts";
import { parseRequest } from "../catalogue/request.ts";
import { Memory } from "../features/memory/memory.ts";
import type { Repository } from "../repository.ts";
import type { Scheduler } from "../scheduler.ts";
import { environmentKey } from "./environment.ts";
import type { Answerer } from "./host.ts";
import type { CommandLine, Question } from "./messages.ts";

export interface HostOptions {
  /** Declines whatever writes source files. */
  readonly readOnly?: boolean | undefined;
  /** What a command would print, and its exit code. Nothing for one that must run by itself. */
  readonly runCommand?:
    | ((line: CommandLine, repository: Pick<Repository, "root" | "answer">) => Promise<unknown>)
    | undefined;
}

/** Runs the calls of commands and other servers. None sees or changes the memory of the host's own connection. */
export function answerGuests(scheduler: Scheduler, { readOnly, runCommand }: HostOptions): Answerer {
  const { workspace } = scheduler;
  return async (question, options) => {
    const isElsewhere = question.environment !== environmentKey() && mayRunCheckers(question);
    if (isElsewhere && (await workspace.hasOutsideCheckers().catch(() => true))) return undefined;
    const memory = new Memory(workspace, false);
    try {
      if ("args" in question) {
        const answer: Repository["answer"] = (name, input, given) => {
          const request = parseRequest(name, input);
          const present = (result: { notes: string[] }): string => renderResult(name, input, result, given?.style);
          const finish = (run: () => Promise<Outcome>): Promise<unknown> => perform(request, memory, run, present);
          return scheduler.call(
            request,
            { here: (session) => execute(request, session, memory) },
            finish,
            options,
          ) as never;
        };
        return await runCommand?.(question, { root: workspace.root, answer });
      }
      const request = parseRequest(question.name, question.input);
      const { effect, group } = request.operation;
      if (group === "memory" || (readOnly && effect === "write")) return undefined;
      const finish = async (run: () => Promise<Outcome>): Promise<Outcome> => {
        const { notes, ...rest } = await run();
        return { ...rest, notes: [...memory.state.takeNews(), ...notes] };
      };
      return await scheduler.call(request, { here: (session) => execute(request, session, memory) }, finish, options);
    } finally {
      memory.close();
    }
  };
}

function mayRunCheckers(question: Question): boolean {
  const operation = operations.find(({ name, command }) =>
    "args" in question ? command.split(" ")[0] === question.args[0] : name === question.name,
  );
  return ["edit", "check", "analyze_impact", "doctor"].includes(operation?.name ?? "");
}
