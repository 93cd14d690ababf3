import { posix } from "node:path";
import { asObject } from "@rie/files";
import { splitAt, topLevel } from "../api/heading.ts";
import type { ApiRules, Offer } from "../api/rules.ts";
import { readToml } from "../manifests.ts";
import type { Imports } from "./resolve/imports.ts";
import { Modules, type Place } from "./resolve/modules.ts";
import { Names } from "./resolve/names.ts";
import { readPackages } from "./resolve/packages.ts";

export const api: ApiRules = {
  *offers(resolver) {
    const { sources } = resolver;
    const packages = readPackages(sources);
    const modules = new Modules(sources, packages);
    const { imports } = new Names(modules, resolver);
    for (const { home, roots, crates } of packages.values()) {
      const [library, crate] = [...crates][0] ?? [];
      const unit = crate && "file" in crate && roots.get(crate.file) === "offered" && sources.units.get(crate.file);
      const { publish } = asObject(readToml(sources.manifests.get(posix.join(home, "Cargo.toml")) ?? "").package);
      if (!library || !unit || publish === false) continue;
      yield* offersIn({ modules, imports, library, isHidden: false }, { unit, scope: 0 }, library, []);
      for (const other of sources.units.values()) {
        const macros = other.declarations.filter(({ marks }) => marks?.includes("macro_export"));
        for (const one of macros.length > 0 && modules.rootsOf(other).includes(unit) ? macros : [])
          yield {
            library,
            entry: library,
            name: `${one.name}!`,
            declared: [one],
            isQuiet: one.marks?.includes("hidden") === true,
          };
      }
    }
  },
  demand({ declared }, type, others) {
    if (declared.marks?.includes("required")) return "users' implementations lack it";
    if (type.prelude.includes("non_exhaustive")) return undefined;
    if (declared.kind === "enum_member") return "users' matches lack it";
    // With one field out of reach, nobody else can write the struct's literal.
    const fields = type.declared.unit
      .declaredIn(type.declared.inner)
      .filter(({ key, space }) => key && space === "field");
    const isOpen = fields.every((field) => others.some((other) => other.declared === field));
    return declared.space === "field" && isOpen ? "users' literals and patterns lack it" : undefined;
  },
  promises: ({ marks = [], static: isStatic, kind }) => [
    ...marks.flatMap((mark) => (/^(?:derive|takes) /.test(mark) ? mark.replace("takes ", "its receiver by ") : [])),
    ...(isStatic && kind === "method" ? ["its call without a receiver"] : []),
  ],
  isWhole: ({ kind }) => kind === "enum_member",
  publicPart: (signature, { kind }) => (kind === "class" ? withoutPrivateFields(signature) : signature),
};

/** Of a tuple struct. Users see only the positions of the `pub` ones, and whether there are others. */
function withoutPrivateFields(signature: string): string {
  const pieces = topLevel(signature);
  const at = pieces.findIndex((piece) => piece.startsWith("("));
  if (at < 0 || pieces.slice(0, at).includes("where")) return signature;
  const fields = splitAt(pieces[at]?.slice(1, -1) ?? "", ",").map((field) =>
    /(?:^|\] ?)pub /.test(field) ? field : "_",
  );
  return pieces.with(at, `(${fields.join(", ").replace(/(?<!\w)_(?:, _)+$/, "_")})`).join("");
}

interface Crate {
  readonly modules: Modules;
  readonly imports: Imports;
  readonly library: string;
  /** Inside `#[doc(hidden)]`, by which a crate says that an item is only for its own macros. */
  readonly isHidden: boolean;
}

/** What a path of `pub` items leads to, however private the module that declares it. */
function* offersIn(crate: Crate, { unit, scope }: Place, entry: string, around: readonly Place[]): Iterable<Offer> {
  const { modules, imports, library } = crate;
  if (around.some((place) => place.unit === unit && place.scope === scope)) return;
  const inner = [...around, { unit, scope }];
  for (const one of unit.declaredIn(scope)) {
    const { marks = [], name } = one;
    if (!marks.includes("pub") || marks.includes("cfg test") || one.space === "impl" || name === "_") continue;
    const imported = unit.imports[one.entry ?? -1];
    const values = imported
      ? imports.inSpace(imported, unit, undefined)
      : [{ kind: "declared", declaration: one } as const];
    const isQuiet = crate.isHidden || marks.includes("hidden");
    for (const value of values) {
      const module = modules.of(value);
      if (module) yield* offersIn({ ...crate, isHidden: isQuiet }, module, `${entry}::${name}`, inner);
      else if (value.kind === "declared") yield { library, entry, name, declared: [value.declaration], isQuiet };
      else if (imported) yield { library, entry, name, declared: [one], isQuiet };
    }
  }
  for (const glob of unit.imports.filter((one) => one.scope === scope && one.form === "export-star"))
    for (const module of imports.inSpace(glob, unit, undefined).flatMap((value) => modules.of(value) ?? []))
      yield* offersIn(crate, module, entry, inner);
}
