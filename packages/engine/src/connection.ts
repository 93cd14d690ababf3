import { Background } from "./background.ts";
import { type OperationInfo, operations } from "./catalogue/describe.ts";
import { collect } from "./features/memory/collect.ts";
import { Heartbeat } from "./features/memory/heartbeat.ts";
import { assemble } from "./open-repository.ts";
import type { Repository, RepositoryOptions } from "./repository.ts";
import { answerGuests, type HostOptions } from "./sharing/answer-guests.ts";
import { host } from "./sharing/host.ts";

/** A repository as one agent uses it, for as long as its server runs. Its edits pass a circuit breaker. */
export interface AgentConnection extends Pick<Repository, "root" | "answer" | "close"> {
  /** The operations of the groups that are switched on now. */
  offered(): OperationInfo[];
  /** Counts an answer to the agent, and returns it, with the heartbeat when one is due. */
  withHeartbeat(reply: string): string;
  /** Removes what is past its retention. It takes its turn among the calls, and makes no file. */
  collect(): Promise<void>;
  /** Unless another server does so: completes the index in the background, and answers commands and later servers. */
  lead(): Promise<void>;
}

export type ConnectionOptions = RepositoryOptions & HostOptions;

/** Nothing is read or written yet. */
export async function openAgentConnection(root: string, options: ConnectionOptions = {}): Promise<AgentConnection> {
  /** Set from the start of a try, so that it never hands a call to itself. */
  let hosting: Promise<(() => void) | undefined> | undefined;
  let isClosed = false;
  const handsOver = (): boolean => hosting === undefined;
  const { repository, memory, scheduler, address } = assemble(root, options, { server: true, handsOver });
  const heartbeat = new Heartbeat(memory);
  const background = new Background(scheduler);
  const besideBackground = <T>(work: () => Promise<T>): Promise<T> => {
    background.giveWay();
    return work().finally(() => hosting !== undefined && background.start());
  };
  const answer = answerGuests(scheduler, options);
  return {
    root: repository.root,
    answer: (name, input, given) => besideBackground(() => repository.answer(name, input, given)),
    offered() {
      const { tools } = memory.config();
      return operations.filter(({ group }) => tools[group]);
    },
    withHeartbeat: (reply) => reply + heartbeat.after(reply),
    collect: () => scheduler.inTurn(async () => collect(memory)),
    async lead() {
      if (hosting || isClosed) return;
      const place = address({ create: true });
      hosting = place ? host(place, (...asked) => besideBackground(() => answer(...asked))) : Promise.resolve(() => {});
      if (await hosting) background.start();
      else hosting = undefined;
    },
    async close() {
      isClosed = true;
      background.end();
      (await hosting)?.();
      await repository.close();
    },
  };
}
