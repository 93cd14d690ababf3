// SvelteKit's checker gives types to what routes and hooks export, and its generated types hold copies of the routes.
import path from "node:path";
import type { TextEdit } from "@rie/model";
import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import { hasFunctionBody, hasModifier, isJavaScript, type Parts, unwrap } from "../syntax/nodes.ts";
import { blanks } from "./conversion.ts";

const kitModule =
  /(?:^|\/)(?:\+(?:page|layout)(?:\.server)?|\+server|src\/hooks(?:\.server|\.client)?|src\/params\/\w+)\.[jt]s$/;

export function isKitModule(file: string): boolean {
  return kitModule.test(file);
}

/** Where `svelte-kit sync` puts its copy of a route, from which a page's `data` gets its type. */
export function proxyOf(file: string, home: string): string {
  const { dir, base } = path.posix.parse(path.posix.relative(`/${home}`, `/${file}`));
  return path.posix.join(home, ".svelte-kit/types", dir, `proxy${base}`);
}

/**
 * Gives a type to the parameter of each function that the framework calls, and adds no line. In a `proxy` the exports
 * lose their own types, which would hide what they return.
 */
export function kitEdits(tree: SourceFile, as: "module" | "proxy"): TextEdit[] {
  const exported = ([...tree.statements] as Declaration[]).filter((one) => hasModifier(one, SyntaxKind.ExportKeyword));
  return exported.flatMap((statement) =>
    [...(statement.declarationList?.declarations ?? [statement])].flatMap((declaration) => {
      const type = parameterType(tree.fileName, declaration.name?.text ?? "");
      const annotation = annotationOf(statement, declaration, tree.text);
      if (type === undefined || (annotation && as === "module")) return [];
      const value: Declaration = declaration.initializer ?? declaration;
      const functions = [...(value.properties ?? [value])].map((one) => unwrap(one.initializer ?? one) as Declaration);
      const isDocumented = /@param\s*\{/.test(tree.text.slice(statement.pos, statement.getStart()));
      const typed =
        value.kind === SyntaxKind.SatisfiesExpression || isDocumented ? [] : functions.filter(hasFunctionBody);
      return [...(annotation ? [annotation] : []), ...typed.flatMap((one) => typing(one, type, tree.text))];
    }),
  );
}

interface Declaration extends Parts {
  readonly declarationList?: { readonly declarations: readonly Declaration[] };
  readonly properties?: readonly Declaration[];
  readonly parameters?: readonly Parts[];
}

const hooks: Readonly<Record<string, string>> = {
  handle: "Handle",
  handleFetch: "HandleFetch",
  reroute: "Reroute",
  match: "ParamMatcher",
};

function parameterType(file: string, name: string): string | undefined {
  const [, kind, server] = /\+(page|layout|server)(\.server)?\.[jt]s$/.exec(file) ?? [];
  if (kind === undefined) {
    const hook = name === "handleError" ? `Handle${file.includes(".client.") ? "Client" : "Server"}Error` : hooks[name];
    return hook && `Parameters<import("@sveltejs/kit").${hook}>[0]`;
  }
  if (name === "load")
    return `import("./$types.js").${kind === "page" ? "Page" : "Layout"}${server ? "Server" : ""}LoadEvent`;
  const isHandler = /^(?:actions|GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|fallback)$/.test(name);
  return isHandler ? 'import("./$types.js").RequestEvent' : undefined;
}

/** The edit that takes away a declaration's own type, if it has one. */
function annotationOf(statement: Node, { name, type, kind }: Parts, text: string): TextEdit | undefined {
  const tag = /@(?:type|satisfies)\b/.exec(text.slice(statement.pos, statement.getStart()));
  const comment =
    tag && isJavaScript(statement) ? [statement.pos + tag.index, statement.pos + tag.index + 1] : undefined;
  const [start, end] = comment ?? (type && kind === SyntaxKind.VariableDeclaration ? [name?.end, type.end] : []);
  return start === undefined || end === undefined ? undefined : { start, end, text: blanks(text.slice(start, end)) };
}

function typing({ parameters }: Declaration, type: string, text: string): TextEdit[] {
  const [first] = parameters ?? [];
  if (!first?.name || first.type) return [];
  const [start, end] = [first.getStart(), first.name.end];
  const [open, close] = text[first.pos - 1] === "(" ? ["", ""] : ["(", ")"];
  const [before, after] = isJavaScript(first) ? [`/** @type {${type}} */`, ""] : ["", `: ${type}`];
  return [
    { start, end: start, text: open + before },
    { start: end, end, text: after + close },
  ];
}
