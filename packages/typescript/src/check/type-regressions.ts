import { type CheckMode, type FileVersion, LineMap, type SymbolFact, type Warning } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import { traits } from "../language.ts";
import { suppressionsIn } from "../syntax/editing/edit-spans.ts";
import type { Parts } from "../syntax/nodes.ts";
import { readTypeScript } from "../syntax/read-typescript.ts";
import type { CheckContext } from "./check-changes.ts";

const weakType = /\b(?:any|unknown|Function|String|Number|Boolean|Object)\b/g;
const typedKinds = ["function", "method", "constructor", "accessor", "property", "variable", "type"];

/** Types that an edit weakened, and new ways around the checker. In `syntax` mode, it asks for no type. */
export async function typeRegressions(
  { service, before, after, changes, checked }: CheckContext,
  mode: CheckMode,
): Promise<Warning[]> {
  const warnings: Warning[] = [];
  for (const change of changes) {
    if (!change.after || !after.files.has(change.after.file)) continue;
    const { file } = change.after;
    const parse = (version: FileVersion | undefined): Promise<SourceFile> => service.parse(file, version?.text);
    const [old, now] = await Promise.all([parse(change.before), parse(change.after)]);
    const givers = changes.filter(({ before }) => change.takesFrom?.includes(before?.file ?? ""));
    const given = await Promise.all(givers.map(({ before }) => service.parse(before?.file ?? "", before?.text)));
    warnings.push(...newSuppressions(file, [old, ...given], now));
    const suspects = change.before && mode !== "syntax" ? rewritten(old, now) : [];
    if (!change.before || suspects.length === 0) continue;
    const types = await service.checker.typesOf(checked(after), file, suspects);
    const weak = suspects.filter(({ key }) =>
      [...(types.get(key)?.values() ?? [])].some((type) => type.match(weakType)),
    );
    if (weak.length === 0) continue;
    const oldTypes = await service.checker.typesOf(checked(before), change.before.file, weak);
    for (const { key, line } of weak) {
      const steps = [...(types.get(key) ?? [])].flatMap(([part, type]) => {
        const was = oldTypes.get(key)?.get(part);
        return was !== undefined && isWeaker(type, was) ? [`${part} went from ${was} to ${type}`] : [];
      });
      if (steps.length > 0)
        warnings.push({ kind: "type_regression", file, line, message: `${key}: ${steps.join("; ")}.` });
    }
  }
  return warnings;
}

function isWeaker(now: string, was: string): boolean {
  if (now === was || was === "any") return false;
  if (now === "any" || now === "unknown") return true;
  const count = (type: string, pattern: RegExp): number => type.match(pattern)?.length ?? 0;
  // Going from `any` to `unknown` inside a type is no loss.
  return count(now, /\bany\b/g) > count(was, /\bany\b/g) || count(now, weakType) > count(was, weakType);
}

/** The symbols of both versions whose text differs, unless the signature states the whole type and stayed. */
function rewritten(oldTree: SourceFile, newTree: SourceFile): SymbolFact[] {
  const [old, now] = [readTypeScript(oldTree, ""), readTypeScript(newTree, "")];
  const earlier = new Map(old.symbols.map((symbol) => [symbol.key, symbol]));
  const textOf = ({ spans }: SymbolFact, { text }: SourceFile, lines: LineMap): string =>
    spans.map(([first, last]) => text.slice(lines.startOf(first), lines.startOf(last + 1))).join();
  const stated = new Set([...now.declarations].flatMap(([node, key]) => (statesResult(node) ? key : [])));
  return now.symbols.filter((symbol) => {
    const was = earlier.get(symbol.key);
    if (!was || !typedKinds.includes(symbol.kind)) return false;
    // A signature that was cut short may have changed beyond the cut.
    const isStated = symbol.kind === "constructor" || (stated.has(symbol.key) && !symbol.signature.endsWith("…"));
    if (isStated && was.signature === symbol.signature) return false;
    return textOf(was, oldTree, old.lines) !== textOf(symbol, newTree, now.lines);
  });
}

/** Whether a function's result has a type that is only a name, or made of names. */
function statesResult(node: Parts): boolean {
  const callable: Parts = node.initializer ?? node;
  return "parameters" in callable && callable.type !== undefined && !/[(){}]/.test(callable.type.getText());
}

function newSuppressions(file: string, oldTrees: readonly SourceFile[], newTree: SourceFile): Warning[] {
  const listed = (tree: SourceFile): { text: string; line: number; source: string }[] => {
    const lines = new LineMap(tree.text, traits);
    return suppressionsIn(tree).map(({ text, offset }) => ({
      text,
      line: lines.lineAt(offset),
      source: lines.excerpt(lines.lineAt(offset)),
    }));
  };
  const [old, now] = [oldTrees.flatMap(listed), listed(newTree)];
  return [...new Set(now.map(({ text }) => text))].flatMap((text): Warning[] => {
    const [were, are] = [old.filter((one) => one.text === text), now.filter((one) => one.text === text)];
    const first = are.find(({ source }) => !were.some((one) => one.source === source)) ?? are.at(-1);
    const added = are.length - were.length;
    if (!first || added <= 0) return [];
    const message = `${added === 1 ? "A" : added} new ${text}: ${first.source}`;
    return [{ kind: "type_regression", file, line: first.line, message }];
  });
}
