import { groupBy, type Hazard, type Span, signatureHazard } from "@rie/model";
import { isFunctionLikeDeclaration, SyntaxKind } from "typescript/ast";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { closest } from "../../syntax/fixes/node-at.ts";
import { boundNames, type Parts, subtree } from "../../syntax/nodes.ts";
import { mentionsIn } from "../mentions/mentions.ts";
import type { Declared } from "./family.ts";
import { movesArguments, type NewList, type Parameter, parametersOf } from "./new-list.ts";

/** The names in the functions that would mean something else, which is no error when an outer one takes over. */
export async function bodyHazards(
  { checker }: LanguageService,
  state: CompilerState,
  signatures: readonly Declared[],
  list: NewList,
  dropped: readonly (Span & { readonly file: string })[],
  changesCalls: boolean,
): Promise<Hazard[]> {
  // A function that is given what it used to read from outside does the same as before.
  const added = list.order.flatMap((one) =>
    typeof one === "number" || one.value === one.name ? [] : namesOf(one.node),
  );
  const isKept = (at: number): boolean => (at < list.tail ? list.order.includes(at) : list.keepsTail);
  const droppedIn = groupBy(dropped, ({ file }) => file);
  const suspects = signatures.flatMap(({ file, node }) => {
    const removed = parametersOf(node).filter((_, at) => !isKept(at));
    const names = [...added, ...removed.flatMap(namesOf), "arguments"];
    const words = node.body
      ? [...subtree(node)].filter((one) => isVariable(one) && names.includes(one.text ?? ""))
      : [];
    const gone = [...removed.map(({ pos, end }) => ({ start: pos, end })), ...(droppedIn.get(file) ?? [])];
    return words
      .filter((word) => !gone.some(({ start, end }) => start < word.end && word.end <= end))
      .map((word) => ({ file, node, removed, word, name: word.text ?? "", start: word.getStart() }));
  });
  const files = new Set(suspects.map(({ file }) => file));
  const { mentions } = await mentionsIn(checker, state, files, [...new Set(suspects.map(({ name }) => name))]);
  const meanings = new Map(mentions.map(({ file, start, means }) => [`${start}:${file}`, means]));
  return suspects.flatMap(({ file, node, removed, word, name, start }) => {
    if (name === "arguments") {
      const owner = closest(word, (one) => isFunctionLikeDeclaration(one) && one.kind !== SyntaxKind.ArrowFunction);
      const isUnchanged = removed.length === 0 && !movesArguments(list) && !changesCalls;
      return owner === node && !isUnchanged ? signatureHazard("unknown-parameters", file, start) : [];
    }
    const means = meanings.get(`${start}:${file}`) ?? [];
    const isIn =
      ({ pos, end }: Parts) =>
      (id: string) => {
        const offset = Number.parseInt(id, 10);
        return id === `${offset}:${file}` && pos <= offset && offset < end;
      };
    if (!added.includes(name))
      return removed.some((one) => means.some(isIn(one))) ? signatureHazard("removed-parameter", file, start) : [];
    const inside = { pos: node.parameters.pos, end: node.end } as Parts;
    return means.length > 0 && !means.some(isIn(inside)) ? signatureHazard("captured-name", file, start) : [];
  });
}

export function namesOf({ name }: Parameter): string[] {
  return name.kind === SyntaxKind.Identifier ? [name.text ?? ""] : boundNames(name);
}

export function isVariable(node: Parts): boolean {
  if (node.kind !== SyntaxKind.Identifier) return false;
  const { kind, name, propertyName } = node.parent;
  if (kind === SyntaxKind.ShorthandPropertyAssignment) return true;
  return name !== node && propertyName !== node && kind !== SyntaxKind.TypeReference;
}
