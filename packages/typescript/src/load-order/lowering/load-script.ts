import type { LineMap } from "@rie/model";
import {
  type ExportAssignment,
  type ImportEqualsDeclaration,
  type Node,
  NodeFlags,
  type SourceFile,
  SyntaxKind,
} from "typescript/ast";
import type { Parts } from "../../syntax/nodes.ts";
import { type Code, declare, member, name, nothing, sequence } from "./code.ts";
import { defaultName } from "./declared-names.ts";
import { entity } from "./decorators.ts";
import { lowerExpression } from "./expressions.ts";
import type { EmitOptions, Lowering } from "./lowering.ts";
import type { ModuleLinks } from "./module-links.ts";
import { hoisted, lowerBlock, lowerStatement } from "./statements.ts";

/** What a module does when it loads. */
export interface LoadScript {
  /** Declares its functions, which exist before any of its statements runs. */
  readonly hoisted: Code;
  readonly statements: readonly Code[];
}

export function loadScript(tree: SourceFile, lines: LineMap, links: ModuleLinks, options: EmitOptions): LoadScript {
  const lowering: Lowering = {
    options,
    expression: (node) => lowerExpression(lowering, node),
    statement: (node) => lowerStatement(lowering, node),
    block: (statements, first) => lowerBlock(lowering, statements, first),
    requestAt: (node, specifier) => ({ line: lines.lineAt(node.getStart()), specifier }),
  };
  const all = ([...tree.statements] as Parts[]).filter(({ flags }) => !(flags & NodeFlags.Reparsed));
  const asks = (node: Node): boolean => links.requests.has(node);
  // ES modules load all that they import first. CommonJS requires each where it is written.
  const ordered = options.format === "esm" ? [...all.filter(asks), ...all.filter((node) => !asks(node))] : all;
  const copiesDefault = all.some(({ kind }) => kind === SyntaxKind.ExportAssignment);
  const lowerTop = (node: Parts): Code => {
    const request = links.requests.get(node);
    if (request) {
      const copies = [...links.exports].flatMap(([as, entry]) => {
        if (!("local" in entry) || entry.copies?.request !== request || (as === "default" && copiesDefault)) return [];
        const [local = ""] = [...links.imports].find(([, source]) => source === entry.copies) ?? [];
        return declare(entry.local, name(local, node.getStart()));
      });
      return sequence([{ kind: "load", request, discarded: true }, ...copies]);
    }
    if (node.kind === SyntaxKind.ImportEqualsDeclaration)
      return declare(node.name?.text ?? "", entity((node as Node as ImportEqualsDeclaration).moduleReference));
    if (node.kind !== SyntaxKind.ExportAssignment) return lowering.statement(node);
    const value = lowering.expression(node.expression);
    if ((node as Node as ExportAssignment).isExportEquals)
      return { kind: "assign", target: member(name("module"), "exports"), value };
    return links.bindings.has(defaultName) ? declare(defaultName, value) : nothing;
  };
  return { hoisted: sequence(hoisted(lowering, all)), statements: ordered.map(lowerTop) };
}
