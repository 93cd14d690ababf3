import { hasTestName } from "@rie/files";
import {
  isBinaryExpression,
  isCallExpression,
  type Node,
  type ObjectLiteralExpression,
  type SourceFile,
  SyntaxKind,
} from "typescript/ast";
import { sourcesWithTemplatesSpelling } from "../../angular/sources-spelling.ts";
import type { Checker } from "../../check/checker.ts";
import type { CompilerState } from "../../compiler/state.ts";
import { generatedDeclarations } from "../../components/auto-imports.ts";
import { mappingOf } from "../../components/mapping.ts";
import { type InTemplate, mentionedName, writtenMentions } from "../../components/template-mentions.ts";
import { closest } from "../../syntax/fixes/node-at.ts";
import { assertionOf } from "./assertions.ts";
import type { DeclarationId } from "./declarations.ts";
import { type Declaring, declaredBy } from "./declaring.ts";
import { isShown } from "./key-lists.ts";
import { Meanings } from "./meanings.ts";
import { isInDouble, mockCall } from "./mock-words.ts";
import { type Named, receiverOf, specifierKinds } from "./word-syntax.ts";

/** A place where a name is written, as an identifier or as the whole text of a string. */
export interface Mention {
  readonly file: string;
  /** Inside the quotes of a string. */
  readonly start: number;
  readonly name: string;
  /** The declarations that it stands for, or that have to keep its name. */
  readonly means: readonly DeclarationId[];
  /** The same for the property, where one word is both a property and a variable, as in `{ a }`. */
  readonly key: readonly DeclarationId[] | undefined;
  /** Set where it declares the name. */
  readonly declares: Declaring | undefined;
  /** Whether it may name a member at run time, though no type says which. */
  readonly isUntyped: boolean;
  /** Whether it is a key of an object literal of which no type expects that member. */
  readonly isFreeKey: boolean;
  /** The other keys of that literal. */
  readonly otherKeys?: readonly string[];
  /** For a string that means nothing, the members of that name in what is passed along with it. */
  readonly beside: readonly DeclarationId[];
  /** For the first name of `import { a as a }`, where the second starts. */
  readonly repeatedAt: number | undefined;
  readonly template?: InTemplate;
  /** What stands before the name in the same word, as in Svelte's `$count`. */
  readonly sigil?: string;
  /** Why it cannot take another name. */
  readonly pinned?: string | undefined;
}

export interface Mentions {
  readonly mentions: readonly Mention[];
  /** Members that have to keep one name because a class inherits the one and thereby implements the other. */
  readonly relations: readonly (readonly DeclarationId[])[];
}

const nameKinds = new Set([SyntaxKind.Identifier, SyntaxKind.PrivateIdentifier]);
const stringKinds = new Set([SyntaxKind.StringLiteral, SyntaxKind.NoSubstitutionTemplateLiteral]);
/** Every mention of some names in some files, with what the compiler takes each to mean. */
export async function mentionsIn(
  checker: Checker,
  state: CompilerState,
  files: Iterable<string>,
  names: readonly string[],
): Promise<Mentions> {
  const seen = new Set<string>();
  const templated = sourcesWithTemplatesSpelling(state, names);
  const inTemplates: Mention[] = [];
  const found = await checker.inPrograms(state, [...files, ...templated], async (view, own) => {
    const meanings = new Meanings(view);
    const read = async (file: string, tree: SourceFile): Promise<Mentions> => {
      const { words, subtypes } = nodesIn(tree, (text) => mentionedName(text, names, file) !== undefined);
      const [found, relations] = await Promise.all([
        Promise.all(
          words.map((word) => mentionAt(meanings, file, word, mentionedName(word.text ?? "", names, file) ?? "")),
        ),
        Promise.all(subtypes.flatMap((subtype) => names.map((name) => meanings.inherited(subtype, name, false)))),
      ]);
      const mapping = mappingOf(tree);
      const mentions = mapping
        ? writtenMentions(
            found.map((one, at) => [words[at] as Node, one]),
            mapping,
          )
        : found;
      // JavaScript's doc comments are parsed twice, as comments and as types, and either may have the symbol.
      const byStart = new Map(
        mentions.toSorted((a, b) => a.means.length - b.means.length).map((mention) => [mention.start, mention]),
      );
      return { mentions: [...byStart.values()].sort((a, b) => a.start - b.start), relations };
    };
    const readAll = async (file: string): Promise<Mentions[]> =>
      Promise.all((await view.treesOf(file)).map((tree) => read(file, tree)));
    const components = own.filter((file) => templated.has(file));
    if (components.length > 0) {
      const { templateMentions } = await import("../../angular/template-mentions.ts");
      inTemplates.push(...(await templateMentions(view, components, names, mentionAt)));
    }
    const generated = await generatedDeclarations(view, names);
    return (
      await Promise.all([...own, ...generated.filter((file) => !seen.has(file) && seen.add(file))].map(readAll))
    ).flat();
  });
  // A string in a decorator, such as a host binding, has been read as a plain string too.
  const taken = new Set(inTemplates.map(({ file, start }) => `${start}:${file}`));
  const plain = found.flatMap(({ mentions }) => mentions).filter(({ file, start }) => !taken.has(`${start}:${file}`));
  return {
    mentions: [...plain, ...inTemplates],
    relations: found.flatMap(({ relations }) => relations),
  };
}

