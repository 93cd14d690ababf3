import type { SignatureHazard } from "@rie/model";
import type { Parts } from "../../syntax/nodes.ts";

/** What a place does with a function. */
export type Role = { readonly node: Parts } & (
  | { readonly is: "signature" | "default-export" }
  /** The first `skip` arguments are not the function's. */
  | { readonly is: "call"; readonly skip: number }
  /**
   * A word that names the function too. Unless it is `followed`, that must be known for another reason.
   * If it `needsTwin`, only a type that declares it too tells who calls it.
   */
  | { readonly is: "alias"; readonly isKey: boolean; readonly isFollowed: boolean; readonly needsTwin: boolean }
  /** The name of an object that has the function. If it only `gathers` it, no type tells where the object may go. */
  | { readonly is: "holder"; readonly gathers: boolean; readonly isModule?: boolean }
  | { readonly is: "hazard"; readonly code: SignatureHazard }
);

export function alias(node: Parts | undefined, { isKey = false, isFollowed = true, needsTwin = false } = {}): Role[] {
  return node ? [{ is: "alias", node, isKey, isFollowed, needsTwin }] : [];
}

export function hazard(code: SignatureHazard, node: Parts): Role[] {
  return [{ is: "hazard", code, node }];
}
