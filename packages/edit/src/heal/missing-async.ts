import { traitsOf } from "@rie/indexer";
import { LineMap } from "@rie/model";
import type { AsyncPlace, FoundError, Mention } from "@rie/typescript";
import { asyncPlace, callUseAt, insertion, mentionsIn, promiseFactsAt } from "@rie/typescript/compiler";
import { componentsMatching, sourcesMatching, textIn, wordPattern } from "../files/sources-matching.ts";
import type { Splice } from "../plan/splice.ts";
import { withTwins } from "../rename/twins.ts";
import type { Attempt, Fix } from "./heal.ts";

const awaitCodes = [1103, 1308, 2311, 2852];

/** The language or the browser calls these by name, and takes the result as it is. */
const calledByName = /^(?:to(?:Locale)?String|toJSON|valueOf|next|return|throw)$/;

/**
 * Adds `async` where no caller can tell. The compiler does not object to most that can: a promise passes for true,
 * and a call that nobody waits for loses its order and its errors.
 */
export async function missingAsync({ file, code, start }: FoundError, attempt: Attempt): Promise<Fix | undefined> {
  const { copy, transition, verdict } = attempt;
  const place = awaitCodes.includes(code) ? asyncPlace(await copy.tree(file), start) : undefined;
  const facts = place && (await promiseFactsAt(copy.host.checker, verdict.checked(transition.after), file, start));
  if (!place || !facts) return undefined;
  const isSafe =
    place.isAwaited ||
    (facts.mayReturnPromise && !place.isGenerator) ||
    (facts.returnsPromise && !place.throws && (await returnedPromise(file, place, attempt))) ||
    (await allCallersWait(file, place, attempt));
  if (!isSafe) return undefined;
  const result = facts.returnsPromise ? [] : asyncResult(copy.text(file) ?? "", place);
  const description = `Made ${place.name?.text ?? "a function"} async${result.length > 0 ? ", with its return type" : ""}.`;
  return { kind: "async", file, description, splices: [insertion(place.offset, "async "), ...result] };
}

/** Without this, `async` would only trade one error for another. */
function asyncResult(text: string, { returnType, isGenerator }: AsyncPlace): Splice[] {
  if (!returnType) return [];
  const { start, end } = returnType;
  if (!isGenerator) return [insertion(start, "Promise<"), insertion(end, ">")];
  const isSync = /^(?:Generator|Iterable|Iterator|IterableIterator)\b/.test(text.slice(start, end));
  return isSync ? [insertion(start, "Async")] : [];
}

/** Whether the function's callers got a promise before the batch. */
async function returnedPromise(
  file: string,
  { name }: AsyncPlace,
  { copy, transition, verdict }: Attempt,
): Promise<boolean> {
  const { host } = copy;
  const symbols = name ? host.symbolsNamed(name.text).filter((symbol) => symbol.file === copy.originOf(file)) : [];
  for (const { file, line, column } of symbols) {
    const offset = new LineMap(textIn(transition.before, file), traitsOf(file)).startOf(line) + column - 1;
    const facts = await promiseFactsAt(host.checker, verdict.checked(transition.before), file, offset);
    if (!facts?.returnsPromise) return false;
  }
  return symbols.length > 0;
}

async function allCallersWait(file: string, place: AsyncPlace, attempt: Attempt): Promise<boolean> {
  const { copy, transition } = attempt;
  const { host } = copy;
  const { name, isGenerator } = place;
  if (!name) return false;
  const world = transition.after;
  const word = new RegExp(wordPattern([name.text]));
  const found = await mentionsIn(host.checker, world, sourcesMatching(world, word), [name.text]);
  const own = found.mentions.find((mention) => mention.file === file && mention.start === name.start);
  // Several declarations are overloads, or an override and its base.
  const [id, ...others] = own?.means ?? [];
  if (!own?.declares || id === undefined || others.length > 0) return false;
  const { isMember, visibility } = own.declares;
  if (isMember && calledByName.test(name.text)) return false;
  const { family, flows } = await withTwins(copy, world, [id], found, [name.text]);
  if (family.size > 1 || flows.some(({ members: [a, b] }) => a.declarations.join() !== b.declarations.join()))
    return false;

  const isUse = (mention: Mention): boolean =>
    mention !== own &&
    ([...mention.means, ...(mention.key ?? []), ...mention.beside].includes(id) || (isMember && mention.isUntyped));
  let awaited = 0;
  for (const use of found.mentions.filter(isUse)) {
    const how = callUseAt(await copy.tree(use.file, textIn(world, use.file)), use.start, isGenerator);
    // What imports a file would go on before its last call has ended.
    const isLoaded = how === "last" && host.importersOf(use.file).some(({ load }) => load !== "erased");
    if (how === "other" || isLoaded) return false;
    if (how !== "none") awaited++;
  }
  if (visibility === "local") return true;
  const origin = copy.originOf(file);
  const isShared = host
    .symbolsNamed(name.text)
    .some(
      (symbol) => symbol.file === origin && (symbol.parent !== undefined) === isMember && host.hasOutsideUsers(symbol),
    );
  const isNew = origin === undefined && !isMember;
  return !isShared && (awaited > 0 || !place.isHandedOn || isNew) && componentsMatching(world, word).length === 0;
}
