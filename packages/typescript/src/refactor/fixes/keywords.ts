// The fixes that add a word to a declaration.
import { insertion, lineEndAt, type QuickFix } from "@rie/model";
import { type FunctionExpression, type NewExpression, type SourceFile, SyntaxKind } from "typescript/ast";
import { afterModifiers, closest, nodeAt } from "../../syntax/fixes/node-at.ts";
import { typeOnlyMarks } from "../../syntax/fixes/type-only-marks.ts";
import { isFunctionValue, type Parts, wrapped } from "../../syntax/nodes.ts";
import type { Fixable, FixContext } from "./quick-fixes.ts";

const overrideCodes = [4114, 4115, 4116];
const resolveCode = 2794;
const typeOnlyCodes = [1205, 1448, 1484, 1485];

export async function missingOverride({ file, code }: Fixable, context: FixContext): Promise<QuickFix | undefined> {
  if (!overrideCodes.includes(code)) return undefined;
  const tree = await context.service.parse(file, context.copy.text(file));
  const places = offsetsOf(overrideCodes, file, context).flatMap((offset) => overridePlace(tree, offset) ?? []);
  if (places.length === 0) return undefined;
  const description = `Marked ${[...new Set(places.map(({ name }) => name))].join(", ")} with override.`;
  return { kind: "override", file, description, edits: places.map(({ offset }) => insertion(offset, "override ")) };
}

export async function promiseType(
  { file, code, start }: Fixable,
  { service, copy }: FixContext,
): Promise<QuickFix | undefined> {
  const offset = code === resolveCode ? promisePlace(await service.parse(file, copy.text(file)), start) : undefined;
  if (offset === undefined) return undefined;
  const description = "Made new Promise a Promise<void>.";
  return { kind: "promise_type", file, description, edits: [insertion(offset, "<void>")] };
}

export async function typeOnly({ file, code, start }: Fixable, context: FixContext): Promise<QuickFix | undefined> {
  if (!typeOnlyCodes.includes(code)) return undefined;
  const { service, copy } = context;
  const tree = await service.parse(file, copy.text(file));
  const loaded = service.importsOf(copy.originOf(file) ?? file).filter(({ load }) => load === "runtime");
  const { names, changes } = typeOnlyMarks(
    tree,
    offsetsOf(typeOnlyCodes, file, context),
    new Set(loaded.map(({ specifier }) => specifier)),
    lineEndAt(tree.text, start),
  );
  if (changes.length === 0) return undefined;
  const description = `Marked ${[...new Set(names)].join(", ")} as type-only.`;
  return { kind: "import_type", file, description, edits: changes };
}

/** One fix takes all of a file's errors of a kind, or a dozen of them would use up the rounds. */
function offsetsOf(codes: readonly number[], file: string, { errors }: FixContext): number[] {
  const own = errors.filter((error) => error.file === file && codes.some((code) => code === error.code));
  return [...new Set(own.map(({ start }) => start))];
}

const members = [
  SyntaxKind.MethodDeclaration,
  SyntaxKind.PropertyDeclaration,
  SyntaxKind.GetAccessor,
  SyntaxKind.SetAccessor,
  SyntaxKind.Parameter,
];
const followOverride = [SyntaxKind.ReadonlyKeyword, SyntaxKind.AsyncKeyword, SyntaxKind.AccessorKeyword];

/** Where `override` goes among the modifiers of the member at an offset. */
function overridePlace(tree: SourceFile, offset: number): { name: string; offset: number } | undefined {
  const member = closest(nodeAt(tree, offset), ({ kind }) => members.includes(kind));
  if (!member?.name) return undefined;
  const follower = member.modifiers?.find(({ kind }) => followOverride.includes(kind));
  return { name: member.name.getText(), offset: follower?.getStart() ?? afterModifiers(member, tree) };
}

/** Where the type argument goes in the `new Promise` whose `resolve` is at an offset. Nothing, if it has one. */
function promisePlace(tree: SourceFile, offset: number): number | undefined {
  const resolve = nodeAt(tree, offset);
  const declaresIt = (node: Parts): boolean =>
    isFunctionValue(node) && (node as FunctionExpression).parameters[0]?.name.getText() === resolve.text;
  const executor = closest(resolve, declaresIt);
  const creation = executor && wrapped(executor).parent;
  if (creation?.kind !== SyntaxKind.NewExpression || (creation as NewExpression).typeArguments) return undefined;
  return creation.expression?.end;
}
