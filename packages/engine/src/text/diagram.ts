import { count, type Load } from "@rie/model";
import type { OutlineGraph, OutlineLink } from "../features/imports/outline-graph.ts";
import { printable } from "./printable.ts";

/** `counted` labels nodes with their files, and links with their imports. */
export function mermaidDiagram({ nodes, links }: OutlineGraph, counted: boolean): string {
  const ids = new Map(nodes.map(({ name }, number) => [name, `n${number}`]));
  const arrow = (link: OutlineLink): string => {
    const load = strongestLoad(link);
    const label = [counted && importsOf(link), load !== "runtime" && load].filter(Boolean).join(" ");
    return `${load === "runtime" ? "-->" : "-.->"}${label && `|${label}|`}`;
  };
  return [
    "flowchart LR",
    ...nodes.map(({ name, files }) => {
      const size = counted && files > 0 ? `<br>${count(files, "file")}` : "";
      return `  ${ids.get(name)}["${mermaidText(name)}${size}"]`;
    }),
    ...links.map((link) => `  ${ids.get(link.from)} ${arrow(link)} ${ids.get(link.to)}`),
  ].join("\n");
}

export function dotDiagram({ nodes, links }: OutlineGraph, counted: boolean): string {
  const styles: Record<Load, string | false> = { runtime: false, lazy: "style=dashed", erased: "style=dotted" };
  const attributes = (...all: (string | false)[]): string =>
    all.some(Boolean) ? ` [${all.filter(Boolean).join(", ")}]` : "";
  return [
    "digraph imports {",
    "  rankdir=LR;",
    '  node [shape=box, style=rounded, fontname="Helvetica"];',
    '  edge [fontname="Helvetica", fontsize=10];',
    ...nodes.map(({ name, files }) => {
      const label = counted && files > 0 && `label="\\N\\n${count(files, "file")}"`;
      return `  "${dotText(name)}"${attributes(label)};`;
    }),
    ...links.map((link) => {
      const look = attributes(counted && `label=${importsOf(link)}`, styles[strongestLoad(link)]);
      return `  "${dotText(link.from)}" -> "${dotText(link.to)}"${look};`;
    }),
    "}",
  ].join("\n");
}

/**
 * Mermaid reads HTML, Markdown, icons, maths and directives even inside quotes, so all punctuation but that of a plain
 * path becomes an entity code. An underscore inside a word starts no emphasis.
 */
function mermaidText(name: string): string {
  const special = /[^\p{L}\p{M}\p{N}./_-]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=www)\./gu;
  return printable(name).replace(special, (character) => `#${character.codePointAt(0)};`);
}

/** Graphviz reads backslash sequences and HTML entities in a label, and takes a name that starts with % for one of its own. */
function dotText(name: string): string {
  return printable(name).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;").replace(/^%/, "&#37;");
}

function strongestLoad({ runtime, lazy }: OutlineLink): Load {
  if (runtime > 0) return "runtime";
  return lazy > 0 ? "lazy" : "erased";
}

function importsOf({ runtime, lazy, erased }: OutlineLink): number {
  return runtime + lazy + erased;
}
