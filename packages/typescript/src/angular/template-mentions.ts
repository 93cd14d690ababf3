import { groupBy, wordPattern } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import { indexOf } from "../compiler/symbol-wire.ts";
import { type DeclarationId, offsetOf } from "../refactor/mentions/declarations.ts";
import { Meanings } from "../refactor/mentions/meanings.ts";
import type { Mention } from "../refactor/mentions/mentions.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import { hasModifier } from "../syntax/nodes.ts";
import type { Block, Link, Word } from "./block/block.ts";
import { blocksOf, nodesOf, withBlocks } from "./block/write-blocks.ts";
import { memberNamed } from "./scope/classes.ts";
import type { Place } from "./template-text.ts";

type MentionAt = (meanings: Meanings, file: string, word: Node, name: string) => Promise<Mention>;

/** One reading of a place. A shorthand has two, and a template that components share has one for each. */
type Reading = Mention & { readonly isKey?: boolean };

/** The mentions of some names in the templates of some sources. `mentionAt` reads a name of ordinary code. */
export async function templateMentions(
  view: ProgramView,
  files: readonly string[],
  names: readonly string[],
  mentionAt: MentionAt,
): Promise<Mention[]> {
  const blocks = await blocksOf(view, files);
  const isWanted = ({ name }: { readonly name: string }): boolean => names.includes(name);
  const asking = blocks.filter(({ words }) => words.some(isWanted));
  const ofWords = await withBlocks(view, asking, async (shown) => {
    const meanings = new Meanings(shown);
    const written = writtenIds(asking);
    const read = async (block: Block): Promise<Reading[]> => {
      const nodes = await nodesOf(shown, block);
      const readWord = async (word: Word): Promise<Reading[]> => {
        const node = nodes.get(word.at);
        if (!node) return [];
        const { means, beside, isUntyped, isFreeKey } = await mentionAt(meanings, block.file, node, word.name);
        const ids = { means: written(means), beside: written(beside) };
        return [{ ...blank(word), ...ids, isUntyped, isFreeKey, pinned: word.pinned, isKey: word.role === "key" }];
      };
      return (await Promise.all(block.words.filter(isWanted).map(readWord))).flat();
    };
    return (await Promise.all(asking.map(read))).flat();
  });
  const links = groupBy(
    blocks.flatMap((block) => block.links),
    keyOf,
  );
  const readings = [
    ...ofWords,
    ...[...links.values()].flatMap((own) => own.filter(isWanted).map((link) => ofLink(view, link, own))),
    // An attribute that means nothing must not come to mean the renamed input.
    ...blocks.flatMap(({ sites }) => sites.filter(isWanted).map(blank)),
  ];
  const read = new Set(readings.map(keyOf));
  const unread = blocks.flatMap((block) => unreadMentions(view, block, names)).filter((one) => !read.has(keyOf(one)));
  return [...groupBy([...readings, ...unread], keyOf).values()].map(merged);
}

/** Declarations in generated code get the places that they have in the templates. */
function writtenIds(blocks: readonly Block[]): (ids: readonly DeclarationId[]) => DeclarationId[] {
  const byFile = new Map(blocks.map((block) => [block.file, block]));
  return (ids) =>
    ids.flatMap((id) => {
      const block = id.startsWith("outside") ? undefined : byFile.get(id.slice(id.indexOf(":") + 1));
      const place = block?.placeAt(Number.parseInt(id, 10));
      if (!block) return id;
      return place ? keyOf(place) : [];
    });
}

/** `all` are the links at its place. */
function ofLink(view: ProgramView, link: Link, all: readonly Link[]): Reading {
  const other = all.find(({ isSpelt, name }) => !isSpelt && name === link.name);
  const shared = other?.kind === "jsx" ? "it is a directive's selector too" : "another directive takes it too";
  const means = link.isSpelt ? [idOf(view, link.declaration)] : [];
  // Both names of `[(a)]` would have to change at once.
  const isHalf = all.some(({ name }) => name === `${link.name}Change`);
  const half = isHalf ? `it is bound both ways, together with "${link.name}Change"` : undefined;
  return { ...blank(link), means, pinned: link.pinned ?? (other && shared) ?? half };
}

/** A template that was not read, or only in part, may use the members of its class. */
function unreadMentions(view: ProgramView, { classes }: Block, names: readonly string[]): Reading[] {
  return classes.flatMap(({ node, template, syntaxErrors, unread }) =>
    names.flatMap((name) => {
      const found = memberNamed([node], name);
      const member = found && !hasModifier(found, SyntaxKind.PrivateKeyword) ? found : undefined;
      const means = member ? [idOf(view, member)] : [];
      if (unread) {
        const pinned = `its component may use it, and was not read because ${unread.reason}`;
        return member ? { ...blank({ ...unread, name }), means, pinned } : [];
      }
      if (!template || syntaxErrors.length === 0) return [];
      return [...template.source.text.matchAll(new RegExp(wordPattern([name]), "g"))].map(({ index }) => ({
        ...blank({ ...template.source.placeAt(index), name }),
        means,
        isUntyped: !member,
        pinned: "the template does not parse",
      }));
    }),
  );
}

function merged(readings: readonly [Reading, ...Reading[]]): Mention {
  const first = readings.find(({ means }) => means.length > 0) ?? readings[0];
  const own = readings.filter(({ name }) => name === first.name);
  const idsOf = (some: readonly Reading[]): DeclarationId[] => [...new Set(some.flatMap(({ means }) => means))];
  const [keys, values] = [own.filter(({ isKey }) => isKey), own.filter(({ isKey }) => !isKey)];
  const isShorthand = keys.length > 0 && values.length > 0;
  const { isKey: _, ...mention } = first;
  return {
    ...mention,
    means: idsOf(isShorthand ? values : own),
    key: isShorthand ? idsOf(keys) : undefined,
    pinned: own.find(({ pinned }) => pinned)?.pinned,
  };
}

function blank({ file, start, name }: Place & { readonly name: string }): Reading {
  return {
    file,
    start,
    name,
    means: [],
    key: undefined,
    declares: undefined,
    isUntyped: false,
    isFreeKey: false,
    beside: [],
    repeatedAt: undefined,
    template: { written: name, shorthand: "object" },
  };
}

function idOf(view: ProgramView, declaration: Node): DeclarationId {
  const { fileName } = declaration.getSourceFile();
  const file = view.sourceAt(fileName);
  return file === undefined ? `outside ${indexOf(declaration)}:${fileName}` : `${offsetOf(declaration)}:${file}`;
}

function keyOf({ file, start }: Place): string {
  return `${start}:${file}`;
}
