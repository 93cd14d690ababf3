import { type CallOptions, type OperationInfo, RieError } from "@rie/engine";
import { type AgentConnection, printable } from "@rie/engine/internal";
import { normalizeArguments } from "./arguments.ts";
import { type Dispatcher, describeAll, dispatchedInput } from "./dispatcher.ts";
import { type Surface, wordingOf } from "./tools.ts";

export interface Reply {
  readonly text: string;
  readonly isError: boolean;
}

interface Call {
  readonly operation: OperationInfo;
  readonly input: unknown;
  /** The agent has not seen the operation's schema. */
  readonly dispatched: boolean;
}

/** Answers one tool call. A miss is guidance and no error, since early errors teach an agent to drop a tool. */
export async function answer(
  surface: Surface,
  connection: AgentConnection,
  tool: string,
  args: Record<string, unknown>,
  options: CallOptions,
): Promise<Reply> {
  const call = callOf(surface, tool, args);
  if ("text" in call) return call;
  const { operation, dispatched } = call;
  const input = normalizeArguments(call.input, operation.inputSchema());
  try {
    const style = { operation: (other: string) => wordingOf(surface, other) };
    const { text } = await connection.answer(operation.name as never, input as never, { ...options, style });
    // Nobody reads the reply to a cancelled call, so it must not use up a heartbeat.
    return { text: options.signal?.aborted ? text : connection.withHeartbeat(text), isError: false };
  } catch (error) {
    const reply = failure(error);
    if (!(dispatched && error instanceof RieError && error.code === "bad_input")) return reply;
    return {
      text: `${reply.text}\nInput of ${operation.name}: ${JSON.stringify(operation.inputSchema())}`,
      isError: false,
    };
  }
}

export function failure(error: unknown): Reply {
  const text =
    error instanceof RieError
      ? `${error.message} ${error.hint}`
      : `RIE failed: ${error}. This is a bug; reindex may get past it.`;
  return { text: printable(text), isError: true };
}

function callOf(surface: Surface, tool: string, args: Record<string, unknown>): Call | Reply {
  const dispatcher = surface.dispatchers.find(({ name }) => name === tool);
  if (dispatcher) return dispatchedCall(surface, dispatcher, args);
  const operation = surface.operations.find(({ name }) => name === tool);
  if (operation) return { operation, input: args, dispatched: false };
  const tools = [...surface.named, ...surface.dispatchers].map(({ name }) => name);
  return { text: `${noSuch(tool)} The tools are ${tools.join(", ")}.`, isError: true };
}

function dispatchedCall(surface: Surface, dispatcher: Dispatcher, args: Record<string, unknown>): Call | Reply {
  const { [dispatcher.key]: asked, input, ...beside } = args;
  const operation = surface.operations.find(({ name }) => name === asked);
  if (!operation) {
    const others = surface.dispatchers
      .filter((other) => other !== dispatcher)
      .map(({ name, operations }) => `${name} has ${operations.map((one) => one.name).join(", ")}.`);
    const list = [describeAll(dispatcher.operations), ...others].join("\n");
    return {
      text: asked === undefined || asked === null ? list : `${noSuch(asked)} There are:\n${list}`,
      isError: false,
    };
  }
  // A client grants each tool its own permissions, so only what reads is served by a tool that does not list it.
  if (operation.effect !== "read" && !dispatcher.operations.includes(operation))
    return { text: `${dispatcher.name} does not run that. Use ${wordingOf(surface, operation.name)}.`, isError: true };
  return { operation, input: dispatchedInput(input, beside), dispatched: true };
}

function noSuch(operation: unknown): string {
  return `There is no operation ${printable(JSON.stringify(operation ?? ""))}.`;
}
