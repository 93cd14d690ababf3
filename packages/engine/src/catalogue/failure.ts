import { isMiss } from "@rie/indexer";
import { operationList } from "./catalogue.ts";

/** Whether a result is a miss, or one that its operation counts as failed, such as a refused edit. */
export function isFailure(name: string, result: object): boolean {
  return isMiss(result) || (operationList.find((operation) => operation.name === name)?.failed?.(result) ?? false);
}
