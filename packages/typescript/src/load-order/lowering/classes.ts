import {
  type ClassDeclaration,
  type ClassStaticBlockDeclaration,
  type FunctionDeclaration,
  type Node,
  SyntaxKind,
} from "typescript/ast";
import { hasFunctionBody, hasModifier, type Parts } from "../../syntax/nodes.ts";
import { type Code, call, declare, define, during, given, list, member, name, nothing, sequence } from "./code.ts";
import { decoration } from "./decorators.ts";
import { args, definitionOf, lowerFunction, madeFunction } from "./functions.ts";
import type { Lowering } from "./lowering.ts";
import { keyOf } from "./patterns.ts";

const [self, base, own] = [name("this"), name("%base"), name("%class")];
const prototype = member(own, "prototype");

/** What `super(...)` does: the base's constructor, then this class's fields. */
export function superCall(values: Code, at: number): Code {
  return sequence([call(base, values, at, self), call(name("%fields"), list([]), -1, self)]);
}

/** A class as a function with a prototype. Inside it, its name has a value before the `declared` one outside does. */
export function lowerClass(lowering: Lowering, node: Node, declared?: string): Code {
  const { heritageClauses, members: all, name: id } = node as ClassDeclaration;
  const heritage = [...(heritageClauses ?? [])].find(({ token }) => token === SyntaxKind.ExtendsKeyword);
  const parent = (heritage?.types[0] as Parts | undefined)?.expression;
  const members = ([...all] as Parts[]).filter((part) => !hasModifier(part, SyntaxKind.DeclareKeyword));
  const isStatic = (part: Parts): boolean => hasModifier(part, SyntaxKind.StaticKeyword);
  const isField = ({ kind }: Parts): boolean => kind === SyntaxKind.PropertyDeclaration;
  const keyAt = (position: number): Code => name(`%key${position}`);
  const field = (part: Parts, position: number): Code =>
    part.initializer || isStatic(part)
      ? define("value", self, keyAt(position), lowering.expression(part.initializer))
      : nothing;
  const onInstance = (code: Code): Code => given("%super", member(base, "prototype"), code);
  const onClass = (code: Code): Code => given("%super", base, given("this", own, code));

  const written = members.find(({ kind, body }) => kind === SyntaxKind.Constructor && body);
  const setFields = call(name("%fields"), list([]), -1, self);
  const construct = written
    ? lowerFunction(lowering, written, () => [...parameterProperties(lowering, written), parent ? nothing : setFields])
    : madeFunction(() => (parent ? superCall(args, -1) : setFields));
  const fields = madeFunction(() =>
    sequence(members.flatMap((part, position) => (isField(part) && !isStatic(part) ? field(part, position) : []))),
  );
  const methods = members.map((part, position) => {
    if (!hasFunctionBody(part) || !part.body || part === written) return nothing;
    const method = lowerFunction(lowering, part);
    return isStatic(part)
      ? onClass(define(definitionOf(part), own, keyAt(position), method))
      : onInstance(define(definitionOf(part), prototype, keyAt(position), method));
  });
  const statics = members.map((part, position) => {
    if (part.kind === SyntaxKind.ClassStaticBlockDeclaration)
      return lowering.block((part as Node as ClassStaticBlockDeclaration).body.statements, {
        names: [],
        code: nothing,
      });
    return isField(part) && isStatic(part) ? field(part, position) : nothing;
  });
  const { legacyDecorators, lateStatics } = lowering.options;
  const decorate = decoration(lowering, node, own);
  const publish: Code = declared ? { kind: "declare", name: declared, value: own, outer: id !== undefined } : nothing;
  return sequence(
    [
      declare("%base", parent ? during("extends", lowering.expression(parent)) : nothing),
      ...members.map((part, position) => declare(`%key${position}`, keyOf(lowering, part.name))),
      declare("%fields", onInstance(fields)),
      declare("%class", onInstance(construct)),
      ...(parent ? [define("parent", own, nothing, base)] : []),
      ...(parent ? [define("parent", prototype, nothing, member(base, "prototype"))] : []),
      ...methods,
      ...(id ? [declare(id.text, own)] : []),
      legacyDecorators ? nothing : decorate,
      lateStatics ? publish : nothing,
      during("static", onClass(sequence(statics))),
      lateStatics ? nothing : publish,
      legacyDecorators ? decorate : nothing,
      own,
    ],
    ["%base", "%class", "%fields", ...members.map((_, position) => `%key${position}`), ...(id ? [id.text] : [])],
  );
}

function parameterProperties(lowering: Lowering, node: Node): Code[] {
  return ([...(node as FunctionDeclaration).parameters] as Parts[])
    .filter(({ modifiers }) => modifiers?.some(({ kind }) => kind !== SyntaxKind.Decorator))
    .map((parameter) => define("value", self, keyOf(lowering, parameter.name), name(parameter.name?.text ?? "")));
}
