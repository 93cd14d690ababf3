// What a change of parameters means in every language.
import { groupBy } from "../group-by.ts";
import { listed } from "../words.ts";
import { editsOfRewrites, type Rewrite } from "./list-edits.ts";
import type { FileEdit, Hazard, WorkingCopy } from "./refactor.ts";
import { isRefusal, type Refusal } from "./refusal.ts";

/** One parameter of a new list: one that is there, or a declaration with the argument that each call gets. */
export type ParameterChange = { readonly keep: string } | { readonly add: string; readonly value?: string | undefined };

/** An argument is the same whenever it is worked out, `reads` what others may change, or `acts`. */
export type Effect = "constant" | "reads" | "acts";

const hazardMessages = {
  "passed-as-value": "The function is used as a value here, so whatever calls it keeps the old arguments.",
  "called-by-framework": "A framework or a tool calls the function, and keeps the old arguments.",
  "spread-arguments": "This call spreads its arguments, so their places are not known.",
  "dropped-effect": "This argument has an effect, and would be dropped.",
  "reordered-effects": "This argument has an effect, and would change its turn with another.",
  "unknown-call": "No type says whether this is the function, and its arguments would stay as they are.",
  "unknown-parameters": "This stands for the function, and has no list of parameters that can follow.",
  "removed-parameter": "This uses a parameter that is removed.",
  "early-parameter": "A default here would read a parameter that comes after it.",
  "captured-name": "This name would come to mean the new parameter.",
};

export type SignatureHazard = keyof typeof hazardMessages;

export function signatureHazard(code: SignatureHazard, file: string, start: number): Hazard {
  return { file, start, code, message: hazardMessages[code] };
}

/** The arguments whose effects would be lost or come at another time, when only those in `order` stay. */
export function disturbedArguments(
  order: readonly number[],
  length: number,
  effectOf: (argument: number) => Effect,
): [argument: number, hazard: SignatureHazard][] {
  return Array.from({ length }, (_, at) => at).flatMap((argument): [number, SignatureHazard][] => {
    const turn = order.indexOf(argument);
    if (turn < 0) return effectOf(argument) === "acts" ? [[argument, "dropped-effect"]] : [];
    const passed = order.filter((other, at) => at < turn !== other < argument);
    const isDisturbed =
      passed.length > 0 && effectOf(argument) === "acts" && passed.some((other) => effectOf(other) !== "constant");
    return isDisturbed ? [[argument, "reordered-effects"]] : [];
  });
}

/** `names` are those of the new list, and `known` those of the old. */
export function parameterListFault(
  key: string,
  changes: readonly ParameterChange[],
  names: readonly (string | undefined)[],
  known: readonly string[],
): Refusal | undefined {
  const unknown = changes.find((_, at) => names[at] === undefined);
  if (unknown && "add" in unknown)
    return { refused: `"${unknown.add}" is not one parameter. Write it as a declaration would, without its comma.` };
  if (unknown) return { refused: `${key} has no parameter "${unknown.keep}". It has ${known.join(", ") || "none"}.` };
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  return twice === undefined ? undefined : { refused: `The new list has "${twice}" twice. Name each parameter once.` };
}

export function missingValue(name: string, place: string): Refusal {
  return {
    refused: `The call at ${place} needs an argument for "${name}". Give a "value", or make the parameter optional.`,
  };
}

/** Of the callers that cannot be rewritten, and for which the new list changes nothing. */
export function defaultNotes(changes: readonly ParameterChange[], places: readonly string[]): string[] {
  const hasValue = changes.some((change) => "add" in change && change.value !== undefined);
  return hasValue && places.length > 0
    ? [
        `The calls by way of ${listed([...new Set(places)])} stay as they are, so a new parameter has its default there.`,
      ]
    : [];
}

export function changesOfRewrites(
  copy: WorkingCopy,
  rewrites: readonly (Rewrite & { readonly file: string })[],
): FileEdit[] | Refusal {
  const changes: FileEdit[] = [];
  for (const [home, own] of groupBy(rewrites, ({ file }) => file)) {
    const file = copy.open(home);
    if (isRefusal(file)) return file;
    changes.push({ kind: "edit", file, edits: editsOfRewrites(copy.text(file) ?? "", own) });
  }
  return changes;
}
