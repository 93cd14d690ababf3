import * as ng from "@angular/compiler";
import type { Directive, Port } from "../scope/directives.ts";
import { addLink, addSite, addUnknown, type Context, claimOf } from "./context.ts";

export type Element = ng.TmplAstElement | ng.TmplAstTemplate;
export type Attribute = ng.TmplAstTextAttribute | ng.TmplAstBoundAttribute | ng.TmplAstBoundEvent;

/** An element's directives, and the ports that its attributes are given to. */
export interface Match {
  readonly tag: string;
  readonly directives: readonly Directive[];
  readonly claims: ReadonlyMap<Attribute, readonly Claim[]>;
}

export interface Claim {
  readonly directive: Directive;
  readonly port: Port;
}

let registry: ng.DomElementSchemaRegistry | undefined;

/** Notes what an element's tag and attributes mean, and which of them mean nothing. */
export function matchElement(context: Context, element: Element): Match {
  const tag = element instanceof ng.TmplAstElement ? element.name : "ng-template";
  const attributes = attributesOf(element);
  const selected: [ng.CssSelector, Directive][] = [];
  context.scope?.selectors.match(ng.createCssSelectorFromNode(element), (...found) => selected.push(found));
  const directives = selected.flatMap(([, directive]) => [directive, ...directive.hosted]);
  const claims = new Map(attributes.map((attribute) => [attribute, claimsOn(attribute, directives)]));
  const match = { tag, directives, claims };
  noteSelectors(context, element, match, selected);
  for (const attribute of attributes) notePorts(context, attribute, match);
  if (context.scope?.isComplete && element instanceof ng.TmplAstElement) noteUnknown(context, element, match);
  return match;
}

/** The template that `*name` implies holds copies of its element's attributes, which are not its own. */
function attributesOf(element: Element): Attribute[] {
  const isImplied = element instanceof ng.TmplAstTemplate && !/(?:^|:)ng-template$/.test(element.tagName ?? "");
  return isImplied ? element.templateAttrs : [...element.attributes, ...element.inputs, ...element.outputs];
}

function claimsOn(attribute: Attribute, directives: readonly Directive[]): Claim[] {
  const role = roleOf(attribute);
  return directives.flatMap((directive) =>
    directive.ports.flatMap((port) => (port.role === role && port.name === attribute.name ? { directive, port } : [])),
  );
}

/** Nothing for `[attr.a]`, `[class.a]`, `(window:a)` and the like, which no directive takes. */
function roleOf(attribute: Attribute): Port["role"] | undefined {
  if (attribute instanceof ng.TmplAstBoundEvent) return attribute.target || attribute.phase ? undefined : "output";
  const type = attribute instanceof ng.TmplAstBoundAttribute ? attribute.type : ng.BindingType.Property;
  return type === ng.BindingType.Property || type === ng.BindingType.TwoWay ? "input" : undefined;
}

function noteSelectors(
  context: Context,
  element: Element,
  { tag, claims }: Match,
  selected: readonly [ng.CssSelector, Directive][],
): void {
  const tagStart = element.startSourceSpan.start.offset + 1;
  const attributes = [...claims.keys()].filter(roleOf);
  const names = ({ attrs }: ng.CssSelector, name: string): boolean =>
    attrs.some((one, at) => one === name && at % 2 === 0);
  for (const [selector, { node, isOwn }] of selected) {
    const attribute = attributes.find(({ name }) => names(selector, name));
    const [offset, name] = attribute ? [startOf(attribute), attribute.name] : [tagStart, tag];
    if (isOwn) addLink(context, offset, { name, kind: "jsx", declaration: node, isSpelt: false });
  }
  const note = (offset: number, name: string, test: (selector: ng.CssSelector) => boolean): void => {
    const claimedBy = claimOf(selected.flatMap(([selector, directive]) => (test(selector) ? directive : [])));
    addSite(context, offset, { name, key: `selector ${tag} ${name}`, what: "a selector", claimedBy });
  };
  note(tagStart, tag, ({ element, attrs, classNames }) => element === tag && attrs.length + classNames.length === 0);
  for (const attribute of attributes) {
    note(startOf(attribute), attribute.name, (selector) => names(selector, attribute.name));
    if (attribute.name !== "class" || !(attribute instanceof ng.TmplAstTextAttribute)) continue;
    for (const name of attribute.value.split(/\s+/))
      note(startOf(attribute), `.${name}`, ({ classNames }) => classNames.includes(name.toLowerCase()));
  }
}

function notePorts(context: Context, attribute: Attribute, { tag, directives, claims }: Match): void {
  const role = roleOf(attribute);
  if (!role) return;
  const offset = startOf(attribute);
  const own = claims.get(attribute) ?? [];
  // Taking a directive off an element is no loss, so the key holds the element's directives.
  const key = [role, tag, attribute.name, ...directives.flatMap(({ isOwn, name }) => (isOwn ? name : []))].join(" ");
  const claimedBy = claimOf(own.map(({ directive }) => directive));
  addSite(context, offset, { name: attribute.name, key, what: `an ${role}`, claimedBy });
  const written = context.source.text.slice(offset, attribute.keySpan?.end.offset);
  for (const { port, directive } of own) {
    // The output of `[(a)]` is `aChange`. That is spelt only if it belongs to a `model()` named `a`.
    const stem = port.name.slice(0, port.name.length - (port.suffix?.length ?? 0));
    const isWritten = written === port.name || written === stem;
    if (written === stem && port.suffix) continue;
    addLink(context, offset, {
      name: port.isAliased ? port.name : port.property,
      kind: role === "input" ? "write" : "read",
      declaration: port.member ?? directive.node,
      isSpelt: !port.isAliased && port.member !== undefined,
      pinned: isWritten ? undefined : `the template writes it as "${written}"`,
    });
  }
}

function noteUnknown(context: Context, element: ng.TmplAstElement, { tag, directives, claims }: Match): void {
  if (context.scope?.hasSchemas || directives.some(({ isComplete }) => !isComplete)) return;
  registry ??= new ng.DomElementSchemaRegistry();
  const domTag = tag.replace(/^:xhtml:/, "");
  if (directives.length === 0 && /^\w+-/.test(tag) && !registry.hasElement(tag, [])) {
    addUnknown(context, element.startSourceSpan.start.offset + 1, `No <${tag}> is in the scope of this template.`);
    return;
  }
  const isFree = (attribute: Attribute): boolean =>
    roleOf(attribute) !== undefined && claims.get(attribute)?.length === 0 && /^\w+$/.test(attribute.name);
  for (const input of element.inputs.filter(isFree)) {
    if (
      !/^(?:class|style)$/.test(input.name) &&
      !registry.hasProperty(domTag, registry.getMappedPropName(input.name), [])
    )
      addUnknown(context, startOf(input), `<${tag}> has no input or property "${input.name}".`);
  }
  if (!directives.some(({ isOwn, kind }) => isOwn && kind === "Component")) return;
  for (const output of element.outputs.filter(isFree)) {
    // Any event can bubble up from within, so Angular objects only to a two-way binding.
    const isCertain = output.type === ng.ParsedEventType.TwoWay;
    if (isCertain || (output.type === ng.ParsedEventType.Regular && !registry.isKnownEventOfAnyElement(output.name)))
      addUnknown(
        context,
        startOf(output),
        `<${tag}> has no output "${output.name}".`,
        isCertain ? "unknown-name" : "unknown-event",
      );
  }
}

export function startOf({ keySpan, sourceSpan }: Attribute): number {
  return (keySpan ?? sourceSpan).start.offset;
}
