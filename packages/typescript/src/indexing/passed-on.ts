import { LineMap, memoize, type Reference, type SymbolFact } from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { traits } from "../language.ts";

/** How much of the text on each side of a use is read. */
const reach = 600;
const comments = /\/\*[\s\S]*?\*\/|(?<![^\s,:={(])\/\/.*/g;
/** The object before a member's name, as in `a.b.`, `a?.` and `a[0]!.`, once its parentheses are gone. */
const receiver = /(?<![\p{L}\d_$])(?:[\p{L}\d_$]*(?:\[[^[\]]*\])*!?\s*\??\.\s*)+$/u;
/** What gives a new name to the value after it, as in `{ b: x.a }`, `exports.b = a` and `import b = x.a`. */
const namesValue = /(import\s+(?:type\s+)?|exports\s*[.[]\s*["']?)?([\p{L}\d_$]+)["']?\s*\]?\s*[:=]$/u;
const isDefault = /\b(?:export\s+default|(?:export|module\s*\.\s*exports)\s*=)$/;
const renames = /^(?:"[^"]*"|'[^']*'|\S+)\s+as\s+(?:["']([^"']*)|([\p{L}\d_$]+))/u;

/** The names under which the file of each use passes a symbol on. No import tells of those that a member access gets. */
export function passedOnAt(
  { store }: TypeScriptIndex,
  symbol: SymbolFact,
  uses: readonly Reference[],
): [file: string, names: string[]][] {
  const linesOf = memoize((file: string) => new LineMap(store.files.text(file) ?? "", traits));
  const forwards = memoize((file: string) =>
    [...(store.files.declarations(file)?.values() ?? [])].some((ids) =>
      ids.some((id) => id.file === symbol.file && id.key === symbol.key),
    ),
  );
  const namesAt = ({ file, line, column, name, kind }: Reference): string[] => {
    if (kind === "call" || kind === "new" || kind === "jsx") return [];
    const lines = linesOf(file);
    const start = lines.startOf(line) + column - 1;
    const before = beforeValue(lines.text.slice(Math.max(start - reach, 0), start));
    if (kind === "export" && isDefault.test(before)) return ["default"];
    const [, isAlias, key] = namesValue.exec(before) ?? [];
    const after = kind === "export" ? lines.text.slice(start, start + reach).replace(comments, " ") : "";
    const [, quoted, exported = quoted] = renames.exec(after) ?? [];
    const keepsName = exported === undefined && name !== symbol.name && (kind === "export" || forwards(file));
    const given = key !== undefined && (isAlias || forwards(file)) ? key : undefined;
    return [exported, given, keepsName ? name : undefined].filter((one) => one !== undefined);
  };
  return uses.map((use) => [use.file, namesAt(use)]);
}

/** The last words before the whole expression that ends in a name, given the text before that name. */
function beforeValue(text: string): string {
  let plain = text.replace(comments, " ").trimEnd();
  if (plain.endsWith(".")) {
    for (let was = ""; was !== plain; ) [was, plain] = [plain, plain.replace(/\([^()]*\)/g, "")];
    plain = plain.slice(-100).replace(receiver, "").trimEnd();
  }
  return plain.slice(-100);
}
