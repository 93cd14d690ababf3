import { wordPattern } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import { componentOf, pathsIn } from "../../components/scripts-tree.ts";
import type { LanguageService } from "../../language-service.ts";
import { textIn } from "../../refactor/sources-matching.ts";
import { isInTry } from "../../syntax/is-in-try.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";

export interface WrittenImport {
  readonly file: string;
  readonly specifier: string;
  readonly at: number;
  /** The names that are taken from it, also by way of a namespace. */
  readonly names: readonly { readonly name: string; readonly at: number }[];
  /** Whether a `try` is around it, as for a file that may be absent. */
  readonly isOptional: boolean;
}

/** The imports of a source, with the paths in a component's tags and styles. */
export async function writtenImports(
  service: LanguageService,
  state: CompilerState,
  file: string,
): Promise<WrittenImport[]> {
  const tree = await service.parse(file, textIn(state, file));
  const { imports, uses, lines } = readTypeScript(tree, file);
  const mapping = componentOf(tree)?.mapping;
  const sources = (mapping ? pathsIn(mapping) : []).map(({ text, start }) => ({
    file,
    specifier: text,
    at: start,
    names: [],
    isOptional: false,
  }));
  const written = imports.flatMap((one): WrittenImport | [] => {
    if (!one.specifier) return [];
    const members = uses.flatMap(({ name, line, column, kind, referent }) => {
      const receiver = referent.kind === "location" && kind !== "write" ? referent.receiver : undefined;
      return receiver?.from === one && receiver.imported === "*" ? { name, at: lines.startOf(line) + column - 1 } : [];
    });
    const statement = one.form === "require" || one.form === "dynamic" ? one.node.parent : one.node;
    const placeOf = (name: string): number => {
      const at = statement.getText().search(new RegExp(wordPattern([name])));
      return statement.getStart() + Math.max(at, 0);
    };
    const names = one.names.flatMap((name) => (name === "*" ? [] : { name, at: placeOf(name) }));
    return {
      file,
      specifier: one.specifier.text,
      at: one.specifier.getStart(),
      names: [...names, ...members],
      isOptional: isInTry(one.node),
    };
  });
  return [...written, ...sources];
}
