// Members that Angular binds by their own names, where no template spells them.
import type { Hazard } from "@rie/model";
import { type ClassDeclaration, isObjectLiteralExpression, SyntaxKind } from "typescript/ast";
import type { Checker } from "../check/checker.ts";
import type { CompilerState } from "../compiler/state.ts";
import { type DeclarationId, offsetOf } from "../refactor/mentions/declarations.ts";
import { sourcesMatching, textIn } from "../refactor/sources-matching.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import { type Parts, subtree } from "../syntax/nodes.ts";
import { decoratedIn, decoratorsOf, settingsOf } from "./decorators.ts";
import { classesIn, declarationOf, membersOf } from "./scope/classes.ts";
import { Directives } from "./scope/directives.ts";

const bindsInputs = /\bwithComponentInputBinding\s*\(|\bbindToComponentInputs\s*:(?!\s*false\b)/;
const routeKey = /\b(?:component|loadComponent)\s*[:(]/;

/** Those of some declarations whose rename would change what Angular sets. */
export async function boundNames(
  checker: Checker,
  state: CompilerState,
  name: string,
  declarations: ReadonlySet<DeclarationId>,
): Promise<Hazard[]> {
  const homes = [...declarations].map((id) => id.slice(id.indexOf(":") + 1)).filter((file) => state.files.has(file));
  const spells = (pattern: RegExp): string[] => homes.filter((file) => pattern.test(textIn(state, file)));
  const mayBeRouted = spells(/\b(?:[iI]nputs?|model)\b/).length > 0 && sourcesMatching(state, bindsInputs).length > 0;
  const files = new Set([...spells(/\bHostBinding\b/), ...(mayBeRouted ? sourcesMatching(state, routeKey) : [])]);
  const found = await checker.inPrograms(state, [...files], async (view, own) => {
    const directives = new Directives(view);
    const hazards: Hazard[] = [];
    const note = (member: Parts | undefined, message: string): void => {
      const file = member && view.sourceAt(member.getSourceFile().fileName);
      if (member && file !== undefined && declarations.has(`${offsetOf(member)}:${file}`))
        hazards.push({ file, start: (member.name ?? member).getStart(), code: "called-by-framework", message });
    };
    for (const file of own) {
      const tree = await view.treeOf(file);
      if (!tree) continue;
      for (const member of decoratedIn(tree).flatMap(({ node }) => membersOf(node)))
        if (decoratorsOf(member).some((one) => one.name === "HostBinding" && one.arguments.length === 0))
          note(member, `It sets the element's "${name}" by its own name. Write @HostBinding("${name}") first.`);
      // Any input may come from the address's query, which no route lists.
      const message = `A route in ${file} shows this component, and the router sets its inputs by their names. Give it the alias "${name}" first.`;
      for (const node of mayBeRouted ? await routedIn(view, tree) : [])
        for (const port of (await directives.of(node))?.ports ?? [])
          if (port.role === "input" && !port.isAliased) note(port.member, message);
    }
    return hazards;
  });
  return [...new Map(found.map((one) => [`${one.start}:${one.file}`, one])).values()];
}

/** The classes that a file's routes name, or load as a default export. */
async function routedIn(view: ProgramView, tree: Parts): Promise<ClassDeclaration[]> {
  const routes = [...subtree(tree)].filter((node) => isObjectLiteralExpression(node));
  const values = routes
    .filter((route) => settingsOf(route).has("path") || settingsOf(route).has("matcher"))
    .flatMap((route): Parts[] => [...route.properties])
    .filter(({ name }) => name?.text === "component" || name?.text === "loadComponent");
  const classesAt = async (node: Parts): ReturnType<typeof classesIn> => {
    if (node.kind === SyntaxKind.Identifier) return classesIn(view, node);
    const module = node.kind === SyntaxKind.StringLiteral ? await declarationOf(view, node) : undefined;
    return module ? decoratedIn(module.getSourceFile()).map((one) => one.node) : [];
  };
  const found = await Promise.all(values.flatMap((value) => [...subtree(value)]).map(classesAt));
  return found.flat().filter((node) => node !== undefined);
}
