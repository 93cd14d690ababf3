import { type FileOutline, LineMap, type OutlineSymbol, type Traits, withLineFeeds } from "@rie/model";
import { withoutComments, withoutLongStrings } from "./code-lines.ts";
import { commentsIn } from "./comments.ts";
import { type Declared, declaredOn } from "./declarations.ts";
import { documentSections, settingKeys } from "./documents.ts";
import { blockEnd, signatureEnd } from "./extents.ts";
import { importsIn } from "./imports.ts";
import { stepsIn } from "./steps.ts";

/** A declaration or a heading, before it has a key. */
export interface Found extends Declared {
  readonly first: number;
  readonly line: number;
  readonly last: number;
  readonly signature: string;
}

const longestSignature = 300;
const byEquations = /\.(?:hs|elm|purs|idr|erl)$/;
const prose = /\.(?:md|mdx|markdown)$/i;
const settings = /\.(?:jsonc?|json5|ya?ml|toml|ini|cfg)$/i;
const withoutCode =
  /\.(?:txt|rst|adoc|csv|tsv|jsonl|ndjson|log|lock|sum|svg|xml|html?|snap|map|properties)$|(?:^|\/)[A-Z_.-]+$/;

/** The outline of any text, by the patterns and the indentation that languages share. It can miss and misjudge. */
export function outlineByRegex(file: string, written: string, traits?: Traits): FileOutline {
  const text = withLineFeeds(written, traits);
  const comments = commentsIn(file, text);
  const lines = withoutComments(text, comments).split(/\r?\n/);
  const plain = { imports: [], exports: [], comments, steps: [] };
  if (prose.test(file)) return { ...plain, symbols: keyed(documentSections(lines), []) };
  if (settings.test(file)) return { ...plain, symbols: keyed(settingKeys(file, lines), []) };
  if (withoutCode.test(file)) return { ...plain, symbols: [] };

  const map = new LineMap(text, traits);
  const docstrings = new Map(
    comments.flatMap((range) => (/^['"]/.test(text[range[0]] ?? "") ? [[map.lineAt(range[0]), range] as const] : [])),
  );
  const code = withoutLongStrings(lines);
  const symbols = keyed(declarationsIn(file, code), code).map((symbol) => ({
    ...symbol,
    doc: docstrings.get(signatureEnd(lines, symbol.line) + 1),
  }));
  const firstCode = lines.findIndex((line) => line.trim() !== "") + 1 || lines.length + 1;
  const doc = [...docstrings].find(([line]) => line < firstCode)?.[1];
  return { ...plain, symbols, imports: importsIn(code), exports: exportsIn(code.join("\n"), symbols), doc };
}

function declarationsIn(file: string, lines: readonly string[]): Found[] {
  const found: Found[] = [];
  const open: Found[] = [];
  for (let line = 1; line <= lines.length; line++) {
    while ((open.at(-1)?.last ?? line) < line) open.pop();
    const owner = open.at(-1)?.kind;
    const declared = owner === "function" || owner === "method" ? undefined : declaredOn(file, lines, line, owner);
    if (!declared) continue;
    const end = signatureEnd(lines, line);
    const written = lines.slice(line - 1, end).map((part) => part.trim());
    const signature = written
      .join(" ")
      .replace(/\( /g, "(")
      .replace(/,? \)/g, ")")
      .replace(/(\)[^(){}]*?)\s*\{.*$|\s*[{:;]$/, "$1");
    let first = line;
    while (/^\s*(?:@\w|#\[)/.test(lines[first - 2] ?? "") && first - 1 > (found.at(-1)?.line ?? 0)) first--;
    const cut = signature.length > longestSignature ? `${signature.slice(0, longestSignature)}…` : signature;
    const symbol = {
      ...declared,
      first,
      line,
      last: blockEnd(lines, line, byEquations.test(file) ? declared.name : undefined),
      signature: cut,
    };
    found.push(symbol);
    open.push(symbol);
  }
  return found;
}

function keyed(found: readonly Found[], lines: readonly string[]): OutlineSymbol[] {
  const open: (Found & { key: string })[] = [];
  const keys = new Map<string, number>();
  const drafts = found.map((one) => {
    while ((open.at(-1)?.last ?? one.line) < one.line) open.pop();
    const parent = open.at(-1);
    const owner = one.kind === "section" ? undefined : (one.owner ?? parent?.name);
    const draft = { ...one, parent, key: owner ? `${owner}.${one.name}` : one.name };
    keys.set(draft.key, (keys.get(draft.key) ?? 0) + 1);
    open.push(draft);
    return draft;
  });
  const seen = new Map<string, number>();
  for (const draft of drafts.filter(({ key }) => keys.get(key) !== 1)) {
    seen.set(draft.key, (seen.get(draft.key) ?? 0) + 1);
    draft.key += `@${seen.get(draft.key)}`;
  }
  return drafts.map(({ key, name, kind, parent, first, line, last, signature, exported }) => {
    const steps = kind === "function" || kind === "method" ? stepsIn(lines, signatureEnd(lines, line) + 1, last) : [];
    const span = [first, last] as const;
    const declarations = [{ span, signature, steps }];
    return { key, name, kind, parent: parent?.key, line, spans: [span], exported: exported && !parent, declarations };
  });
}

function exportsIn(code: string, symbols: readonly OutlineSymbol[]): string[] {
  const all = /^__all__\b[^=\n]*=\s*[[(]([^\])]*)/m.exec(code)?.[1];
  if (all !== undefined) return all.match(/\w+/g) ?? [];
  const listed = [...code.matchAll(/^(?:export (?:type )?|module\.exports = )\{([^{}]*)\}/gm)].flatMap(
    ([, list = ""]) => list.split(",").flatMap((item) => /[\w$]+(?=\s*(?::|$))/.exec(item)?.[0] ?? []),
  );
  const others = [...code.matchAll(/^export (?:(default)\b|\* from ["']([^"']+))|^(?:module\.)?exports\.([\w$]+) =/gm)];
  return [
    ...new Set([
      ...symbols.filter(({ exported }) => exported).map(({ name }) => name),
      ...listed,
      ...others.map(([, isDefault, from, name]) => isDefault ?? name ?? `* from ${from}`),
    ]),
  ];
}
