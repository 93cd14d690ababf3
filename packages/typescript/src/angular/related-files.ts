// A template depends on files that its component does not import: its own, and the module that declares it.
import type { ImportFact } from "@rie/model";
import { angularCore } from "./setup.ts";

type ImportsOf = (file: string) => readonly ImportFact[];

/** The files whose components a file's NgModule may declare, by name or by way of barrels and lists. */
export function declaredBy(importsOf: ImportsOf, file: string): string[] {
  if (!takes(importsOf, file, ["NgModule"])) return [];
  const reached = new Set([file]);
  for (const one of reached) {
    if (one !== file && takes(importsOf, one, ["Component", "Directive", "Pipe", "NgModule", "Injectable"])) continue;
    for (const { target, load } of importsOf(one))
      if (target.kind === "source" && load === "runtime") reached.add(target.file);
  }
  return [...reached].filter((one) => takes(importsOf, one, ["Component"]));
}

/** The templates and styles that a file names, there or not. */
export function resourcesNamedBy(importsOf: ImportsOf, file: string): string[] {
  return importsOf(file).flatMap(({ form, load, target }) => {
    if (form !== "import" || load !== "lazy") return [];
    if (target.kind === "asset") return target.paths;
    return target.kind === "source" ? target.file : [];
  });
}

/** Whether a text may have a class with a template or with host bindings. */
export function mayHaveTemplates(text: string): boolean {
  return text.includes(angularCore) && /\b(?:Component|Directive)\b/.test(text) && /@[\w.]+\s*\(/.test(text);
}

function takes(importsOf: ImportsOf, file: string, wanted: readonly string[]): boolean {
  return importsOf(file).some(
    ({ specifier, names }) => specifier === angularCore && names.some((name) => name === "*" || wanted.includes(name)),
  );
}
