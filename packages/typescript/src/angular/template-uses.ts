import { groupBy, LineMap, memoize, type Stage, type SyntaxFault } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import { indexOf } from "../compiler/symbol-wire.ts";
import { traits } from "../language.ts";
import { textIn } from "../refactor/sources-matching.ts";
import { type Answer, notASymbol } from "../resolve/found.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import type { AnsweredUse, UnlinkedFile } from "../resolve/resolve-file.ts";
import { type Resolvers, resolversOf } from "../resolve/resolvers.ts";
import type { Block, Name, Word } from "./block/block.ts";
import { blocksOf, nodesOf, withBlocks } from "./block/write-blocks.ts";
import { decoratedIn } from "./decorators.ts";
import { type Parsed, parseClass } from "./parse-template.ts";
import type { Place } from "./template-text.ts";

type Answered = readonly [Name & Partial<Pick<Word, "role">>, Answer];

/** Some indexed files, with what their templates add: uses, syntax errors, and the facts of the templates' own files. */
export async function withTemplates(
  view: ProgramView,
  files: readonly UnlinkedFile[],
  stage: Stage,
): Promise<UnlinkedFile[]> {
  if (stage !== "references") {
    const parse = async (one: UnlinkedFile): Promise<UnlinkedFile> => {
      const tree = await view.treeOf(one.file);
      const classes = (tree ? decoratedIn(tree) : []).map((decorated) => parseClass(view.state, one.file, decorated));
      return joined(view, one, classes, []);
    };
    return Promise.all(files.map(parse));
  }
  const paths = files.map(({ file }) => file);
  const blocks = new Map((await blocksOf(view, paths)).map((block) => [block.file, block]));
  const asking = [...blocks.values()].filter(({ words }) => words.length > 0);
  return withBlocks(view, asking, (shown) => {
    const shared = resolversOf(shown);
    const resolve = async (one: UnlinkedFile): Promise<UnlinkedFile> => {
      const block = blocks.get(one.file);
      return block ? joined(view, one, block.classes, await answersIn(shared, block)) : one;
    };
    return Promise.all(files.map(resolve));
  });
}

async function answersIn({ view, symbols, members }: Resolvers, block: Block): Promise<Answered[]> {
  const nodes = block.words.length > 0 ? await nodesOf(view, block) : new Map<number, Node>();
  const ask = async (word: Word): Promise<Answered[]> => {
    const node = nodes.get(word.at);
    if (!node || (word.role === "string" && node.parent.kind !== SyntaxKind.ElementAccessExpression)) return [];
    if (word.role !== "key") return [[word, await symbols.at(node)]];
    return [[word, await members.named(await members.expectedOf(node.parent.parent), word.name)]];
  };
  const links = block.links.flatMap((link): Answered[] => {
    const file = view.sourceAt(link.declaration.getSourceFile().fileName);
    return file === undefined
      ? []
      : [[link, { ...notASymbol, addresses: [{ file, index: indexOf(link.declaration) }] }]];
  });
  return [...(await Promise.all(block.words.map(ask))).flat(), ...links];
}

function joined(
  { state }: ProgramView,
  one: UnlinkedFile,
  classes: readonly Parsed[],
  answers: readonly Answered[],
): UnlinkedFile {
  const linesOf = memoize((file: string) => new LineMap(textIn(state, file), file === one.file ? traits : {}));
  const lineOf = ({ file, start }: Place): number => linesOf(file).lineAt(start);
  const useOf = ([word, answer]: Answered): AnsweredUse => {
    const { file, start, name, kind, role, owner } = word;
    const key = file === one.file ? one.declarations.get(indexOf(owner)) : undefined;
    const within = typeof key === "string" ? key : undefined;
    const line = lineOf(word);
    const column = start - linesOf(file).startOf(line) + 1;
    const detail = role === "key" ? "key" : undefined;
    return { name, line, column, kind, detail, within, caller: within, sealed: true, answer };
  };
  const byFile = groupBy(answers, ([{ file }]) => file);
  const usesIn = (file: string): AnsweredUse[] => byFile.get(file)?.map(useOf) ?? [];
  const faultIn = (file: string): SyntaxFault | undefined => {
    const error = classes.flatMap(({ syntaxErrors }) => syntaxErrors).find((other) => other.file === file);
    const unread = classes.find((other) => other.unread?.file === file)?.unread;
    if (error) return { line: lineOf(error), message: error.message };
    return unread && { line: lineOf(unread), message: unread.reason, isUnread: true };
  };
  const others = [...new Set(classes.flatMap(({ template }) => template?.source.file ?? []))].filter(
    (file) => file !== one.file,
  );
  const isIndexable = (file: string): boolean => state.layout.angular?.templates.has(file) === true;
  const unlisted = others.find((file) => !isIndexable(file));
  const reason = `its template ${unlisted} is ignored, or is no HTML file`;
  return {
    ...one,
    syntaxError:
      one.syntaxError ?? faultIn(one.file) ?? (unlisted ? { line: 1, message: reason, isUnread: true } : undefined),
    uses: one.uses && [...one.uses, ...usesIn(one.file)],
    templates: others.filter(isIndexable).map((file) => ({
      file,
      syntaxError: faultIn(file),
      uses: one.uses && usesIn(file),
    })),
  };
}
