import type { UseSite, UseStatus } from "@rie/model";
import type { Use } from "../syntax/expression.ts";
import type { Import } from "../syntax/parsed-file.ts";
import type { Resolver } from "./resolver.ts";
import type { Unit } from "./unit.ts";
import { isType, type Value, type Values } from "./value.ts";

export interface JudgedSite extends UseSite {
  /** Why its arguments surely do not fit. */
  readonly misfit?: string | undefined;
  /** Whether it is missing, and nothing unseen can provide it. */
  readonly isUndefined?: boolean;
}

/** The status of a file's imports, overrides and uses, as far as `wanted` takes their names. */
export function useSitesIn(
  resolver: Resolver,
  file: string,
  uses: readonly Use[],
  wanted: (name: string, at: number) => boolean,
): JudgedSite[] {
  const unit = resolver.unitOf(file);
  const { imports, declarations } = unit;
  const { statuses } = resolver.rules;
  resolver.memo.nextFile();
  const wildcards = statuses?.wildcards?.(unit);
  const overrides = declarations.flatMap((one): JudgedSite | [] => {
    const status = one.key !== undefined && wanted(one.name, one.at) && statuses?.ofOverride?.(one);
    return status
      ? {
          file,
          at: one.at,
          name: one.name,
          kind: "member",
          from: "a supertype",
          status,
          isUndefined: status === "missing",
        }
      : [];
  });
  return [
    ...imports.flatMap((entry) => (entry.specifier === "" ? [] : importSite(resolver, unit, entry))),
    ...overrides,
    ...uses.flatMap((use) => {
      // Most operators are the language's own.
      if (!wanted(use.name, use.at) || use.detail === "operator") return [];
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

function importSite({ rules }: Resolver, unit: Unit, entry: Import): JudgedSite {
  const { specifier, name = "*", at = entry.start } = entry;
  const bound = rules.imported(entry, unit);
  const targets = rules.targetsOf(entry, unit);
  const plain = targets.some(({ kind }) => kind === "unresolved") ? "missing" : statusOf(bound, "library");
  const status = rules.statuses?.ofImport(entry, plain, targets, unit) ?? plain;
  // Where the specifier is the name's whole path, it says all.
  const isPath = name === "*" || (specifier.endsWith(name) && /\w(?:\.|::)$/.test(specifier.slice(0, -name.length)));
  // A star binds nothing, so only its module can be missing.
  const isGone = status === "missing" && (name !== "*" || targets.some(({ kind }) => kind === "unresolved"));
  const isUndefined = isGone && rules.faults.isUndefined(undefined, [], unit);
  const site = { file: unit.file, at, status, isUndefined };
  return isPath
    ? { ...site, name: specifier, key: specifier.replace(/.*[.:/]/, ""), kind: "module" }
    : { ...site, name, kind: "import", from: specifier };
}

function useSite(resolver: Resolver, unit: Unit, use: Use): JudgedSite {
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
  const { faults } = resolver.rules;
  const judged = {
    ...site,
    status,
    misfit: use.role === "call" && use.args && !use.isUnsure ? faults.ofCall(use, bound, unit) : undefined,
    isUndefined: status === "missing" && !use.isUnsure && faults.isUndefined(use, holders, unit),
  };
  if (kind === "name") return judged;
  const from = [...new Set(holders.map(nameOf))].join(" | ");
  return { ...judged, from, key: holders.some((one) => one.kind === "module") ? name : `${from}.${name}` };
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