/** The words with one of the names, and the classes and interfaces that have several parents. */
function nodesIn(tree: SourceFile, isWanted: (text: string) => boolean): { words: Named[]; subtypes: Named[] } {
  const words: Named[] = [];
  const subtypes: Named[] = [];
  const pending: Named[] = [tree];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const isWord = nameKinds.has(node.kind) || stringKinds.has(node.kind);
    if (isWord && isWanted(node.text ?? "") && node.pos >= 0) words.push(node);
    if (isWord) continue;
    if ([...(node.heritageClauses ?? [])].flatMap(({ types }) => [...types]).length > 1) subtypes.push(node);
    pending.push(...(node.jsDoc ?? []));
    node.forEachChild((child) => void pending.push(child));
  }
  return { words, subtypes };
}

async function mentionAt(meanings: Meanings, file: string, word: Named, name: string): Promise<Mention> {
  const isString = stringKinds.has(word.kind);
  const [means, key] = await Promise.all([meanings.of(word, name), meanings.keyOf(word, name)]);
  const parent: Named = word.parent;
  const isTested = isString && isBinaryExpression(parent) && parent.operatorToken.kind === SyntaxKind.InKeyword;
  const isAccess = isTested || receiverOf(word) !== undefined;
  const isFreeKey =
    parent.name === word && parent.parent.kind === SyntaxKind.ObjectLiteralExpression && (key ?? means).length === 1;
  const isUntyped = key ? key.length === 0 : means.length === 0 && (isAccess || parent.propertyName === word);
  return {
    file,
    start: word.getStart() + Number(isString),
    name,
    means,
    key,
    declares: declaredBy(file, word),
    isUntyped:
      isUntyped ||
      (isFreeKey && (isInMock(word) || assertionOf(parent.parent) !== undefined)) ||
      ((isFreeKey || (isString && parent.kind === SyntaxKind.ArrayLiteralExpression && means.length === 0)) &&
        hasTestName(file) &&
        isInDouble(word)) ||
      (isString && isInputName(word)),
    isFreeKey,
    ...(isFreeKey && { otherKeys: keysOf(parent.parent).filter((one) => one !== name) }),
    ...(isString &&
      means.length > 0 &&
      isShown(word) && { pinned: "a loop takes it as a key, and also writes it into a text" }),
    beside: isString && means.length === 0 ? await meanings.beside(word, name) : [],
    repeatedAt:
      specifierKinds.has(parent.kind) && !isString && parent.propertyName === word && parent.name?.getText() === name
        ? parent.name.getStart()
        : undefined,
  };
}

function keysOf(literal: Node): string[] {
  return [...(literal as ObjectLiteralExpression).properties].flatMap((member: Named) => member.name?.text ?? []);
}

/** Angular's `setInput` takes any string. */
function isInputName(word: Node): boolean {
  const call = word.parent;
  return isCallExpression(call) && call.arguments[0] === word && (call.expression as Named).name?.text === "setInput";
}

/** A test's stand-in for a module is not checked against it. */
function isInMock(word: Node): boolean {
  return (
    closest(word.parent, (node) => isCallExpression(node) && mockCall.test(node.expression.getText())) !== undefined
  );
}
