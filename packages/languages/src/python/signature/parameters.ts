import { type ParameterChange, parameterListFault, type Refusal } from "@rie/model";
import { parseTree } from "../../syntax/parse-file.ts";
import { child, type Node, namedChildren } from "../../syntax/tree.ts";

/** How a parameter takes its argument, in the order that a list must have. A bare `*` counts as `rest`. */
const modes = ["position", "/", "either", "rest", "keyword", "keywords"] as const;

export interface Parameter {
  /** A bare `*` and a `/` are their own names. */
  readonly name: string;
  readonly mode: (typeof modes)[number];
  readonly isOptional: boolean;
  /** Its place in the old list. */
  readonly from?: number | undefined;
  /** Of a new one. */
  readonly code?: string;
  readonly value?: string | undefined;
}

/** With `self`, if `list` has it. */
export function parametersIn(list: Node | undefined, text: string): Parameter[] {
  return withModes(
    namedChildren(list).map(({ type, start, end }, from): Parameter => {
      const [, stars = "", name] = /^(\*{0,2})\s*(\p{ID_Continue}*)/u.exec(text.slice(start, end)) ?? [];
      const mode = (["either", "rest", "keywords"] as const)[stars.length] ?? "either";
      const isOptional = type.includes("default") || stars !== "";
      return type === "positional_separator" ? { ...marker("/"), from } : { name: name || "*", mode, isOptional, from };
    }),
  );
}

export function isPositional({ mode }: Parameter): boolean {
  return mode === "position" || mode === "either";
}

export function isMarker({ name }: Parameter): boolean {
  return name === "*" || name === "/";
}

/** The list that was asked for, of the old parameters after `self` and new ones. */
export async function wantedList(
  key: string,
  old: readonly Parameter[],
  changes: readonly ParameterChange[],
): Promise<Parameter[] | Refusal> {
  const found = await Promise.all(
    changes.map((change) =>
      "keep" in change ? old.find(({ name }) => name === change.keep.replace(/^\*+(?=\w)/, "")) : addedBy(change),
    ),
  );
  const names = found.map((one) => one?.name);
  return (
    parameterListFault(
      key,
      changes,
      names,
      old.map(({ name }) => name),
    ) ?? found.filter((one) => one !== undefined)
  );
}

/**
 * The new list of one declaration, which may have other names than the `model` and further parameters. Nothing, if it
 * takes one of the model's through its `*args`.
 */
export function newListFor(
  own: readonly Parameter[],
  model: readonly Parameter[],
  wanted: readonly Parameter[],
): Parameter[] | Refusal | undefined {
  const positional = own.filter(isPositional);
  const counterpartOf = (one: Parameter): Parameter | undefined =>
    (isPositional(one) ? positional[model.filter(isPositional).indexOf(one)] : undefined) ??
    own.find(
      ({ name, mode }) =>
        name === one.name || (mode === one.mode && /rest|keywords/.test(mode) && name !== "*" && !isMarker(one)),
    );
  const hasRest = own.some((one) => one.mode === "rest" && !isMarker(one));
  if (hasRest && model.some((one) => isPositional(one) && !counterpartOf(one))) return undefined;
  const list = wanted.flatMap((one) => (one.code === undefined ? (counterpartOf(one) ?? []) : one));
  const matched = new Set(model.map(counterpartOf));
  const rankOf = ({ mode }: Parameter): number => modes.indexOf(mode);
  for (const extra of own.filter((one) => !matched.has(one) && !isMarker(one))) {
    const later = list.findIndex((one) => rankOf(one) > rankOf(extra));
    list.splice(later < 0 ? list.length : later, 0, extra);
  }
  const kept = (name: "*" | "/"): Parameter => own.find((one) => one.name === name) ?? marker(name);
  const firstKeyword = list.findIndex(({ mode }) => mode === "keyword");
  if (firstKeyword >= 0 && !list.some(({ mode }) => mode === "rest")) list.splice(firstKeyword, 0, kept("*"));
  const lastPosition = list.findLastIndex(({ mode }) => mode === "position");
  if (lastPosition >= 0 && !list.some(({ mode }) => mode === "/")) list.splice(lastPosition + 1, 0, kept("/"));
  return faultIn(withModes(list)) ?? withModes(list);
}

function faultIn(list: readonly Parameter[]): Refusal | undefined {
  const misplaced = list.find((one, at) => {
    const earlier = list.slice(0, at);
    if (earlier.some(({ mode }) => mode === "keywords")) return true;
    if (one.mode === "/" || one.mode === "rest") return earlier.some(({ mode }) => mode === "rest");
    return isPositional(one) && !one.isOptional && earlier.some((other) => isPositional(other) && other.isOptional);
  });
  const remedy = "Put those without a default first, or after a *, and ** last.";
  return misplaced && { refused: `Python does not allow "${misplaced.name}" at that place of the list. ${remedy}` };
}

function withModes(list: readonly Parameter[]): Parameter[] {
  const [slash, star] = ["/", "rest"].map((wanted) => list.findIndex(({ mode }) => mode === wanted)) as [
    number,
    number,
  ];
  return list.map((one, at) => {
    if (!isPositional(one) && one.mode !== "keyword") return one;
    if (at < slash) return { ...one, mode: "position" };
    return { ...one, mode: star >= 0 && at > star ? "keyword" : "either" };
  });
}

function marker(name: "*" | "/"): Parameter {
  return { name, mode: name === "*" ? "rest" : "/", isOptional: true, code: name };
}

async function addedBy({ add, value }: Extract<ParameterChange, { add: string }>): Promise<Parameter | undefined> {
  const text = `def f(${add}): pass`;
  const { root, errors } = await parseTree("parameter.py", text);
  const [one, other] = parametersIn(child(root.children[0], "parameters"), text);
  const isOne = one && !other && errors.length === 0 && !/,\s*$/.test(add);
  return isOne ? { ...one, from: undefined, code: add.trim(), value: value?.trim() } : undefined;
}
