// The fixes that add a word to a declaration.

import { insertion, lineEndAt, type QuickFix } from "@rie/model";
import { overridePlace } from "../../syntax/fixes/override-place.ts";
import { promisePlace } from "../../syntax/fixes/promise-place.ts";
import { typeOnlyMarks } from "../../syntax/fixes/type-only-marks.ts";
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
  return {
    kind: "promise_type",
    file,
    description: "Made new Promise a Promise<void>.",
    edits: [insertion(offset, "<void>")],
  };
}

export async function typeOnly({ file, code, start }: Fixable, context: FixContext): Promise<QuickFix | undefined> {
  if (!typeOnlyCodes.includes(code)) return undefined;
  const tree = await context.service.parse(file, context.copy.text(file));
  const loaded = context.service
    .importsOf(context.copy.originOf(file) ?? file)
    .filter(({ load }) => load === "runtime");
  const { names, changes } = typeOnlyMarks(
    tree,
    offsetsOf(typeOnlyCodes, file, context),
    new Set(loaded.map(({ specifier }) => specifier)),
    lineEndAt(tree.text, start),
  );
  if (changes.length === 0) return undefined;
  return {
    kind: "import_type",
    file,
    description: `Marked ${[...new Set(names)].join(", ")} as type-only.`,
    edits: changes,
  };
}

/** One fix takes all of a file's errors of a kind, or a dozen of them would use up the rounds. */
function offsetsOf(codes: readonly number[], file: string, { errors }: FixContext): number[] {
  return [
    ...new Set(
      errors.flatMap((error) => (error.file === file && codes.some((one) => one === error.code) ? [error.start] : [])),
    ),
  ];
}
