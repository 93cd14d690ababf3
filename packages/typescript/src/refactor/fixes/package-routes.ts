import { asObject } from "@rie/files";
import { anyOf, type ImportFact } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import { packageName } from "../specifiers/forms.ts";
import { manifestOf, packageOf } from "../specifiers/packages.ts";

/** An import that might give a name. The compiler must confirm it. */
export interface PackageImport {
  readonly specifier: string;
  readonly exported: string;
}

/** The ways in which the repository takes a name from packages already. */
export function foreignImports(
  imports: readonly ImportFact[],
  name: string,
): (PackageImport & { readonly from: string })[] {
  const whole = new RegExp(String.raw`^import (?:type )?(\* as )?${anyOf([name])}[ ,]`);
  return imports.flatMap(({ from, target, names, specifier, statement }) => {
    if (target.kind === "source" || target.kind === "unresolved") return [];
    const [head, star] = target.kind === "package" ? (whole.exec(statement) ?? []) : [];
    if (head) return { from, specifier, exported: star ? "*" : "default" };
    return names.includes(name) ? { from, specifier, exported: name } : [];
  });
}

/**
 * Where in its dependencies a file might find a name, those first that the repository takes it from. A tool for
 * development counts only for tests, or if other code of the package imports it.
 */
export function packageImports(
  imports: readonly ImportFact[],
  state: CompilerState,
  file: string,
  name: string,
  isTest: (file: string) => boolean,
): PackageImport[] {
  const home = packageOf(state, file);
  const manifest = manifestOf(state, home);
  const listed = (...fields: string[]): string[] => fields.flatMap((field) => Object.keys(asObject(manifest[field])));
  const own = imports.filter(
    ({ from, target }) =>
      target.kind === "package" && packageOf(state, from) === home && (isTest(file) || !isTest(from)),
  );
  const isShipped = new Set(
    own.flatMap(({ from, specifier }) => (/\.config\.\w+$/.test(from) ? [] : packageName(specifier))),
  );
  const tools = listed("devDependencies").filter((one) => isTest(file) || isShipped.has(one));
  // Node finds no names in most CommonJS packages, though their separate types list some.
  const isOpaque = (one: string): boolean =>
    manifest.type === "module" && listed("dependencies", "devDependencies").includes(`@types/${one}`);
  const dependencies = [...listed("dependencies", "peerDependencies"), ...tools].filter(
    (one) => !one.startsWith("@types/") && !state.layout.workspacePackages.has(one),
  );
  const used = own.filter(
    ({ specifier, names }) =>
      dependencies.includes(packageName(specifier)) && names.some((one) => one !== "default" && one !== "*"),
  );
  const specifiers = new Set([
    ...used.map(({ specifier }) => specifier),
    ...dependencies.filter((one) => !isOpaque(one)),
  ]);
  return [...foreignImports(own, name), ...[...specifiers].map((specifier) => ({ specifier, exported: name }))];
}
