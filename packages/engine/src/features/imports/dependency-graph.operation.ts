import { isMiss, type Miss, resolveScope } from "@rie/indexer";
import { count, type Edge, groupBy, RieError } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { flag, paging, scope } from "../../operation/inputs.ts";
import type { Session } from "../../session/session.ts";
import { dotDiagram, mermaidDiagram } from "../../text/diagram.ts";
import { assetList, packageList, totalsLine, unresolvedList } from "../../text/lines.ts";
import type { Page } from "../../text/page.ts";
import { page } from "../../text/paging.ts";
import type { Style } from "../../text/style.ts";
import { linkList, type WithLinks, withLinks } from "./link-list.ts";
import type { OutlineGraph } from "./outline-graph.ts";
import { type WholeGraph, wholeGraph } from "./whole-graph.ts";

const input = z.strictObject({
  scope,
  runtime_only: flag("Leave out lazy and erased imports"),
  collapse: z.enum(["directories", "packages"]).optional().describe("One node for each"),
  depth: z.int().min(1).optional().describe("Collapse to directories this far from the root"),
  format: z.enum(["mermaid", "dot"]).optional().describe("Draw a diagram"),
  ...paging,
});

type Input = z.output<typeof input>;
type Result = WholeGraph & WithLinks & { readonly diagram?: string; readonly notes?: string[] };

export const dependencyGraph = defineOperation({
  name: "dependency_graph",
  command: "graph",
  description:
    "The files and import edges of the repository or a folder, with packages, assets and unresolved imports.",
  effect: "read",
  input,
  examples: [{ scope: "src/core" }, { limit: 0 }, { collapse: "packages", format: "mermaid" }],
  run,
  multiline: ["diagram"],
  restsOn: () => ({ wholeGraph: true }),
  render: renderGraph,
});

/** What Mermaid draws unless its host raises `maxEdges` and `maxTextSize`. */
const mermaidLimits = { links: 500, length: 50_000 };
const longestInText = 7000;

async function run(session: Session, { format, depth, ...rest }: Input): Promise<Result | Miss> {
  if (depth !== undefined && rest.collapse === "packages")
    throw new RieError("bad_input", `"depth" applies to directories, not to packages.`, "Leave one of them out.");
  const collapse = rest.collapse ?? (depth === undefined ? undefined : "directories");
  const index = await session.index("imports");
  const imports = wholeGraph(index, { ...rest, collapse, depth }, format !== undefined);
  if (isMiss(imports)) return imports;
  const inScope = resolveScope(index, rest.scope);
  if (isMiss(inScope)) return inScope;
  const graph = await withLinks(index, imports, ({ from, to }) => inScope(from) || inScope(to), rest);
  if (!format || !graph.outline) return graph;
  const diagram = (format === "dot" ? dotDiagram : mermaidDiagram)(graph.outline, collapse !== undefined);
  const isTooBig = graph.outline.links.length > mermaidLimits.links || diagram.length > mermaidLimits.length;
  const note = "By default Mermaid refuses over 500 links or 50,000 characters. Collapse the graph, or give a scope.";
  return { ...graph, diagram, notes: format === "mermaid" && isTooBig ? [note] : [] };
}

function renderGraph(result: Result, input: Input, style: Style): Page {
  const { edges, unresolved, packages, assets, total, totals, outline, diagram } = result;
  if (diagram !== undefined) {
    if (diagram.length <= longestInText || input.limit === 0) return [diagram];
    // Part of a diagram would not parse.
    const ways = `${style.option("depth", 2)} or a scope makes it smaller, and ${style.option("limit", 0)} shows it`;
    return [`The diagram has ${count(diagram.length, "character")}: ${ways}.`];
  }
  const item = ({ from, to, line, load }: Edge, position: number): string =>
    `${edges[position - 1]?.from === from ? "" : `${style.strong(from)}\n`}  ${line} → ${to}${load === "runtime" ? "" : style.faint(` [${load}]`)}`;
  const loads = totalsLine(totals, ["runtime", "lazy", "erased"]);
  const head = `${count(totals.files, "file")}, ${count(total, "edge")}${loads && ` (${loads})`}.`;
  if (outline) return [head, { items: page(outlineItems(outline, style), input), total: outline.nodes.length }];
  return [
    head,
    { items: edges.map(item), total },
    linkList(result),
    unresolvedList(unresolved, totals.unresolved),
    packageList(packages, totals.packages),
    assetList(assets, totals.assets),
  ];
}

function outlineItems({ nodes, links }: OutlineGraph, style: Style): string[] {
  const outgoing = groupBy(links, ({ from }) => from);
  return nodes.map(({ name, files }) => {
    const lines = (outgoing.get(name) ?? []).map(({ from: _, to, ...loads }) => {
      return `  → ${to}  ${style.faint(totalsLine(loads, ["runtime", "lazy", "erased"]))}`;
    });
    return [`${style.strong(name)}  ${files > 0 ? count(files, "file") : "outside the scope"}`, ...lines].join("\n");
  });
}
