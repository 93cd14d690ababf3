import { memoize } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import type { Resolver } from "../resolve/resolver.ts";
import type { Declared, Unit } from "../resolve/unit.ts";
import { parseFile } from "../syntax/parse-file.ts";
import type { Declaration } from "../syntax/parsed-file.ts";
import type { ApiRules, Item } from "./rules.ts";

const deepestAlias = 4;

/** The index has signatures cut short, which serves for the files that are the same on both sides. */
export async function itemReader(
  { store }: TreeSitterIndex,
  changed: readonly string[],
  rules: ApiRules,
  resolver: Resolver,
): Promise<(declared: Declared) => Item> {
  const textOf = memoize((file: string) => store.files.text(file) ?? "");
  const whole = new Map<string, readonly Declaration[]>();
  for (const file of changed)
    whole.set(file, (await parseFile(file, textOf(file), undefined, { wholeSignatures: true })).outline.declarations);
  /** From its name on, without comments and attributes. */
  const written = ({ unit, at, span }: Declared): string =>
    textOf(unit.file)
      .slice(at, span?.end ?? at)
      .replace(/\/\/.*|#.*/g, "")
      .replace(/\s+/g, " ")
      .replace(/,? ?([}\])])/g, "$1");
  const expand = (text: string, unit: Unit, depth: number): string =>
    text.replace(/(?<![\w.])\w+\b(?![.(]| ?[:=]\s)/g, (name) => {
      const alias = depth < deepestAlias ? rules.aliasAt?.(name, unit, resolver) : undefined;
      return alias ? expand(written(alias).replace(/^[^=]*= ?/, ""), alias.unit, depth + 1) : name;
    });
  return (declared) => {
    const { unit, id, at, name, span } = declared;
    const { signature = name } = rules.isWhole?.(declared)
      ? { signature: written(declared) }
      : (whole.get(unit.file)?.[id] ?? declared);
    const shown = rules.publicPart?.(signature, declared) ?? signature;
    return {
      declared,
      signature,
      expanded: rules.aliasAt && declared.parameters ? expand(shown.replaceAll(" = ", "="), unit, 0) : shown,
      prelude: textOf(unit.file).slice(span?.start ?? at, at),
      hasValue: declared.kind === "property" && written(declared).includes("="),
    };
  };
}

export function hasMembers({ kind }: Declared): boolean {
  return kind === "class" || kind === "interface" || kind === "enum";
}
