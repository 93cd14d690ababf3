// Nests a query's captures by where they stand. `queries/README.md` says what each one means.
import type { Captures } from "../syntax/captures.ts";
import type { Range } from "../syntax/parsed-file.ts";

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
/** A word is the first of these that captures it. */
const readings = ["name", "local", "section", "hidden", "ignored", "reference"];
const order = ["body", ...extents, "modifier", "decorator", "member", "qualified", ...readings];
const flat = new Set(["comment", "verbatim"]);

/** `unparsed` is the code that the grammar was not shown. Its words are uses too. */
export function tagTree(
  captures: Captures,
  unparsed: readonly Range[] = [],
): { root: Tag; comments: Tag[]; strings: Tag[] } {
  const names = [...captures.names, "words"];
  const nodes = new Int32Array(captures.nodes.length + unparsed.length * 4);
  nodes.set(captures.nodes);
  nodes.set(
    unparsed.flatMap(({ start, end }) => [names.length - 1, start, end, 0]),
    captures.nodes.length,
  );
  const kinds = names.map((name) => {
    const [type = "", detail] = name.split(".");
    return { type, detail, rank: order.includes(type) ? order.indexOf(type) : extents.length + 1 };
  });
  const number = (at: number): number => nodes[at] as number;
  const kindAt = (at: number): (typeof kinds)[number] => kinds[number(at)] as (typeof kinds)[number];
  const sorted = Array.from({ length: nodes.length / 4 }, (_, position) => position * 4).sort(
    (a, b) =>
      number(a + 1) - number(b + 1) ||
      number(b + 2) - number(a + 2) ||
      kindAt(a).rank - kindAt(b).rank ||
      number(a + 3) - number(b + 3),
  );
  const root: Tag = { type: "file", detail: undefined, start: 0, end: Number.POSITIVE_INFINITY, inner: [] };
  const found = { root, comments: [] as Tag[], strings: [] as Tag[] };
  const open = [root];
  let word = { start: -1, end: -1, isRead: false, space: undefined as string | undefined };
  for (const at of sorted) {
    const { type, detail } = kindAt(at);
    const tag: Tag = { type, detail, start: number(at + 1), end: number(at + 2), inner: [] };
    if (tag.start === tag.end || type.startsWith("_")) continue;
    if (flat.has(type)) {
      (type === "comment" ? found.comments : found.strings).push(tag);
      continue;
    }
    while ((open.at(-1) as Tag).end <= tag.start) open.pop();
    const outer = open.at(-1) as Tag;
    if (!isSame(word, tag)) word = { start: tag.start, end: tag.end, isRead: false, space: undefined };
    if (type === "member" || type === "qualified") word.space ??= type;
    else if (extents.includes(type)) {
      // Several patterns may capture one declaration.
      if (isSame(outer, tag) && (outer.type === type || outer.type === "declaration")) continue;
      outer.inner.push(tag);
      open.push(tag);
    } else if (!readings.includes(type)) outer.inner.push(tag);
    else if (!word.isRead) {
      word.isRead = true;
      if (word.space) tag.space = word.space;
      outer.inner.push(tag);
    }
  }
  return found;
}

function isSame(a: Range, b: Range): boolean {
  return a.start === b.start && a.end === b.end;
}

/** Those directly inside. */
export function tagsIn({ inner }: Tag, type: string): Tag[] {
  return inner.filter((tag) => tag.type === type);
}
