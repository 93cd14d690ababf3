import type { OperationInfo } from "@rie/engine";

/** What clients decide by, when they grant a tool or ask the user. */
export interface Hints {
  readonly readOnlyHint: boolean;
  readonly destructiveHint?: boolean;
  readonly idempotentHint?: boolean;
  readonly openWorldHint: false;
}

/** They change only what RIE can work out again. */
const ofCaches = ["invalidate", "update_index", "reindex"];
const onlyAdding = ["pin", "memorize", "create_task"];

/** For a tool that runs these operations. The protocol gives the middle two no meaning for one that only reads. */
export function hintsFor(operations: readonly OperationInfo[]): Hints {
  const changing = operations.filter(({ effect }) => effect !== "read").map(({ name }) => name);
  if (changing.length === 0) return { readOnlyHint: true, openWorldHint: false };
  return {
    readOnlyHint: false,
    destructiveHint: changing.some((name) => ![...ofCaches, ...onlyAdding].includes(name)),
    idempotentHint: changing.every((name) => ofCaches.includes(name)),
    openWorldHint: false,
  };
}
