// TypeScript 7 gives `any` for all that a constructor function makes, so its members are traced here.
import { SyntaxKind } from "typescript/ast";
import { type Checker, SymbolFlags, type Type } from "typescript/async";
import { writtenStart } from "../../components/mapping.ts";
import { memo } from "../../resolve/memo.ts";
import type { ProgramView } from "../../resolve/program-view.ts";
import { closest } from "../../syntax/fixes/node-at.ts";
import {
  assignedValue,
  hasFunctionBody,
  isAssignment,
  isJavaScript,
  type Parts,
  subtree,
  unwrap,
  wrapped,
} from "../../syntax/nodes.ts";
import type { DeclarationId, Declarations } from "./declarations.ts";
import {
  inheritanceIn,
  isConstructor,
  isDeclaring,
  memberGiven,
  objectOf,
  prototypeGiven,
} from "./prototype-syntax.ts";
import { receiverOf } from "./word-syntax.ts";

/** A value can lead back to itself. */
const mostSteps = 12;

export class Prototypes {
  readonly #view: ProgramView;
  readonly #checker: Checker;
  readonly #declarations: Declarations;
  readonly #members = new Map<string, Promise<DeclarationId[]>>();

  constructor(view: ProgramView, declarations: Declarations) {
    this.#view = view;
    this.#checker = view.project.checker;
    this.#declarations = declarations;
  }

  /** For `a.name`, a key of a prototype's literal or of a pattern: the members of the constructor and of its bases. */
  async membersAt(word: Parts, name: string): Promise<DeclarationId[]> {
    const object = isJavaScript(word) ? objectOf(word) : undefined;
    const owner = object && (await this.#ownerOf(object, 0));
    if (!owner) return [];
    const key = `${owner.pos} ${owner.getSourceFile().fileName} ${name}`;
    const members = await memo(this.#members, key, () => this.#membersOf(owner, name, 0));
    return isDeclaring(word) ? [...members, ...this.#idOf(word)] : members;
  }

  async #membersOf(owner: Parts, name: string, steps: number): Promise<DeclarationId[]> {
    const ids = (await this.#declaring(owner, name, 0)).flatMap((word) => this.#idOf(word));
    for (const [heir, base] of steps < mostSteps ? [...subtree(owner.getSourceFile())].flatMap(inheritanceIn) : []) {
      if ((await this.#functionOf(heir)) !== owner) continue;
      const above = await this.#functionOf(base);
      const instance = above
        ? undefined
        : (await (await this.#checker.getTypeAtLocation(base)).getConstructSignatures())[0];
      if (above) ids.push(...(await this.#membersOf(above, name, steps + 1)));
      if (instance) ids.push(...(await this.#declarations.memberIn([await instance.getReturnType()], name)));
    }
    return ids;
  }

  /** The words in a constructor's file that give it a member. */
  async #declaring(owner: Parts, name: string, steps: number): Promise<Parts[]> {
    const words = [...subtree(owner.getSourceFile())].filter(
      (word) => word.text === name && word.parent && isDeclaring(word),
    );
    const owners = await Promise.all(words.map((word) => this.#ownerOf(objectOf(word), steps + 1)));
    return words.filter((_, at) => owners[at] === owner);
  }

  /** The constructor whose instance or prototype a value is. */
  async #ownerOf(expression: Parts | undefined, steps: number): Promise<Parts | undefined> {
    const value = unwrap(expression);
    if (!value || steps > mostSteps) return undefined;
    const next = (other: Parts | undefined): Promise<Parts | undefined> => this.#ownerOf(other, steps + 1);
    if (value.kind === SyntaxKind.NewExpression || value.name?.text === "prototype")
      return this.#functionOf(value.expression);
    if (isAssignment(value)) return next((value.left as Parts).name?.text === "prototype" ? value.left : value.right);
    switch (value.kind) {
      case SyntaxKind.ThisKeyword: {
        const code = closest(value, (node) => hasFunctionBody(node) && node.kind !== SyntaxKind.ArrowFunction);
        const member = code?.kind === SyntaxKind.FunctionExpression ? memberGiven(wrapped(code).parent) : code?.name;
        const object = member && objectOf(member);
        return (object && (await next(object))) ?? (code && isConstructor(code) ? code : undefined);
      }
      case SyntaxKind.ObjectLiteralExpression:
        return next(prototypeGiven(wrapped(value)));
      case SyntaxKind.CallExpression: {
        const callee = await this.#functionOf(value.expression);
        const returned =
          callee &&
          [...subtree(callee)].find(
            (node) => node.kind === SyntaxKind.ReturnStatement && closest(node, hasFunctionBody) === callee,
          );
        return next(returned?.expression);
      }
      case SyntaxKind.Identifier:
      case SyntaxKind.PropertyAccessExpression:
        return this.#ownerOfNamed(value, steps);
      default:
        return undefined;
    }
  }

  async #ownerOfNamed(value: Parts, steps: number): Promise<Parts | undefined> {
    const found = await this.#checker.getSymbolAtLocation(value);
    const symbol = found && found.flags & SymbolFlags.Alias ? await this.#checker.getAliasedSymbol(found) : found;
    const declaration: Parts | undefined = await symbol?.valueDeclaration?.resolve(this.#view.project);
    if (declaration) {
      // A doc comment names the constructor as a type.
      const typeName = (declaration.type as { typeName?: Parts } | undefined)?.typeName?.text;
      const named =
        typeName && (await this.#checker.resolveName(typeName, SymbolFlags.Value | SymbolFlags.Alias, declaration));
      if (named) return this.#functionBehind(await this.#checker.getTypeOfSymbol(named));
      return this.#ownerOf(
        assignedValue(declaration.kind === SyntaxKind.PropertyAccessExpression ? declaration.parent : declaration),
        steps + 1,
      );
    }
    const holder = await this.#ownerOf(value.expression, steps + 1);
    for (const word of holder ? await this.#declaring(holder, value.name?.text ?? "", steps + mostSteps / 2) : []) {
      const owner = await this.#ownerOf(assignedValue(receiverOf(word) ? word.parent.parent : word.parent), steps + 1);
      if (owner) return owner;
    }
    return undefined;
  }

  async #functionOf(expression: Parts | undefined): Promise<Parts | undefined> {
    return expression && this.#functionBehind(await this.#checker.getTypeAtLocation(expression));
  }

  async #functionBehind(type: Type): Promise<Parts | undefined> {
    const [signature] = await type.getCallSignatures();
    const isOwn = signature?.declaration && this.#view.sourceAt(signature.declaration.path) !== undefined;
    const node = isOwn ? await signature.declaration?.resolve(this.#view.project) : undefined;
    return node && isJavaScript(node) ? node : undefined;
  }

  #idOf(word: Parts): DeclarationId[] {
    const [start, file] = [writtenStart(word), this.#view.sourceAt(word.getSourceFile().fileName)];
    return start === undefined || file === undefined ? [] : [`${start}:${file}`];
  }
}
