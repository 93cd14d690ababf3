import {
  covers,
  type FileOutline,
  groupBy,
  isFunctionKind,
  LineMap,
  type OutlineImport,
  type OutlineSymbol,
  type TextRange,
  withLineFeeds,
} from "@rie/model";
import { treeSitterLanguageOf } from "../languages.ts";
import { codeLines, withoutComments } from "../outline/code-lines.ts";
import { decoratorsIn } from "../outline/decorators.ts";
import { signatureEnd } from "../outline/extents.ts";
import { stepsIn } from "../outline/steps.ts";
import { parseFile } from "./parse-file.ts";
import type { Outline, Range } from "./parsed-file.ts";
import { spanOf, symbolsOf } from "./symbols.ts";

/** For summaries and compact reading. The steps of a body follow its indentation, as a formatter leaves it. */
export async function outlineSource(file: string, written: string): Promise<FileOutline> {
  const { outline, comments, errors } = await parseFile(file, written);
  const { traits, scripts, hasMacros } = treeSitterLanguageOf(file);
  const text = withLineFeeds(written, traits);
  const lines = new LineMap(text, traits);
  const docstrings = [outline.doc, ...outline.declarations.map(({ doc }) => doc)].filter((doc) => isString(text, doc));
  // Rust's grammar counts the line end as part of a doc comment.
  const ranges = [...comments, ...(docstrings as Range[])]
    .sort((a, b) => a.start - b.start)
    .map(({ start, end }): TextRange => [start, start + text.slice(start, end).trimEnd().length]);
  const code = codeLines(text, ranges);
  const facts = new Map(symbolsOf(outline, lines).map((symbol) => [symbol.key, symbol]));
  const parts = groupBy(outline.declarations, ({ key }) => key);
  const functions = [...facts.values()].filter(({ kind }) => isFunctionKind(kind));
  const modules = [...facts.values()].filter(({ kind }) => kind === "namespace");

  const symbols = Array.from(facts.values(), (symbol): OutlineSymbol => {
    const { key, name, kind, line, spans } = symbol;
    const own = parts.get(key) ?? [];
    const owner = facts.get(symbol.parent ?? "");
    // An attribute that a method sets, or a field in its class's head, shows there already.
    const isShown =
      !isFunctionKind(kind) &&
      (owner?.line === line || functions.some((other) => other.key !== symbol.parent && covers(other.spans, line)));
    const declarations = own.map(({ span, at, signature = name }) => {
      const [first, last] = spanOf(span as Range, lines);
      const steps = isFunctionKind(kind) ? stepsIn(code, signatureEnd(code, lines.lineAt(at)) + 1, last) : [];
      const decorators = decoratorsIn(codeBetween(text, ranges, (span as Range).start, at)).filter(
        (one) => !signature.includes(one),
      );
      return { span: [first, last] as const, signature: [...decorators, signature].join(" "), steps };
    });
    // An inline module is no part of a key, but what it holds is not at the top of the file.
    const around = owner ? undefined : modules.findLast((other) => other.line < line && covers(other.spans, line));
    const doc = own.find((part) => isString(text, part.doc))?.doc;
    return {
      key,
      name,
      kind,
      // A method that is declared apart from its type, as in Go and Rust, stands for itself.
      parent: owner && covers(owner.spans, line) ? owner.key : around?.key,
      line,
      spans,
      exported: symbol.exportedAs.length > 0,
      decorators: symbol.decorators,
      parameters: isFunctionKind(kind) ? own[0]?.parameters?.map((parameter) => parameter.name) : undefined,
      declarations: isShown ? [] : declarations,
      doc: doc && rangeOf(doc),
    };
  });
  const imports = importsOf(outline, lines);
  const passed = imports.flatMap(({ specifier, passesOn = [] }) =>
    passesOn.map((name) => (name === "*" ? `* from ${specifier}` : name)),
  );
  const taken = [...symbols.flatMap(({ spans }) => spans), ...imports.map(({ span }) => span)];
  const rest = [...code];
  for (const [first, last] of taken) rest.fill("", first - 1, last);
  return {
    symbols,
    imports,
    exports: [...new Set([...symbols.filter(({ exported }) => exported).map(({ name }) => name), ...passed])],
    comments: ranges,
    steps: scripts?.some((extension) => outline.file.endsWith(extension)) ? stepsIn(rest, 1, rest.length) : [],
    doc: isString(text, outline.doc) ? rangeOf(outline.doc as Range) : undefined,
    brokenAt: hasMacros ? undefined : errors[0] && lines.lineAt(errors[0].at),
  };
}

/** One for each statement and module. */
function importsOf(outline: Outline, lines: LineMap): OutlineImport[] {
  const imports = new Map<string, OutlineImport>();
  for (const entry of outline.imports) {
    const { start, specifier, exportedAs } = entry;
    if (specifier === "") continue;
    const id = `${start} ${specifier}`;
    const known = imports.get(id) ?? { specifier, span: spanOf(entry, lines) };
    imports.set(id, exportedAs ? { ...known, passesOn: [...(known.passesOn ?? []), exportedAs] } : known);
  }
  return [...imports.values()];
}

/** The code of a part of a text. */
function codeBetween(text: string, comments: readonly TextRange[], start: number, end: number): string {
  const part = text.slice(start, end);
  const inside = /[@#]/.test(part) ? comments.filter(([from, to]) => start <= from && to <= end) : [];
  return withoutComments(
    part,
    inside.map(([from, to]) => [from - start, to - start]),
  );
}

function isString(text: string, doc: Range | undefined): boolean {
  return doc !== undefined && /^[a-z]{0,2}["']/i.test(text.slice(doc.start, doc.start + 3));
}

function rangeOf({ start, end }: Range): TextRange {
  return [start, end];
}
