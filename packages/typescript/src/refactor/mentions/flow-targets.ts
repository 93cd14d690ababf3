import { type Expression, isFunctionLikeDeclaration, type Node, SyntaxKind } from "typescript/ast";
import type { Checker, Signature, Type } from "typescript/async";
import { memo } from "../../resolve/memo.ts";
import { typeParametersOf } from "../../resolve/types.ts";
import { closest } from "../../syntax/fixes/node-at.ts";
import type { FlowSite } from "./flow-sites.ts";

/** A call, a JSX element or a type with arguments. */
export interface Instantiation extends Node {
  readonly expression?: Node;
  readonly typeName?: Node;
  readonly arguments?: readonly Node[];
  readonly typeArguments?: readonly Node[];
}

export type Bound = readonly [argument: Type | undefined, bound: Type | undefined];

/** What a callee's type tells of all its calls. */
export interface Callee {
  /** Set if there is one signature, and it is not generic. */
  readonly only: Signature | undefined;
  readonly hasBounds: boolean;
  /** The declared types of `this`. */
  readonly receivers: readonly Type[];
}

const callKinds = new Set([
  SyntaxKind.CallExpression,
  SyntaxKind.NewExpression,
  SyntaxKind.JsxOpeningElement,
  SyntaxKind.JsxSelfClosingElement,
]);

/** Tells the types that values flow into, in one program. Each question is a round trip, so answers are shared. */
export class FlowTargets {
  readonly #checker: Checker;
  readonly #callees = new Map<number, Promise<Callee>>();
  readonly #parameters = new Map<string, Promise<Type>>();
  readonly #results = new Map<Node, Promise<Type | undefined>>();
  readonly #awaited = new Map<number, Promise<Type | undefined>>();

  constructor(checker: Checker) {
    this.#checker = checker;
  }

  /** An inferred union drops each arm that fits another, so a value also flows into the type of what holds it. */
  async of({ value, into, holder }: FlowSite, callee: Callee | undefined): Promise<(Type | undefined)[]> {
    switch (into) {
      case "context":
        return [await this.#checker.getContextualType(value as Expression)];
      case "argument":
        return this.#parametersFor(holder, value, callee?.only);
      case "list":
        return [await (await this.#checker.getTypeAtLocation(holder)).getNumberIndexType()];
      case "result": {
        const owner = closest(holder, isFunctionLikeDeclaration);
        return [owner && (await memo(this.#results, owner, () => this.#resultOf(owner)))];
      }
      default:
        return [await this.#checker.getTypeAtLocation(holder)];
    }
  }

  awaited(type: Type): Promise<Type | undefined> {
    return memo(this.#awaited, type.id, () => this.#checker.getAwaitedType(type));
  }

  callee(type: Type): Promise<Callee> {
    return memo(this.#callees, type.id, async () => {
      const callable = type.isUnionType() ? await type.getNonNullableType() : type;
      const signatures = (await Promise.all([callable.getCallSignatures(), callable.getConstructSignatures()])).flat();
      // Each instance of a generic type has its own overloads. Asking a call for the one that it takes is far cheaper.
      if (signatures.length > 1)
        return { only: undefined, hasBounds: true, receivers: await this.#receiversOf(signatures) };
      const variables = (await signatures[0]?.getTypeParameters()) ?? [];
      const bounds = await Promise.all(variables.map((variable) => variable.getConstraint()));
      return {
        receivers: await this.#receiversOf(signatures),
        only: variables.length === 0 ? signatures[0] : undefined,
        hasBounds: bounds.some(Boolean),
      };
    });
  }

  /** Each type argument, written or inferred, with what its parameter extends. */
  async boundsOf(node: Instantiation): Promise<Bound[]> {
    const [variables = [], values] = await (callKinds.has(node.kind) ? this.#ofCall(node) : this.#ofType(node));
    const bounds = variables.map((variable) => (variable.isTypeParameter() ? variable.getConstraint() : undefined));
    return (await Promise.all(bounds)).map((bound, index) => [values[index], bound]);
  }

  async #receiversOf(signatures: readonly Signature[]): Promise<readonly Type[]> {
    const own = (await Promise.all(signatures.map((one) => one.getThisParameter()))).filter((one) => one !== undefined);
    return own.length > 0 ? this.#checker.getTypeOfSymbol(own) : [];
  }

  async #ofCall(call: Node): Promise<[variables: readonly Type[] | undefined, values: readonly Type[]]> {
    const resolved = await this.#checker.getResolvedSignature(call);
    const variables = await (await resolved.getTarget())?.getTypeParameters();
    return [variables, variables?.length ? await this.#checker.getTypeArgumentsForResolvedSignature(resolved) : []];
  }

  async #ofType(node: Instantiation): Promise<[variables: readonly Type[] | undefined, values: readonly Type[]]> {
    const name = node.typeName ?? node.expression;
    return Promise.all([
      name && typeParametersOf(this.#checker, name),
      this.#checker.getTypeAtLocation([...(node.typeArguments ?? [])]),
    ]);
  }

  async #parametersFor(call: Instantiation, value: Node, only: Signature | undefined): Promise<(Type | undefined)[]> {
    const isSpread = value.kind === SyntaxKind.SpreadElement;
    if (!only && !isSpread) return [await this.#checker.getContextualType(value as Expression)];
    const signature = only ?? (await this.#checker.getResolvedSignature(call));
    const first = call.arguments?.indexOf(value) ?? 0;
    const length = isSpread ? Math.max(1, (await signature.getParameters()).length - first) : 1;
    const parameterAt = (position: number): Promise<Type> =>
      memo(this.#parameters, `${signature.id} ${position}`, () => this.#checker.getParameterType(signature, position));
    return Promise.all(Array.from({ length }, (_, index) => parameterAt(first + index)));
  }

  async #resultOf(owner: Node): Promise<Type | undefined> {
    return this.awaited(await (await this.#checker.getSignatureFromDeclaration(owner)).getReturnType());
  }
}
