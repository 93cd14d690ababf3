import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";

export const reset = defineOperation({
  name: "reset",
  command: "reset",
  description: "Lifts this connection's circuit breaker, and starts its counts anew. Pins, notes and friction stay.",
  effect: "state",
  input: z.strictObject({}),
  examples: [{}],
  // It writes nothing, so it works whatever is wrong with state.db, and twice is the same as once.
  async run(_session, _input, memory): Promise<{ readonly connection: string }> {
    memory.reset();
    return { connection: memory.recorder.connection };
  },
  render: ({ connection }) => [`Writes are allowed, and the counts start anew as connection ${connection}.`],
});
