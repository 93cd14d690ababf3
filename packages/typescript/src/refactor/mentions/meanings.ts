import {
  type CallExpression,
  type Expression,
  type FunctionDeclaration,
  type Node,
  type ObjectLiteralExpression,
  type PropertyAccessExpression,
  SyntaxKind,
} from "typescript/ast";
import type { Checker } from "typescript/async";
import { writtenStart } from "../../components/mapping.ts";
import type { ProgramView } from "../../resolve/program-view.ts";
import { armsOf } from "../../resolve/types.ts";
import { assertedTypes } from "./assertions.ts";
import { type DeclarationId, Declarations, offsetOf } from "./declarations.ts";
import { keyOwnersOf } from "./key-owners.ts";
import { expectedAfterCalls } from "./literal-flow.ts";
import { Prototypes } from "./prototypes.ts";
import { classAssignedIn, isAssigned, labelOf, type Named, ownerKinds, receiverOf } from "./word-syntax.ts";

/** Tells which declarations a written name is tied to, in one program. */
export class Meanings {
  readonly #view: ProgramView;
  readonly #checker: Checker;
  readonly #declarations: Declarations;
  readonly #prototypes: Prototypes;

  constructor(view: ProgramView) {
    this.#view = view;
    this.#checker = view.project.checker;
    this.#declarations = new Declarations(view);
    this.#prototypes = new Prototypes(view, this.#declarations);
  }

