import { type OperationInfo, operations } from "./catalogue/describe.ts";
import { Heartbeat } from "./features/memory/heartbeat.ts";
import { assemble } from "./open-repository.ts";
import type { Repository, RepositoryOptions } from "./repository.ts";

/** A repository as one agent uses it, for as long as its server runs. Its edits pass a circuit breaker. */
export interface AgentConnection extends Pick<Repository, "root" | "answer" | "close"> {
  /** The operations of the groups that are switched on now. */
  offered(): OperationInfo[];
  /** Counts a reply to the agent, and returns it, with the heartbeat when one is due. */
  withHeartbeat(reply: string): string;
  /** Removes what is past its retention. It takes its turn among the calls, and makes no file. */
  collect(): Promise<void>;
}

/** Nothing is read or written yet. */
export async function openAgentConnection(root: string, options: RepositoryOptions = {}): Promise<AgentConnection> {
  const { repository, memory, collect } = assemble(root, options, { server: true });
  const heartbeat = new Heartbeat(memory);
  return {
    root: repository.root,
    answer: repository.answer,
    close: repository.close,
    offered() {
      const { tools } = memory.config();
      return operations.filter(({ group }) => tools[group]);
    },
    withHeartbeat: (reply) => reply + heartbeat.after(reply),
    collect,
  };
}
