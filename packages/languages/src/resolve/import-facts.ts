import type { ImportFact, ImportTarget, LineMap } from "@rie/model";
import type { Use } from "../syntax/expression.ts";
import type { Import } from "../syntax/parsed-file.ts";
import type { Resolver } from "./resolver.ts";
import type { Unit } from "./unit.ts";

export interface EdgeUse {
  readonly use: Use;
  readonly file: string;
  /** What it is called there. */
  readonly name: string;
}

type MutableFact = { -readonly [K in keyof ImportFact]: ImportFact[K] };

const longestStatement = 200;

/** One fact for each statement and target, and one for each further file that a use leads to, at its first use. */
export function importFacts(
  { rules }: Resolver,
  unit: Unit,
  uses: readonly EdgeUse[],
  escaping: ReadonlySet<string>,
  text: string,
  lines: LineMap,
): ImportFact[] {
  const facts = new Map<string, MutableFact>();
  const add = (key: string, source: Omit<Import, "scope">, target: ImportTarget, name: string): MutableFact => {
    const { specifier, load, form, start, end } = source;
    const fact = facts.get(key) ?? {
      from: unit.file,
      specifier,
      load,
      form,
      target,
      line: lines.lineAt(start),
      statement: onOneLine(text.slice(start, end)),
      names: [],
      runtime_names: [],
      exposure: form === "export-star" ? "alias" : "types",
    };
    if (!fact.names.includes(name)) fact.names = [...fact.names, name];
    if (load !== "erased") fact.runtime_names = fact.names;
    facts.set(key, fact);
    return fact;
  };
  const imported = new Set<string>();
  for (const entry of unit.imports) {
    const bound = entry.name === "*" || entry.specifier === "" ? [] : rules.imported(entry, unit);
    const isModule = bound.some(
      (one) => one.kind === "module" || (one.kind === "declared" && one.declaration.kind === "namespace"),
    );
    const name = isModule ? "*" : (entry.name ?? "*");
    for (const target of entry.specifier === "" ? [{ kind: "computed" } as const] : rules.targetsOf(entry, unit)) {
      if (target.kind === "source" && target.file === unit.file) continue;
      if (target.kind === "source") imported.add(target.file);
      const fact = add(`${entry.start} ${JSON.stringify(target)}`, entry, target, name);
      if (entry.form === "dynamic" || bound.some((one) => one.kind === "module" && escaping.has(one.id)))
        fact.escapes = true;
      if (entry.exportedAs === undefined) continue;
      fact.exported = [...(fact.exported ?? []), [name, entry.exportedAs]];
      fact.exposure = "alias";
    }
  }
  for (const { use, file, name } of [...uses].sort((a, b) => a.use.at - b.use.at)) {
    if (imported.has(file)) continue;
    const line = lines.lineAt(use.at);
    const [start, end] = [lines.startOf(line), lines.startOf(line + 1)];
    add(file, { start, end, specifier: use.name, load: "runtime", form: "use" }, { kind: "source", file }, name);
  }
  return [...facts.values()];
}

function onOneLine(statement: string): string {
  const line = statement.trim().replace(/\s+/g, " ");
  return line.length > longestStatement ? `${line.slice(0, longestStatement)}…` : line;
}
