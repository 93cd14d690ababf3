// Where a component's scripts declare its props, events, slots and options.
import { SyntaxKind } from "typescript/ast";
import { dottedName, type Parts, unwrap } from "../syntax/nodes.ts";
import type { SymbolDraft } from "../syntax/walk/symbol-table.ts";

export function memberHolders(statements: readonly Parts[]): Declared[] {
  const variables = statements.flatMap(declaratorsOf);
  const calls = [...statements.map(({ expression }) => expression), ...variables.map(({ initializer }) => initializer)];
  const options = statements.find(({ kind }) => kind === SyntaxKind.ExportAssignment);
  return [...calls.flatMap(macroDeclares), ...variables.flatMap(typedProps), ...optionsDeclare(options)];
}

export type Role = SymbolDraft["role"];

/** A literal or a type whose members belong to the component. */
type Declared = readonly [holder: Holder, role: Role];

const roles: Readonly<Record<string, Role>> = {
  defineProps: "prop",
  defineModel: "prop",
  props: "prop",
  defineEmits: "event",
  createEventDispatcher: "event",
  emits: "event",
  defineSlots: "slot",
};

interface Holder extends Parts {
  readonly typeName?: Parts;
  readonly arguments?: readonly Parts[];
  readonly typeArguments?: readonly Parts[];
  readonly properties?: readonly Parts[];
  readonly elements?: readonly Parts[];
  readonly parameters?: readonly Parts[];
  readonly literal?: Parts;
  readonly members?: readonly Parts[];
  readonly types?: readonly Parts[];
  readonly statements?: readonly Parts[];
  readonly declarationList?: { readonly declarations: readonly Parts[] };
}

function declaratorsOf({ declarationList }: Holder): Parts[] {
  return [...(declarationList?.declarations ?? [])];
}

export function calleeOf(value: Parts | undefined): string | undefined {
  const call = unwrap(value);
  return call?.kind === SyntaxKind.CallExpression && call.expression ? dottedName(call.expression) : undefined;
}

export function givesProps(value: Parts | undefined): boolean {
  const inner = unwrap(value);
  return /^(?:defineProps|withDefaults|\$props|Astro\.props)$/.test(
    calleeOf(value) ?? (inner && dottedName(inner)) ?? "",
  );
}

/** What `defineProps` and its kin declare. */
function macroDeclares(value: Parts | undefined): Declared[] {
  const call: Holder | undefined = unwrap(value);
  const [first] = call?.arguments ?? [];
  const callee = calleeOf(value) ?? "";
  if (callee === "withDefaults") return macroDeclares(first);
  const holder = callee === "defineModel" ? first : (call?.typeArguments?.[0] ?? first);
  const isOptions = callee === "defineModel" && holder?.kind !== SyntaxKind.StringLiteral;
  return holder && /^(?:define|create)/.test(callee) && roles[callee] && !isOptions ? [[holder, roles[callee]]] : [];
}

function typedProps({ type, initializer }: Parts): Declared[] {
  const holder = type ?? initializer?.type;
  return holder && givesProps(initializer) ? [[holder, "prop"]] : [];
}

/** The entries of a Vue component's `watch` option, which use the names that they seem to declare. */
export function watchersIn(statement: Parts | undefined): Parts[] {
  return membersOf(optionsIn(statement).find(({ name }) => name?.text === "watch")?.initializer);
}

function optionsIn(statement: Parts | undefined): Parts[] {
  const value: Holder | undefined = unwrap(statement?.expression);
  return membersOf(value?.arguments?.[0] ?? value);
}

/** What the options of a Vue component give its instances. */
function optionsDeclare(statement: Parts | undefined): Declared[] {
  return optionsIn(statement).flatMap(({ name, initializer, body }): Declared[] => {
    const option = name?.text ?? "";
    if (/^(?:props|emits|computed|methods|filters|inject)$/.test(option))
      return initializer ? [[initializer, roles[option]]] : [];
    const code: Holder | undefined = option === "data" ? (body ?? initializer?.body) : undefined;
    const returned = code?.statements && [...code.statements].find(({ kind }) => kind === SyntaxKind.ReturnStatement);
    const data = returned ? returned.expression : code;
    return data ? [[data, undefined]] : [];
  });
}

/** Of an object literal, a type literal or a list of names. A shorthand only passes on another name. */
export function membersOf(literal: Parts | undefined): Parts[] {
  const { properties, members, types, elements }: Partial<Holder> = unwrap(literal) ?? {};
  if (elements) return [...elements].flatMap(membersOf);
  if (literal?.kind === SyntaxKind.StringLiteral) return [literal];
  if (types) return [...types].flatMap(membersOf);
  return [...(properties ?? members ?? [])].flatMap((member: Holder) => {
    // As in `(event: "close"): void`.
    const event: Holder | undefined =
      member.kind === SyntaxKind.CallSignature ? member.parameters?.[0]?.type : undefined;
    if (event) return [...(event.types ?? [event])].flatMap((one: Holder) => membersOf(one.literal));
    return member.name?.text !== undefined && member.kind !== SyntaxKind.ShorthandPropertyAssignment ? member : [];
  });
}
