import type { ImportTarget } from "@rie/model";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import type { Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import type { Modules } from "./modules.ts";
import type { Names } from "./names.ts";

/** An import leads to the file of the last module that its path names. */
export function importTargets({ modules, imports }: Names, entry: Import, unit: Unit): ImportTarget[] {
  if (entry.marks?.includes("mod")) {
    const { found, tried } = modules.filesOf(entry);
    if (found.length === 0) return [{ kind: "unresolved", cause: "missing-file", paths: tried }];
    return found.map(({ file }) => ({ kind: "source", file }));
  }
  const steps = imports.steps(entry, unit, entry.name === "*" ? "type" : undefined);
  const [first] = steps[0] ?? [];
  if (first?.kind === "external") {
    const crate = /^[a-z]\w*/.exec(first.name)?.[0] ?? "std";
    const listed = modules.packageOf(unit)?.crates.get(crate);
    return [{ kind: "package", name: listed && "name" in listed ? listed.name : crate, installed: true }];
  }
  const last = steps.findLastIndex((values) => filesAmong(modules, values).length > 0);
  const files = filesAmong(modules, steps[last] ?? []);
  if (steps[last + 1]?.length === 0) {
    // A missing item may be a macro's work or come by a library's glob, and so may a module where there is either.
    const name = entry.specifier.replace(/^::/, "").split("::")[last + 1] ?? "";
    const isItem = /^\p{Lu}/u.test(name) || (last >= 0 && last + 2 === steps.length && entry.name !== "*");
    const isOpen = files.some(({ facts, imports }) => facts.macros || imports.some((one) => one.name === "*"));
    if (!isItem && !isOpen) return [{ kind: "unresolved", cause: "missing-file", paths: [] }];
  }
  return files.map(({ file }) => ({ kind: "source", file }));
}

/** A path in code is an import in itself: `a::b::run()` depends on the file of `b`. */
export function filesBefore(resolver: Resolver, modules: Modules, use: Use, unit: Unit): string[] {
  if (use.kind !== "member" || use.role === "import" || use.space === "field" || use.space === "method") return [];
  if (filesAmong(modules, resolver.bind(use, unit)).length > 0) return [];
  return filesAmong(modules, resolver.evaluate(use.of, unit)).map(({ file }) => file);
}

function filesAmong(modules: Modules, values: Values): Unit[] {
  return [...new Set(values.flatMap((value) => modules.of(value)?.unit ?? []))];
}
