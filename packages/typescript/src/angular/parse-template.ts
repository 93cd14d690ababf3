import {
  type ASTWithSource,
  Lexer,
  type ParseError,
  ParseErrorLevel,
  ParseLocation,
  Parser,
  ParseSourceFile,
  ParseSourceSpan,
  parseTemplate,
  type TmplAstNode,
} from "@angular/compiler";
import type { CompilerState } from "../compiler/state.ts";
import { isFile } from "../refactor/move/locate.ts";
import { textIn } from "../refactor/sources-matching.ts";
import { type Decorated, decoratorsOf, itemsOf, literalOf, settingsOf } from "./decorators.ts";
import { resourceFile, resourcesOf } from "./resources.ts";
import { membersOf } from "./scope/classes.ts";
import { versionAt } from "./setup.ts";
import { type Place, TemplateText } from "./template-text.ts";

/** All that a class has written in Angular's own syntax. */
export interface Parsed {
  readonly template: { readonly source: TemplateText; readonly nodes: readonly TmplAstNode[] } | undefined;
  readonly hostBindings: readonly HostBinding[];
  readonly syntaxErrors: readonly (Place & { readonly message: string })[];
  /** Set when it has a template that could not be read. The reason goes on from "because". */
  readonly unread: (Place & { readonly reason: string }) | undefined;
}

export interface HostBinding {
  readonly source: TemplateText;
  readonly expression: ASTWithSource;
  /** The name of the event that it handles. */
  readonly event: string | undefined;
}

/** Before these versions, `@` and `}` were plain text. */
const [firstWithBlocks, firstWithLet] = [17, 18];

export function parseClass(state: CompilerState, file: string, decorated: Decorated): Parsed {
  const hostBindings = hostBindingsOf(file, decorated);
  const syntaxErrors = hostBindings.flatMap(({ source, expression }) => faultsOf(source, expression.errors));
  const source = sourceOf(state, file, decorated);
  if (!(source instanceof TemplateText)) return { template: undefined, hostBindings, syntaxErrors, unread: source };
  const version = state.layout.angular ? versionAt(state.layout.angular, file) : Infinity;
  try {
    const { nodes, errors } = parseTemplate(source.text, source.file, {
      // Each of these keeps offsets as they are written.
      preserveWhitespaces: true,
      preserveLineEndings: true,
      leadingTriviaChars: [],
      alwaysAttemptHtmlToR3AstConversion: true,
      enableBlockSyntax: version >= firstWithBlocks,
      enableLetSyntax: version >= firstWithLet,
    });
    // One mistake makes the parser report several.
    syntaxErrors.push(...faultsOf(source, errors ?? []).slice(0, 1));
    return { template: { source, nodes }, hostBindings, syntaxErrors, unread: undefined };
  } catch (error) {
    // The parser throws at some half-written templates, and at very deep ones.
    syntaxErrors.push({ ...source.placeAt(0), message: `Angular cannot parse this template: ${String(error)}` });
    return { template: { source, nodes: [] }, hostBindings, syntaxErrors, unread: undefined };
  }
}

function sourceOf(state: CompilerState, file: string, decorated: Decorated): TemplateText | Parsed["unread"] {
  const { settings } = decorated;
  const value = settings.get("templateUrl") ?? settings.get("template");
  if (!value) return undefined;
  const place = { file, start: value.getStart() };
  const literal = literalOf(value);
  if (!literal) return { ...place, reason: "its template is computed" };
  if (settings.has("interpolation")) return { ...place, reason: "its template has its own marks for interpolation" };
  const url = resourcesOf(decorated).find(({ isTemplate }) => isTemplate);
  if (!url) return TemplateText.ofLiteral(file, literal);
  const path = resourceFile(file, url.text);
  if (path.startsWith("../")) return { ...place, reason: "its template lies outside the repository" };
  return isFile(state, path) ? new TemplateText(path, textIn(state, path)) : undefined;
}

function hostBindingsOf(file: string, { node, settings }: Decorated): HostBinding[] {
  // Each argument of a `@HostListener` is an expression, as in a handler.
  const listened = membersOf(node)
    .flatMap(decoratorsOf)
    .filter(({ name }) => name === "HostListener")
    .flatMap(({ arguments: [event, list] }) =>
      itemsOf(list).map((item) => [`(${literalOf(event)?.text})`, item] as const),
    );
  return [...settingsOf(settings.get("host")), ...listened].flatMap(([key, value]) => {
    const literal = /^[[(]/.test(key) ? literalOf(value) : undefined;
    if (!literal) return [];
    const source = TemplateText.ofLiteral(file, literal);
    const start = new ParseLocation(new ParseSourceFile(source.text, file), 0, 0, 0);
    const event = /^\((?:\w+:)?(.*)\)$/.exec(key)?.[1];
    const parse = event === undefined ? "parseBinding" : "parseAction";
    return {
      source,
      event,
      expression: new Parser(new Lexer())[parse](source.text, new ParseSourceSpan(start, start), 0),
    };
  });
}

function faultsOf(source: TemplateText, errors: readonly ParseError[]): (Place & { message: string })[] {
  return errors
    .filter(({ level }) => level === ParseErrorLevel.ERROR)
    .map(({ span, msg }) => ({
      ...source.placeAt(span.start.offset),
      // The rest repeats the expression and its place, or points at the specification.
      message: msg.replace(
        /^Parser Error: |\s+(?:(?:at column \d+ )?in|at the end of the expression) \[[\s\S]*| For more info see .*/g,
        "",
      ),
    }));
}
