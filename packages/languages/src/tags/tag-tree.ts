// Nests a query's captures by where they stand. The package's README says what each one means.

import type { Range } from "../syntax/parsed-file.ts";
import type { Captures } from "../syntax/reader.ts";

/** `@name.class` has the type `name` and the detail `class`. */
export interface Tag extends Range {
  readonly type: string;
  readonly detail: string | undefined;
  /** What stands inside it, in order, if it is an extent. */
  readonly inner: Tag[];
  /** Of a reference: whether something stands before its name. */
  space?: string;
}

/** Of captures with one range, an earlier one holds the later ones. */
const extents = ["group", "scope", "wrapper", "import", "declaration", "parameter"];
const spaces = ["member", "qualified"];
/** A word is the first of these that captures it. */
const readings = ["name", "local", "section", "hidden", "reference"];
const order = ["body", ...extents, "modifier", ...spaces, ...readings];

/** `unparsed` is the code that the grammar was not shown. Its words are uses too. */
export function tagTree(
  captures: Captures,
  unparsed: readonly Range[] = [],
): { root: Tag; comments: Tag[]; strings: Tag[] } {
  const tags = oneForEachWord(sortedTags(captures, unparsed));
  return {
    root: nested(tags.filter(({ type }) => type !== "comment" && type !== "verbatim")),
    comments: tags.filter(({ type }) => type === "comment"),
    strings: tags.filter(({ type }) => type === "verbatim"),
  };
}

function sortedTags({ nodes, names }: Captures, unparsed: readonly Range[]): Tag[] {
  const kinds = names.map((name) => {
    const [type = "", detail] = name.split(".");
    return { type, detail, rank: order.indexOf(order.includes(type) ? type : "modifier") };
  });
  const tags = unparsed.map(({ start, end }) => ({
    type: "words",
    detail: undefined as string | undefined,
    start,
    end,
    inner: [],
    rank: 0,
    pattern: 0,
  }));
  for (let at = 0; at < nodes.length; at += 4) {
    const { type, detail, rank } = kinds[nodes[at] as number] as (typeof kinds)[number];
    const [start, end] = [nodes[at + 1] as number, nodes[at + 2] as number];
    if (start < end && !type.startsWith("_"))
      tags.push({ type, detail, start, end, inner: [], rank, pattern: nodes[at + 3] as number });
  }
  return tags.sort((a, b) => a.start - b.start || b.end - a.end || a.rank - b.rank || a.pattern - b.pattern);
}

function oneForEachWord(tags: readonly Tag[]): Tag[] {
  const last: Partial<Record<"space" | "reading" | "declared", Tag>> = {};
  return tags.filter((tag) => {
    const { type } = tag;
    if (type === "package") last.declared = tag;
    if (spaces.includes(type)) {
      if (!isSame(last.space, tag)) last.space = tag;
      return false;
    }
    if (!readings.includes(type)) return true;
    if (isSame(last.reading, tag)) return false;
    last.reading = tag;
    if (type === "name") last.declared = tag;
    if (type !== "reference") return true;
    if (last.space && isSame(last.space, tag)) tag.space = last.space.type;
    return tag.detail !== "none" && !(last.declared && isPartOf(tag, last.declared));
  });
}

/** A declared name is no use, though the type before it is. A setter's ends in a sign. */
function isPartOf({ end }: Range, declared: Tag): boolean {
  return end <= declared.end && (declared.type === "package" || end >= declared.end - 1);
}

function nested(tags: readonly Tag[]): Tag {
  const root: Tag = { type: "file", detail: undefined, start: 0, end: Number.POSITIVE_INFINITY, inner: [] };
  const open = [root];
  for (const tag of tags) {
    while ((open.at(-1) as Tag).end <= tag.start) open.pop();
    const outer = open.at(-1) as Tag;
    const isExtent = extents.includes(tag.type);
    // Several patterns may capture one declaration.
    if (isExtent && isSame(outer, tag) && (outer.type === tag.type || outer.type === "declaration")) continue;
    outer.inner.push(tag);
    if (isExtent) open.push(tag);
  }
  return root;
}

function isSame(a: Range | undefined, b: Range): boolean {
  return a?.start === b.start && a.end === b.end;
}

/** Those directly inside. */
export function tagsIn({ inner }: Tag, type: string): Tag[] {
  return inner.filter((tag) => tag.type === type);
}
