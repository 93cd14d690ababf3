import type ts from "@typescript/typescript6";
import type { OwnedFile } from "../projects/owned-files.ts";
import { relativeTo } from "../repository/paths.ts";
import { namesIn } from "../uses/names-in.ts";
import { usedSymbols } from "../uses/used-symbols.ts";
import { ExportUses } from "./export-uses.ts";
import { MethodCalls } from "./method-calls.ts";

/** What tasks about symbols need of each file, gathered while its program lives. */
export class SymbolFacts {
  readonly calls = new MethodCalls();
  readonly exportUses = new ExportUses();
  /** Each file's errors before any change. */
  readonly errors = new Map<string, ReadonlySet<string>>();

  add({ file, program }: OwnedFile, root: string): void {
    this.errors.set(relativeTo(root, file.fileName), new Set(errorsIn(program, file)));
    const checker = program.getTypeChecker();
    for (const name of namesIn(file)) {
      const symbols = (usedSymbols(name, checker).direct ?? []).filter((symbol) => symbol !== undefined);
      this.calls.add(name, symbols, root);
      this.exportUses.add(name, symbols, checker, root);
    }
  }
}

/** By place and code. A message prints types, which a change elsewhere can alter in an error that was there already. */
export function errorsIn(program: ts.Program, file: ts.SourceFile): string[] {
  return program.getSemanticDiagnostics(file).map(({ start, code }) => `${start} ${code}`);
}
