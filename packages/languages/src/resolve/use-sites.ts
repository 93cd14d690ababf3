import type { UseSite, UseStatus } from "@rie/model";
import type { Use } from "../syntax/expression.ts";
import type { Import } from "../syntax/parsed-file.ts";
import type { Resolver } from "./resolver.ts";
import type { Unit } from "./unit.ts";
import { isType, type Value, type Values } from "./value.ts";

/** The status of a file's imports, overrides and uses, as far as `wanted` takes their names. */
export function useSitesIn(
  resolver: Resolver,
  file: string,
  uses: readonly Use[],
  wanted: (name: string) => boolean,
): UseSite[] {
  const unit = resolver.unitOf(file);
  const { imports, declarations } = unit;
  const { statuses } = resolver.rules;
  resolver.memo.nextFile();
  const wildcards = statuses?.wildcards?.(unit);
  const overrides = declarations.flatMap((one): UseSite | [] => {
    const status = one.key !== undefined && wanted(one.name) && statuses?.ofOverride?.(one);
    return status ? { file, at: one.at, name: one.name, kind: "member", from: "a supertype", status } : [];
  });
  return [
    ...imports.flatMap((entry) => (entry.specifier === "" ? [] : importSite(resolver, unit, entry))),
    ...overrides,
    ...uses.flatMap((use) => {
      // Most operators are the language's own.
      if (!wanted(use.name) || use.detail === "operator") return [];
      try {
        return { ...useSite(resolver, unit, use), wildcards: use.kind === "name" ? wildcards : undefined };
      } catch (error) {
        // A chain of thousands of declarations is more than the stack holds.
        if (error instanceof RangeError) return [];
        throw error;
      }
    }),
  ];
}

function importSite({ rules }: Resolver, unit: Unit, entry: Import): UseSite {
  const { specifier, name = "*", at = entry.start } = entry;
  const bound = rules.imported(entry, unit);
  const targets = rules.targetsOf(entry, unit);
  const plain = targets.some(({ kind }) => kind === "unresolved") ? "missing" : statusOf(bound, "library");
  const status = rules.statuses?.ofImport(entry, plain, targets, unit) ?? plain;
  // Where the specifier is the name's whole path, it says all.
  const isPath = name === "*" || new RegExp(String.raw`\w(?:\.|::)${name.replace(/\W/g, ".")}$`).test(specifier);
  return isPath
    ? { file: unit.file, at, name: specifier, key: specifier.replace(/.*[.:/]/, ""), kind: "module", status }
    : { file: unit.file, at, name, kind: "import", from: specifier, status };
}

function useSite(resolver: Resolver, unit: Unit, use: Use): UseSite {
  const { name, at, kind } = use;
  const site = { file: unit.file, at, name, kind };
  const bound = resolver.bind(use, unit);
  const holders = use.kind === "member" ? resolver.evaluate(use.of, unit) : [];
  if (kind === "member" && (holders.length === 0 || holders.some((one) => one.kind === "unknown" || isCallable(one))))
    return { ...site, status: "untyped" };
  const isImported = use.kind === "name" && hasImport(unit, use);
  const plain = statusOf(bound, isImported || holders.some((one) => one.kind === "module") ? "library" : "assumed");
  // The import answers for the names that it binds.
  if (isImported && plain === "missing") return { ...site, status: "untyped" };
  const status = resolver.rules.statuses?.ofUse(use, plain, { bound, holders, unit }) ?? plain;
  if (kind === "name") return { ...site, status };
  const from = [...new Set(holders.map(nameOf))].join(" | ");
  return { ...site, status, from, key: holders.some((one) => one.kind === "module") ? name : `${from}.${name}` };
}

function statusOf(bound: Values, outside: UseStatus): UseStatus {
  if (bound.some(({ kind }) => kind !== "unknown" && kind !== "external")) return "own";
  return bound.some(({ kind }) => kind === "external") ? outside : "missing";
}

function hasImport(unit: Unit, { name, scope: start }: Use): boolean {
  for (let scope: number | undefined = start; scope !== undefined; scope = unit.scopes[scope]?.parent)
    if (unit.named(scope, name).some(({ kind }) => kind === "import")) return true;
  return false;
}

/** A decorator may have made anything of it. */
function isCallable(value: Value): boolean {
  return (
    value.kind === "declared" &&
    !isType(value.declaration) &&
    !["namespace", "enum_member"].includes(value.declaration.kind)
  );
}

/** The same in both states of a change, wherever the holder's file has moved. */
function nameOf(holder: Value): string {
  if (holder.kind === "instance") return holder.type.name;
  if (holder.kind === "declared") return holder.declaration.name;
  return holder.kind === "external" ? holder.name : "its module";
}
