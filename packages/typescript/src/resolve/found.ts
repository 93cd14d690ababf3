import { createHash } from "node:crypto";
import { type ImportTarget, isComponentFile } from "@rie/model";
import type { Node } from "typescript/ast";
import { SymbolFlags } from "typescript/async";
import { indexOf } from "../compiler/symbol-wire.ts";
import { folded } from "../components/mapping.ts";

/** A declaration as the compiler names it: by the index of its node in the file. */
export interface Address {
  readonly file: string;
  readonly index: number;
}

/** A component's further scripts are trees of their own, whose nodes are numbered on from here. */
export const nodesPerPart = 2 ** 24;

/** The address of a component itself. No symbol is declared by the root of a tree. */
export const componentIndex = 0;

/** The address of a component's member by its name, for the uses that no type leads to. It is a hash, below zero. */
export function memberIndex(role: string, name: string): number {
  return (
    -Number.parseInt(
      createHash("sha1")
        .update(`${role} ${folded(name)}`)
        .digest("hex")
        .slice(0, 8),
      16,
    ) - 1
  );
}

export function addressIndexOf(node: Node, part: number): number {
  return indexOf(node) + part * nodesPerPart;
}

/** What the checker says a name refers to, before declarations are linked to symbols. */
export interface Found {
  /** Its declarations in the repository. */
  readonly addresses: readonly Address[];
  /** Whether it is also, or only, declared in a library. */
  readonly external: boolean;
  /** Whether the declarations are alternatives, as for a member of a union, and not parts of one symbol. */
  readonly alternatives: boolean;
  /** The compiler's symbol flags. */
  readonly flags: number;
  /** Whether a declaration file leads to it, in place of an import. */
  readonly isAutoImport?: true;
}

/** A key of the same file, the checker's answer, or nothing when it has none. */
export type Answer = string | Found | undefined;

export const inLibrary: Found = { addresses: [], external: true, alternatives: false, flags: 0 };
export const notASymbol: Found = { addresses: [], external: false, alternatives: false, flags: 0 };

/** The component that a default import of a target gives. */
export function foundComponent(target: ImportTarget | undefined): Found | undefined {
  if (target?.kind !== "source" || !isComponentFile(target.file)) return undefined;
  return { ...notASymbol, addresses: [{ file: target.file, index: componentIndex }], flags: SymbolFlags.Value };
}
