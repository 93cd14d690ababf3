import { hasTestName } from "@rie/files";
import { isDeclarationFile } from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";

const testPlace = /(?:^|\/)(?:(?:__tests__|tests?|specs?|e2e|cypress)[/.]|test[-_][^/]*$)|[a-z]Spec\.[^/]+$/;
const testCall = /^(?:await |void )?(?:Deno\.|QUnit\.)?(?:test|it|describe|suite|Scenario)(?:\.\w+)*\s*[(`]/m;
const assertionLibrary = /^(?:node:(?:test|assert)|tape?|ava|uvu)$/;

/** By its name, or by declaring tests. */
export function isTestFile({ graph, store }: TypeScriptIndex, file: string): boolean {
  if (isDeclarationFile(file)) return false;
  if (hasTestName(file)) return true;
  const isAlone = graph.importersOf(file).length === 0;
  // A runner's config can choose any name.
  if (isAlone && testCall.test(store.files.text(file) ?? "")) return true;
  if (!testPlace.test(file)) return false;
  const asserts = graph
    .importsOf(file)
    .some(({ target }) => target.kind === "package" && assertionLibrary.test(target.name));
  return (
    (isAlone && asserts) ||
    store.uses
      .from(file)
      .some(
        ({ kind, name, caller }) =>
          caller === undefined && kind === "call" && /^(?:test|it|describe|suite)$/.test(name),
      )
  );
}
