import { count, listed, wordAt } from "@rie/model";
import { briefDoc, documentedItems } from "../../text/documentation.ts";
import type { List, Page } from "../../text/page.ts";
import type { Paging } from "../../text/paging.ts";
import type { Style } from "../../text/style.ts";
import { firstSentence } from "../summary/first-sentence.ts";
import type { SymbolEntry } from "../symbols/find-symbols.ts";
import type { FoundInLibrary } from "./find-in-library.ts";

interface Input extends Paging {
  readonly name?: string | undefined;
  readonly owner?: string | undefined;
  readonly match: string;
}

const wholeDoc = 2500;
const longestRow = 140;
const mostSignatures = 12;
const mostModules = 40;

export function libraryPage({ libraries, symbols, total }: FoundInLibrary, input: Input, style: Style): Page {
  const hasCopies = libraries.length > 1;
  const titles = libraries.map(({ name, version, types, used_in }) =>
    [
      style.strong(`${name} ${version ?? ""}`.trim()),
      ...(types ? [`with types from ${types}`] : []),
      ...(libraries.filter((one) => one.name === name).length > 1 ? [`in ${listed(used_in)}`] : []),
    ].join(", "),
  );
  if (input.name !== undefined && input.match === "exact") {
    if (total === 1 && symbols[0]) return [...titles, ...single(symbols[0], hasCopies, input, style)];
    const item = (entry: SymbolEntry): string => {
      const signatures = documentedItems(entry.signatures ?? [entry], style, briefDoc);
      const shown = input.limit === 0 ? signatures : signatures.slice(0, mostSignatures);
      const left = signatures.length - shown.length;
      return [heading(entry, hasCopies, style), ...shown, ...(left > 0 ? [`  … ${left} more`] : [])].join("\n");
    };
    return [...titles, { title: `${count(total, "symbol")}:`, total, items: symbols.map(item) }];
  }
  const modules = [...new Set(libraries.flatMap((one) => one.modules))];
  return [
    ...titles,
    modules.length > 0 && `Modules: ${listed(modules, input.limit === 0 ? modules.length : mostModules)}`,
    `${count(total, input.owner === undefined ? "export" : "member")}${total > 0 ? ":" : "."}`,
    { total, items: symbols.map((entry) => row(entry, hasCopies, style)) },
  ];
}

function single(entry: SymbolEntry, hasCopies: boolean, { limit }: Input, style: Style): Page {
  const { members = [], symbol } = entry;
  const rooms = limit === 0 ? [Infinity, Infinity] : [wholeDoc, briefDoc];
  const areNames = members.every((member) => !/[\s(]/.test(member));
  const list: List = {
    title: `Members (${style.option("owner", symbol.slice(symbol.lastIndexOf("#") + 1))} with no name tells more):`,
    items: areNames && members.length > 0 ? [`  ${members.join(", ")}`] : members.map((one) => `  ${cut(one)}`),
  };
  return [
    heading(entry, hasCopies, style),
    { items: documentedItems(entry.signatures ?? [entry], style, ...rooms) },
    list,
  ];
}

function heading({ symbol, kind, line, module, version }: SymbolEntry, hasCopies: boolean, style: Style): string {
  const origin = module === undefined ? "not exported" : `from "${module}"`;
  return `${style.strong(symbol)} ${style.faint(`(${kind}, line ${line}, ${origin}${hasCopies && version ? ` ${version}` : ""})`)}`;
}

function row({ name, signature, doc, module, version }: SymbolEntry, hasCopies: boolean, style: Style): string {
  const label = wordAt(signature.replace(/[(<:=].*/, ""), name) === undefined ? `${name} = ` : "";
  const remark = [hasCopies && module, hasCopies && version, doc && gistOf(doc)].filter(Boolean).join(" ");
  return `  ${cut(label + signature)}${remark && style.faint(`  · ${remark}`)}`;
}

/** Some documentation starts with tags, or with a MkDocs call-out. */
function gistOf(doc: string): string | undefined {
  if (/^@deprecated\b/m.test(doc)) return "Deprecated.";
  return firstSentence(/^@(?:summary|description)\b.*/ms.exec(doc)?.[0] ?? doc.replace(/^!!!.*?\n\n/s, ""));
}

function cut(text: string): string {
  return text.length > longestRow ? `${text.slice(0, longestRow)}…` : text;
}
