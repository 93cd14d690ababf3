import { isComponentFile, wordPattern } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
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

const scriptBlock = /<!--[\s\S]*?-->|<script\b((?:"[^"]*"|'[^']*'|[^"'>])*?)(?:\/>|>([\s\S]*?)<\/script>)/dg;
const frontMatter = /^\s*---([\s\S]*?)\n---/d;

/** The imports of a source, or of a component's scripts. */
export async function writtenImports(
  service: LanguageService,
  state: CompilerState,
  file: string,
): Promise<WrittenImport[]> {
  const text = textIn(state, file);
  const { code, ending, sources } = isComponentFile(file)
    ? scriptsOf(file, text)
    : { code: text, ending: "", sources: [] };
  const { imports, uses, lines } = readTypeScript(await service.parse(file + ending, code), file);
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

/** A quick look, which also finds some in comments. */
export function specifiersIn(text: string): string[] {
  return [...text.matchAll(/\b(?:from|import|require|src=)\s*\(?\s*["']([^"'\n]+)["']/g)].map(([, one = ""]) => one);
}

/** A component with blanks for all but its scripts, which so keep their offsets. */
function scriptsOf(file: string, text: string): { code: string; ending: string; sources: WrittenImport[] } {
  const blocks = [...text.matchAll(scriptBlock)];
  const head = file.endsWith(".astro") ? frontMatter.exec(text)?.indices?.[1] : undefined;
  let code = "";
  for (const [start, end] of [head, ...blocks.map(({ indices }) => indices?.[2])].filter((range) => !!range))
    if (start >= code.length)
      code +=
        text
          .slice(code.length, start)
          .replace(/[^\r\n]/g, " ")
          .replace(/ $/, ";") + text.slice(start, end);
  const sources = blocks.flatMap(({ 1: attributes = "", index: at }) => {
    const specifier = /\ssrc=["']([^"']+)/.exec(attributes)?.[1];
    return specifier ? { file, specifier, at, names: [], isOptional: false } : [];
  });
  return { code, ending: blocks.some(([, tag]) => /lang=["'][jt]sx/.test(tag ?? "")) ? ".tsx" : ".ts", sources };
}
