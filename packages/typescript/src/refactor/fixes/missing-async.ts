import { insertion, LineMap, type QuickFix, type TextEdit, wordPattern } from "@rie/model";
import { traits } from "../../language.ts";
import { type AsyncPlace, asyncPlace, callUseAt } from "../../syntax/fixes/async-place.ts";
import { type Mention, mentionsIn } from "../mentions/mentions.ts";
import { findRelated } from "../rename/related.ts";
import { sourcesMatching, textIn } from "../sources-matching.ts";
import { promiseFactsAt } from "./promises.ts";
import type { Fixable, FixContext } from "./quick-fixes.ts";

const awaitCodes = [1103, 1308, 2311, 2852];

/** The language or the browser calls these by name, and takes the result as it is. */
const calledByName = /^(?:to(?:Locale)?String|toJSON|valueOf|next|return|throw)$/;

/**
 * Adds `async` where no caller can tell. The compiler does not object to most that can: a promise passes for true,
 * and a call that nobody waits for loses its order and its errors.
 */
export async function missingAsync({ file, code, start }: Fixable, context: FixContext): Promise<QuickFix | undefined> {
  const { service, copy, after, checked } = context;
  const place = awaitCodes.includes(code) ? asyncPlace(await service.parse(file, copy.text(file)), start) : undefined;
  const facts = place && (await promiseFactsAt(service.checker, checked(after), file, start));
  if (!place || !facts) return undefined;
  const isSafe =
    place.isAwaited ||
    (facts.mayReturnPromise && !place.isGenerator) ||
    (facts.returnsPromise && !place.throws && (await returnedPromise(file, place, context))) ||
    (await allCallersWait(file, place, context));
  if (!isSafe) return undefined;
  const result = facts.returnsPromise ? [] : asyncResult(copy.text(file) ?? "", place);
  const description = `Made ${place.name?.text ?? "a function"} async${result.length > 0 ? ", with its return type" : ""}.`;
  return { kind: "async", file, description, edits: [insertion(place.offset, "async "), ...result] };
}

/** Without this, `async` would only trade one error for another. */
function asyncResult(text: string, { returnType, isGenerator }: AsyncPlace): TextEdit[] {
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
  { service, copy, before, checked }: FixContext,
): Promise<boolean> {
  const symbols = name ? service.symbolsNamed(name.text).filter((symbol) => symbol.file === copy.originOf(file)) : [];
  for (const { file, line, column } of symbols) {
    const offset = new LineMap(textIn(before, file), traits).startOf(line) + column - 1;
    const facts = await promiseFactsAt(service.checker, checked(before), file, offset);
    if (!facts?.returnsPromise) return false;
  }
  return symbols.length > 0;
}

async function allCallersWait(file: string, place: AsyncPlace, context: FixContext): Promise<boolean> {
  const { service, copy, after: state } = context;
  const { name, isGenerator } = place;
  if (!name) return false;
  const word = new RegExp(wordPattern([name.text]));
  const found = await mentionsIn(service.checker, state, sourcesMatching(state, word), [name.text]);
  const own = found.mentions.find((mention) => mention.file === file && mention.start === name.start);
  // Several declarations are overloads, or an override and its base.
  const [id, ...others] = own?.means ?? [];
  if (!own?.declares || id === undefined || others.length > 0) return false;
  const { isMember, visibility } = own.declares;
  if (isMember && calledByName.test(name.text)) return false;
  const { declarations, flows } = await findRelated(service, copy, state, [id], found, [name.text]);
  if (declarations.size > 1 || flows.some(({ members: [a, b] }) => a.declarations.join() !== b.declarations.join()))
    return false;

  const isUse = (mention: Mention): boolean =>
    mention !== own &&
    ([...mention.means, ...(mention.key ?? []), ...mention.beside].includes(id) || (isMember && mention.isUntyped));
  let awaited = 0;
  for (const use of found.mentions.filter(isUse)) {
    if (use.template) return false;
    const how = callUseAt(await service.parse(use.file, textIn(state, use.file)), use.start, isGenerator);
    // What imports a file would go on before its last call has ended.
    const isLoaded = how === "last" && service.importersOf(use.file).some(({ load }) => load !== "erased");
    if (how === "other" || isLoaded) return false;
    if (how !== "none") awaited++;
  }
  if (visibility === "local") return true;
  const origin = copy.originOf(file);
  const isShared = service
    .symbolsNamed(name.text)
    .some(
      (symbol) =>
        symbol.file === origin && (symbol.parent !== undefined) === isMember && context.hasOutsideUsers(symbol),
    );
  const isNew = origin === undefined && !isMember;
  return !isShared && (awaited > 0 || !place.isHandedOn || isNew);
}
