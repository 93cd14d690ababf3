// The fixes that add a word to a declaration.
import type { FoundError } from "@rie/indexer";
import { isPromiseAt } from "@rie/indexer/questions";
import { type AsyncPlace, asyncPlace, insertion, overridePlace, promisePlace, typeOnlyMarks } from "@rie/syntax";
import { lineEndAt } from "../plan/indentation.ts";
import type { Splice } from "../plan/splice.ts";
import type { Attempt, Fix } from "./heal.ts";

const awaitCodes = [1103, 1308, 2311, 2852];
const overrideCodes = [4114, 4115, 4116];
const resolveCode = 2794;
const typeOnlyCodes = [1205, 1448, 1484, 1485];

export async function missingAsync({ file, code, start }: FoundError, attempt: Attempt): Promise<Fix | undefined> {
  const place = awaitCodes.includes(code) ? asyncPlace(await attempt.copy.tree(file), start) : undefined;
  if (!place) return undefined;
  const result = await asyncResult(file, place, attempt);
  const description = `Made ${place.name ?? "a function"} async${result.length > 0 ? ", with its return type" : ""}.`;
  return { kind: "async", file, description, splices: [insertion(place.offset, "async "), ...result] };
}

/** Without this, `async` would only trade one error for another. */
async function asyncResult(
  file: string,
  { returnType, isGenerator }: AsyncPlace,
  { copy, transition, verdict }: Attempt,
): Promise<Splice[]> {
  if (!returnType) return [];
  const { start, end } = returnType;
  const written = copy.text(file)?.slice(start, end) ?? "";
  if (isGenerator)
    return /^(?:Generator|Iterable|Iterator|IterableIterator)\b/.test(written) ? [insertion(start, "Async")] : [];
  const isPromise = await isPromiseAt(copy.host.checker, verdict.checked(transition.after), file, returnType);
  return isPromise ? [] : [insertion(start, "Promise<"), insertion(end, ">")];
}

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
  const { names, changes } = typeOnlyMarks(tree, offsetsOf(typeOnlyCodes, file, attempt), lineEndAt(tree.text, start));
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
