import * as ng from "@angular/compiler";
import { memo } from "../../resolve/memo.ts";
import type { Directive, Port } from "../scope/directives.ts";
import { addLink, addSite, addUnknown, type Context, claimOf, withVariables } from "./context.ts";
import { type Element, type Match, matchElement } from "./match-element.ts";
import { typeArguments, typeNameOf } from "./type-names.ts";
import { write, writeBinding } from "./write-expression.ts";

export interface WrittenElement extends Match {
  /** The variable that holds one of its directives. It is declared when it is first asked for. */
  instanceOf(directive: Directive): string;
}

/** Writes an element's bindings, handlers and references, without its children. */
export function writeElement(context: Context, element: Element): WrittenElement {
  const match = matchElement(context, element);
  const instances = new Map<Directive, string>();
  const written: WrittenElement = {
    ...match,
    instanceOf: (directive) => memo(instances, directive, () => writeInstance(context, directive, match)),
  };
  for (const [attribute, claims] of match.claims) {
    if (attribute instanceof ng.TmplAstBoundAttribute) {
      // What is expected of a value tells whose members the keys of an object literal are.
      const claim = claims.find(({ directive, port }) => directive.isOwn && !port.isTransformed);
      const name = claim && typeNameOf(claim.directive.node, context.block.tree);
      const type = name && typeOfInput(name + typeArguments(claim.directive.node, () => "any"), claim.port);
      writeBinding(context, `__ngTake<${type ?? "any"}>(`, ...valueOfInput(attribute), ");\n");
    } else if (attribute instanceof ng.TmplAstBoundEvent && attribute.type !== ng.ParsedEventType.TwoWay) {
      const [claim] = claims;
      const output = claim && `${written.instanceOf(claim.directive)}[${JSON.stringify(claim.port.property)}]`;
      writeHandler(context, attribute.handler, output ? `__ngEmitted(${output})` : domEvent(attribute.name));
    }
  }
  for (const reference of element.references) writeReference(context, reference, written);
  return written;
}

/** It returns, so that what it assigns narrows nothing after it. In a function, it would lose the guards around it. */
export function writeHandler(context: Context, handler: ng.AST, event: string): void {
  const inner = withVariables(context, ["$event"]);
  writeBinding(inner, `if (__ngAny) { const ${inner.variables.get("$event")} = ${event}; (`, handler, "); return; }\n");
}

export function domEvent(name: string): string {
  return looseDomValue("HTMLElementEventMap", name.replace(/\..*/, ""));
}

/** Its known members are then nobody's in the repository, and an unknown one is no error. */
function looseDomValue(table: string, key: string): string {
  return `(null! as ${table}[${JSON.stringify(key)}] & Record<string, any>)`;
}

function writeReference(context: Context, reference: ng.TmplAstReference, element: WrittenElement): void {
  const { name, value, valueSpan } = reference;
  const directive = element.directives.find(({ kind, exportAs }) =>
    value ? exportAs.includes(value) : kind === "Component",
  );
  if (value) {
    const offset = (valueSpan ?? reference.sourceSpan).start.offset;
    const claimedBy = claimOf(directive ? [directive] : []);
    addSite(context, offset, { name: value, key: `exportAs ${value}`, what: "a directive's name", claimedBy });
    if (directive?.isOwn)
      addLink(context, offset, { name: value, kind: "read", declaration: directive.node, isSpelt: false });
    if (!directive && context.scope?.isComplete && element.directives.every(({ isComplete }) => isComplete))
      addUnknown(context, offset, `No directive of <${element.tag}> is exported as "${value}".`);
  }
  const plain = value ? "__ngAny" : looseDomValue("HTMLElementTagNameMap", element.tag);
  const target = directive ? element.instanceOf(directive) : plain;
  write(context, `const ${context.variables.get(name)} = ${target};\n`);
}

/** The type arguments of a generic directive are inferred from its inputs, as Angular infers them. */
function writeInstance(context: Context, directive: Directive, { claims }: Match): string {
  const { block } = context;
  const variable = block.variable();
  const name = typeNameOf(directive.node, block.tree);
  const type = name + typeArguments(directive.node, (_, index) => `T${index}`);
  if (!name || type === name) {
    block.write(`const ${variable} = null! as ${name ?? "any"};\n`);
    return variable;
  }
  const given = [...claims].flatMap(([attribute, own]) => {
    const port = own.find((claim) => claim.directive === directive)?.port;
    return port && attribute instanceof ng.TmplAstBoundAttribute ? { port, value: valueOfInput(attribute) } : [];
  });
  const parameters = given.map(({ port }, index) => `p${index}: ${typeOfInput(type, port)} | null | undefined`);
  const signature = `${typeArguments(directive.node, (_, index) => `T${index} = any`)}(${parameters}) => ${type}`;
  const values = given.flatMap(({ value }) => [...value, ", "]);
  write({ ...context, isRepeat: true }, `const ${variable} = (null! as ${signature})(`, ...values, ");\n");
  return variable;
}

/** A two-way binding may be given a signal in place of its value. */
function valueOfInput({ type, value }: ng.TmplAstBoundAttribute): (string | ng.AST)[] {
  return type === ng.BindingType.TwoWay ? ["__ngUnwrap(", value, ")"] : [value];
}

function typeOfInput(type: string, { property, isSignal }: Port): string {
  const member = `${type}[${JSON.stringify(property)}]`;
  return isSignal ? `ReturnType<${member}>` : member;
}
