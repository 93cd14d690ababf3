// The fixes that add a word to a declaration.
import type { FoundError } from "@rie/typescript";
import { insertion, overridePlace, promisePlace, typeOnlyMarks } from "@rie/typescript/compiler";
import { lineEndAt } from "../plan/indentation.ts";
import type { Attempt, Fix } from "./heal.ts";

const overrideCodes = [4114, 4115, 4116];
const resolveCode = 2794;
const typeOnlyCodes = [1205, 1448, 1484, 1485];

export async function missingOverride({ file, code }: FoundError, attempt: Attempt): Promise<Fix | undefined> {
  if (!overrideCodes.includes(code)) return undefined;
  const tree = await attempt.copy.tree(file);
  const places = offsetsOf(overrideCodes, file, attempt).flatMap((offset) => overridePlace(tree, offset) ?? []);
  if (places.length === 0) return undefined;
  const description = `Marked ${[...new Set(places.map(({ name }) => name))].join(", ")} with override.`;
  return { kind: "override", file, description, splices: places.map(({ offset }) => insertion(offset, "override ")) };
}

export async function promiseType({ file, code, start }: FoundError, { copy }: Attempt): Promise<Fix | undefined> {
  const offset = code === resolveCode ? promisePlace(await copy.tree(file), start) : undefined;
  if (offset === undefined) return undefined;
  return {
    kind: "promise_type",
    file,
    description: "Made new Promise a Promise<void>.",
    splices: [insertion(offset, "<void>")],
  };
}

export async function typeOnly({ file, code, start }: FoundError, attempt: Attempt): Promise<Fix | undefined> {
  if (!typeOnlyCodes.includes(code)) return undefined;
  const tree = await attempt.copy.tree(file);
  const { host } = attempt.copy;
  const loaded = host.importsOf(attempt.copy.originOf(file) ?? file).filter(({ load }) => load === "runtime");
  const { names, changes } = typeOnlyMarks(
    tree,
    offsetsOf(typeOnlyCodes, file, attempt),
    new Set(loaded.map(({ specifier }) => specifier)),
    lineEndAt(tree.text, start),
  );
  if (changes.length === 0) return undefined;
  return {
    kind: "import_type",
    file,
    description: `Marked ${[...new Set(names)].join(", ")} as type-only.`,
    splices: changes,
  };
}

/** One fix takes all of a file's errors of a kind, or a dozen of them would use up the rounds. */
function offsetsOf(codes: readonly number[], file: string, { verdict }: Attempt): number[] {
  return [
    ...new Set(
      verdict.errors.flatMap((error) =>
        error.file === file && codes.some((one) => one === error.code) ? [error.start] : [],
      ),
    ),
  ];
}
