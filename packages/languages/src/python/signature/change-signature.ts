import {
  changesOfRewrites,
  defaultNotes,
  type Hazard,
  isRefusal,
  listRewrite,
  missingValue,
  type ParameterChange,
  type Refusal,
  type Rewrite,
  type SignatureEdit,
  type Span,
  type SymbolFact,
  signatureHazard,
  symbolName,
  type WorkingCopy,
} from "@rie/model";
import type { TreeSitterIndex } from "../../backend.ts";
import { linesOf } from "../../languages.ts";
import { relatedSymbols } from "../../refactor/related.ts";
import { type ResolvedFiles, symbolsIn } from "../../refactor/resolved-files.ts";
import { rulesOf } from "../../refactor/rules.ts";
import { namedChildren } from "../../syntax/tree.ts";
import { callRewrite } from "./call-rewrite.ts";
import { bodyHazards, classesCalling, type Definition, definitionsOf } from "./definitions.ts";
import { docstringRewrites } from "./docstrings.ts";
import { isMarker, newListFor, type Parameter, wantedList } from "./parameters.ts";
import { filesCalling, type Uses, usesOf } from "./uses.ts";

/** Gives a function another list of parameters, with its overloads, overrides, stubs and calls. */
export async function changeSignature(
  index: TreeSitterIndex,
  copy: WorkingCopy,
  named: SymbolFact,
  changes: readonly ParameterChange[],
): Promise<SignatureEdit | Refusal> {
  const files = await filesCalling(
    index,
    copy,
    named.kind === "class" ? { ...named, kind: "constructor", owner: named.name } : named,
  );
  const symbol = functionOf(named, files);
  if (isRefusal(symbol)) return symbol;
  // The constructor of a subclass need not agree with that of its base.
  const related =
    symbol.kind === "constructor"
      ? [symbol, ...symbolsIn(files).filter(({ file, key }) => key === symbol.key && file === `${symbol.file}i`)]
      : relatedSymbols(symbol, files, await rulesOf(symbol.file));
  const definitions = await definitionsOf(related, files);
  const main = (name: string): Definition | undefined => definitions.findLast((one) => symbolName(one.symbol) === name);
  const model = main(symbolName(symbol)) as Definition;
  const asked = changes.filter((change) => !("keep" in change) || change.keep !== model.receiver?.name);
  const wanted = await wantedList(symbol.key, model.parameters, asked);
  if (isRefusal(wanted)) return wanted;
  if (wanted.map(({ name, code }) => code ?? name).join() === model.parameters.map(({ name }) => name).join())
    return { changes: [] };

  const uses = await usesOf(files, related, classesCalling(symbol, files));
  const unvalued = wanted.find(({ code, isOptional, value }) => code && !isOptional && value === undefined);
  const call = uses.calls.find(({ isForwarded }) => !isForwarded);
  if (unvalued && call)
    return missingValue(unvalued.name, `${call.file}:${linesOf(call.file, call.text).lineAt(call.node.start)}`);
  const isGrown = onlyGrows(definitions, model, wanted);
  const hazards = isGrown
    ? wrapperHazards(definitions, uses, wanted)
    : [...uses.hazards, ...definitions.flatMap((one) => one.hazards)];
  const rewrites: (Rewrite & { readonly file: string })[] = [];
  const lists = new Map<Definition | undefined, Parameter[]>();
  for (const definition of definitions) {
    const { file } = definition.symbol;
    const list = newListFor(definition.parameters, model.parameters, wanted);
    if (isRefusal(list)) return { refused: `In ${symbolName(definition.symbol)}: ${list.refused}` };
    if (!list) hazards.push(signatureHazard("unknown-parameters", file, definition.list.start));
    else rewrites.push(...definitionRewrites(definition, list).map((one) => ({ ...one, file })));
    if (list) lists.set(definition, list);
  }
  const dropped: (Span & { readonly file: string })[] = [];
  for (const { file, target, ...call } of uses.calls) {
    const list = lists.get(main(target));
    const own = list && callRewrite(call, main(target)?.parameters ?? [], list);
    if (!own) continue;
    if (own.rewrite) rewrites.push({ ...own.rewrite, file });
    hazards.push(...own.hazards.map(([code, start]) => signatureHazard(code, file, start)));
    dropped.push(...own.dropped.map(({ start, end }) => ({ start, end, file })));
  }
  for (const [definition, list] of lists)
    if (definition) hazards.push(...(await bodyHazards(definition, list, dropped)));
  const edits = changesOfRewrites(copy, rewrites);
  const placeOf = ({ file, start }: Hazard): string =>
    `${file}:${linesOf(file, files.get(file)?.text ?? "").lineAt(start)}`;
  const notes = defaultNotes(changes, isGrown ? uses.hazards.map(placeOf) : []);
  const movesArguments = !isGrown && isMoved(model.parameters, wanted);
  return isRefusal(edits) ? edits : { changes: edits, hazards, notes, movesArguments };
}

/** A class stands for its constructor. */
function functionOf(named: SymbolFact, files: ResolvedFiles): SymbolFact | Refusal {
  const symbol =
    named.kind === "class"
      ? files.get(named.file)?.symbols.find(({ kind, parent }) => kind === "constructor" && parent === named.key)
      : named;
  if (!symbol || !/^(?:function|method|constructor)$/.test(symbol.kind) || !files.has(symbol.file))
    return {
      refused: `${named.key} does not declare parameters of its own. Name the function that does, or use replace_text.`,
    };
  if (symbol.kind === "method" && /^__\w+__$/.test(symbol.name))
    return { refused: `Python itself calls ${symbol.key}, so its calls cannot follow. Use replace_text.` };
  return symbol;
}

/** Whether it only gets optional parameters at its end. Python refuses an argument too many, so no caller has one for them. */
function onlyGrows(all: readonly Definition[], { parameters }: Definition, wanted: readonly Parameter[]): boolean {
  return (
    all.every((one) => one.parameters.length === parameters.length) &&
    parameters.every((one, at) => one === wanted[at] && (isMarker(one) || !/^(?:rest|keywords)$/.test(one.mode))) &&
    wanted.slice(parameters.length).every((one) => one.isOptional || isMarker(one))
  );
}

/** A decorator may wrap the function in one that does not take the argument which the calls now give. */
function wrapperHazards(definitions: readonly Definition[], { calls }: Uses, wanted: readonly Parameter[]): Hazard[] {
  const isGiven = calls.length > 0 && wanted.some(({ value }) => value !== undefined);
  return isGiven ? definitions.flatMap((one) => one.hazards) : [];
}

function isMoved(old: readonly Parameter[], wanted: readonly Parameter[]): boolean {
  const differs = (one: Parameter, at: number): boolean =>
    one !== old[at] && (at < old.length || !one.isOptional || one.value !== undefined);
  return wanted.length < old.length || wanted.some(differs);
}

function definitionRewrites(definition: Definition, list: readonly Parameter[]): Rewrite[] {
  const { text, list: brackets, receiver, parameters, doc } = definition;
  const items = namedChildren(brackets);
  const entries = [...(receiver ? [receiver] : []), ...list].map(({ from, code = "" }) =>
    from === undefined ? { pieces: [code] } : { from, pieces: [items[from] as Span] },
  );
  return [
    listRewrite(text, { start: brackets.start + 1, end: brackets.end - 1 }, items, entries),
    ...(doc ? docstringRewrites(text, doc, parameters, list) : []),
  ];
}
