import { type Expression, type Node, type ObjectLiteralExpression, SyntaxKind } from "typescript/ast";
import { type Checker, isUnionType, SymbolFlags, type Type, TypeFlags } from "typescript/async";
import type { Parts } from "../syntax/nodes.ts";
import type { Found } from "./found.ts";
import { memo } from "./memo.ts";
import type { Symbols } from "./symbols.ts";

const hasMembers = TypeFlags.Object | TypeFlags.Intersection | TypeFlags.Instantiable;
const tagValues = [
  SyntaxKind.StringLiteral,
  SyntaxKind.NumericLiteral,
  SyntaxKind.TrueKeyword,
  SyntaxKind.FalseKeyword,
  SyntaxKind.PropertyAccessExpression,
  SyntaxKind.ConditionalExpression,
];

/** Finds the members that patterns and object literals name, which the checker does not bind to a symbol itself. */
export class Members {
  readonly #checker: Checker;
  readonly #symbols: Symbols;
  readonly #parts = new Map<number, Promise<readonly Type[]>>();
  readonly #members = new Map<string, Promise<Found | undefined>>();
  readonly #admitted = new Map<string, Promise<boolean>>();

  constructor(checker: Checker, symbols: Symbols) {
    this.#checker = checker;
    this.#symbols = symbols;
  }

  /** The types that a binding or assignment pattern may take apart. */
  async takenApart(pattern: Node): Promise<readonly Type[]> {
    const isAssignment = pattern.kind === SyntaxKind.ObjectLiteralExpression;
    return this.#partsOf(
      await (isAssignment
        ? this.#checker.getTypeOfAssignmentPattern(pattern as ObjectLiteralExpression)
        : this.#checker.getTypeAtLocation(pattern)),
    );
  }

  /** The types that are expected of an object literal or of JSX attributes, without those that its tags rule out. */
  async expectedOf(literal: Node): Promise<readonly Type[]> {
    const parts = await this.#partsOf(await this.#checker.getContextualType(literal as Expression));
    if (parts.length < 2) return parts;
    const tags = [...(literal as Node & { properties: Iterable<Parts> }).properties].filter(
      ({ name, initializer }) => name?.text && initializer && tagValues.includes(initializer.kind),
    );
    const values =
      tags.length > 0 ? await this.#checker.getTypeAtLocation(tags.map(({ initializer }) => initializer as Node)) : [];
    const verdicts = await Promise.all(
      parts.map((part) =>
        Promise.all(values.map((value, index) => this.#admits(part, tags[index]?.name?.text ?? "", value))),
      ),
    );
    const fitting = parts.filter((_, index) => verdicts[index]?.every(Boolean));
    return fitting.length > 0 ? fitting : parts;
  }

  /** The member `name` of whichever of some types have one. */
  async named(types: readonly Type[], name: string): Promise<Found | undefined> {
    const ask = async (type: Type): Promise<Found | undefined> => {
      const found = await this.#symbols.describe(await this.#checker.getPropertyOfType(type, name));
      return found?.alternatives && type.flags & TypeFlags.Intersection ? { ...found, alternatives: false } : found;
    };
    const members = await Promise.all(types.map((type) => memo(this.#members, `${type.id} ${name}`, () => ask(type))));
    const found = [...new Set(members.filter((member) => member !== undefined))];
    if (found.length <= 1) return found[0];
    const external = found.some((member) => member.external);
    return {
      addresses: found.flatMap(({ addresses }) => addresses),
      external,
      alternatives: true,
      flags: SymbolFlags.Property,
    };
  }

  async #partsOf(type: Type | undefined): Promise<readonly Type[]> {
    if (!type) return [];
    const parts = isUnionType(type) ? await memo(this.#parts, type.id, () => type.getTypes()) : [type];
    return parts.filter(({ flags }) => flags & hasMembers);
  }

  /** Only a literal value, or a choice of them, can rule a type out. */
  async #admits(type: Type, name: string, value: Type): Promise<boolean> {
    if (isUnionType(value)) {
      const choices = await memo(this.#parts, value.id, () => value.getTypes());
      return (await Promise.all(choices.map((choice) => this.#admits(type, name, choice)))).includes(true);
    }
    if (!(value.flags & TypeFlags.Unit)) return true;
    return memo(this.#admitted, `${type.id} ${name} ${value.id}`, async () => {
      const expected = await this.#checker.getTypeOfPropertyOfType(type, name);
      return !expected || this.#checker.isTypeAssignableTo(value, expected);
    });
  }
}