  /** For a shorthand, this is the variable's side. */
  async of(word: Node, name: string): Promise<DeclarationId[]> {
    const parent: Named = word.parent;
    if (parent.kind === SyntaxKind.ShorthandPropertyAssignment && parent.name === word) {
      return this.#declarations.of(await this.#checker.getShorthandAssignmentValueSymbol(parent));
    }
    const label = labelOf(word, name);
    if (label) return [`${writtenStart(label)}:${this.#view.sourceAt(word.getSourceFile().fileName)}`];
    const [own, tied] = await Promise.all([
      this.#checker.getSymbolAtLocation(word).then((symbol) => this.#declarations.of(symbol)),
      this.#tiedTo(word, name),
    ]);
    // A member of `Record<keyof A, B>` has no declaration of its own.
    const receiver = own.length === 0 ? receiverOf(word) : undefined;
    const mapped = receiver ? await this.#declarations.memberAt(receiver, name) : [];
    const isVariable = parent.kind === SyntaxKind.BindingElement && parent.name === word;
    return [
      ...new Set([...own, ...tied, ...mapped, ...(isVariable ? [] : await this.#prototypes.membersAt(word, name))]),
    ];
  }

  /** The members that a string may name, judging by what else its call is given, as in `Object.hasOwn(a, "b")`. */
  async beside(word: Node, name: string): Promise<DeclarationId[]> {
    const call = word.parent as CallExpression;
    if (call.kind !== SyntaxKind.CallExpression) return [];
    const callee = call.expression as Expression & Partial<Pick<PropertyAccessExpression, "name" | "expression">>;
    const isAsked = /^(?:hasOwnProperty|propertyIsEnumerable)$/.test(callee.name?.text ?? "");
    const subject = isAsked ? callee.expression : call.arguments[call.arguments.indexOf(word as Expression) - 1];
    return subject ? this.#declarations.memberAt(subject, name) : [];
  }

  /** The property's side of a shorthand. Nothing for any other word. */
  async keyOf(word: Node, name: string): Promise<DeclarationId[] | undefined> {
    const parent: Named = word.parent;
    if (parent.name !== word) return undefined;
    if (parent.kind === SyntaxKind.ShorthandPropertyAssignment) {
      const own = await this.#declarations.of(await this.#checker.getSymbolAtLocation(word));
      return [
        ...new Set([...own, ...(await this.#tiedTo(word, name)), ...(await this.#prototypes.membersAt(word, name))]),
      ];
    }
    const isShorthand =
      parent.kind === SyntaxKind.BindingElement &&
      parent.parent.kind === SyntaxKind.ObjectBindingPattern &&
      !parent.propertyName &&
      !parent.dotDotDotToken;
    if (!isShorthand) return undefined;
    return [
      ...(await this.#declarations.memberAt(parent.parent, name)),
      ...(await this.#prototypes.membersAt(word, name)),
    ];
  }

  /** The members of that name in what a class or an interface extends and implements. */
  async inherited(owner: Named, name: string, isStatic: boolean): Promise<DeclarationId[]> {
    const clauses = [...(owner.heritageClauses ?? [])].filter(
      ({ token }) => !isStatic || token === SyntaxKind.ExtendsKeyword,
    );
    const parents = clauses
      .flatMap(({ types }): Node[] => [...types])
      .map((type) => (isStatic ? (type as Node & { expression: Node }).expression : type));
    return (await Promise.all(parents.map((parent) => this.#declarations.memberAt(parent, name)))).flat();
  }

  /** The members that a word has to agree with, though the compiler gives it another symbol or none. */
  async #tiedTo(word: Node, name: string): Promise<DeclarationId[]> {
    if (word.kind === SyntaxKind.PrivateIdentifier) return [];
    const isComputed = word.parent.kind === SyntaxKind.ComputedPropertyName && word.kind !== SyntaxKind.Identifier;
    const written = isComputed ? word.parent : word;
    const parent: Named = written.parent;
    const holder = parent.parent;
    if (parent.propertyName === written && parent.kind === SyntaxKind.BindingElement)
      return this.#declarations.memberAt(holder, name);
    if (parent.name !== written) {
      return word.kind === SyntaxKind.Identifier
        ? []
        : this.#declarations.memberIn(await keyOwnersOf(this.#checker, word), name);
    }
    if (holder.kind === SyntaxKind.ObjectLiteralExpression && isAssigned(holder)) {
      const type = await this.#checker.getTypeOfAssignmentPattern(holder as ObjectLiteralExpression);
      return type ? this.#declarations.memberOf(await this.#declarations.partsOf(type), name) : [];
    }
    if (holder.kind === SyntaxKind.ObjectLiteralExpression || holder.kind === SyntaxKind.JsxAttributes)
      return this.#tiesOfKey(parent, name);
    if (parent.kind === SyntaxKind.PropertyAccessExpression) {
      const owner = classAssignedIn(parent as PropertyAccessExpression);
      return owner ? this.inherited(owner, name, false) : [];
    }
    const modifiers = parent.getModifiers() ?? [];
    if (parent.kind === SyntaxKind.Parameter && modifiers.length > 0) return this.inherited(holder.parent, name, false);
    const isMember = ownerKinds.has(holder.kind) && parent.kind !== SyntaxKind.TypeParameter;
    const isStatic = modifiers.some(({ kind }) => kind === SyntaxKind.StaticKeyword);
    return isMember ? this.inherited(holder, name, isStatic) : [];
  }

  /** What is expected of a literal decides. Failing that, its key may override a member that it spreads. */
  async #tiesOfKey(property: Node, name: string): Promise<DeclarationId[]> {
    const literal = property.parent as ObjectLiteralExpression;
    const expected = (await Promise.all([this.#expectedOf(literal, name), this.#boundOf(literal, name)])).flat();
    const own = `${offsetOf(property)}:${this.#view.sourceAt(property.getSourceFile().fileName)}`;
    if (expected.some((id) => id !== own) || literal.kind !== SyntaxKind.ObjectLiteralExpression) return expected;
    const spreads = [...literal.properties].flatMap((other) =>
      other.kind === SyntaxKind.SpreadAssignment ? [this.#declarations.memberAt(other.expression, name)] : [],
    );
    const later = Promise.all([
      expectedAfterCalls(this.#checker, literal),
      assertedTypes(this.#checker, literal, [...literal.properties]),
    ]).then((types) => this.#declarations.memberIn(types.flat(), name));
    return [...expected, ...(await Promise.all([later, ...spreads])).flat()];
  }

  async #expectedOf(literal: Node, name: string): Promise<DeclarationId[]> {
    const expected = await this.#checker.getContextualType(literal as Expression);
    const parts = expected ? await this.#declarations.partsOf(expected) : [];
    if (parts.length < 2) return this.#declarations.memberOf(parts, name);
    // A literal that fits one side of a union must not tie that side to the others.
    const actual = await this.#checker.getTypeAtLocation(literal);
    const fits = await Promise.all(parts.map((part) => this.#checker.isTypeAssignableTo(actual, part)));
    return this.#declarations.memberOf(fits.includes(true) ? parts.filter((_, index) => fits[index]) : parts, name);
  }

  /** Of the argument of `f<T extends A>(a: T)`, only its own type is expected, though `f` reads it as an `A`. */
  async #boundOf(literal: Node, name: string): Promise<DeclarationId[]> {
    const call = literal.parent as CallExpression;
    const isJsx = literal.kind === SyntaxKind.JsxAttributes;
    if (!isJsx && call.kind !== SyntaxKind.CallExpression && call.kind !== SyntaxKind.NewExpression) return [];
    const declaration = (await this.#checker.getResolvedSignature(call)).declaration;
    const generic = (await declaration?.resolve(this.#view.project)) as FunctionDeclaration | undefined;
    const parameter = generic?.parameters?.filter((one) => one.name.getText() !== "this")[
      isJsx ? 0 : call.arguments.indexOf(literal as Expression)
    ];
    const declared = parameter ? await this.#checker.getTypeAtLocation(parameter) : undefined;
    const variables = (await armsOf(declared)).filter((part) => part.isTypeParameter());
    return this.#declarations.memberIn(variables, name);
  }
}
