import { type CallOptions, type OperationName, printable, type Repository, RieError, renderResult } from "@rie/engine";
import { gatewayName, type Surface } from "./tools.ts";

export interface Reply {
  readonly text: string;
  readonly isError: boolean;
}

/** Answers one tool call. A miss is guidance and no error, since early errors teach an agent to drop a tool. */
export async function answer(
  surface: Surface,
  repository: Repository,
  tool: string,
  args: Record<string, unknown>,
  options: CallOptions,
): Promise<Reply> {
  const { operation, input, ...beside } = args;
  const viaGateway = tool === gatewayName;
  const name = viaGateway ? operation : tool;
  const info = surface.allowed.find((candidate) => candidate.name === name);
  if (!info) {
    const unnamed = surface.allowed.filter(
      (other) => !viaGateway || !surface.tools.some((named) => named.name === other.name),
    );
    const list = unnamed.map((other) => `${other.name}: ${other.description}`).join("\n");
    return {
      text: name === undefined ? list : `There is no operation ${printable(JSON.stringify(name))}. There are:\n${list}`,
      isError: !viaGateway,
    };
  }
  const given = viaGateway ? gatewayInput(input, beside) : args;
  try {
    const result = await repository.call(info.name as OperationName, given as never, options);
    return {
      text: renderResult(info.name, given, result, { operation: (other) => wording(surface, other) }),
      isError: false,
    };
  } catch (error) {
    if (!(error instanceof RieError))
      return {
        text: `RIE failed: ${printable(String(error))}. This is a bug; reindex may get past it.`,
        isError: true,
      };
    const text = printable(`${error.message} ${error.hint}`);
    if (viaGateway && error.code === "bad_input")
      return { text: `${text}\nInput of ${info.name}: ${JSON.stringify(info.inputSchema())}`, isError: false };
    return { text, isError: true };
  }
}

/** Agents also put the arguments beside `operation`, or send them as JSON text. What is neither gets the schema. */
function gatewayInput(input: unknown, beside: object): unknown {
  if (typeof input !== "string") return typeof (input ?? {}) === "object" ? { ...beside, ...(input as object) } : input;
  try {
    return gatewayInput(JSON.parse(input), beside);
  } catch {
    return input;
  }
}

function wording({ tools }: Surface, operation: string): string {
  return tools.some(({ name }) => name === operation) ? operation : `${gatewayName} with operation "${operation}"`;
}
