import { type ClassDeclaration, type Node, SyntaxKind } from "typescript/ast";
import type { Parts } from "../../syntax/nodes.ts";
import {
  angularCall,
  type Decorated,
  decorationOf,
  decoratorsOf,
  itemsOf,
  literalOf,
  settingsOf,
} from "../decorators.ts";
import { membersOf } from "./classes.ts";

/** What one class says of itself to Angular, without what it inherits. */
export interface Metadata {
  readonly kind: Decorated["kind"];
  /** A directive's selector, or a pipe's name. */
  readonly name: string | undefined;
  readonly exportAs: readonly string[];
  readonly ports: readonly DeclaredPort[];
  /** What a module offers to those that import it. */
  readonly exports: Parts | undefined;
  readonly hostDirectives: readonly { readonly directive: Parts | undefined; readonly ports: DeclaredPort[] }[];
  /** False when a part of it is computed. */
  readonly isComplete: boolean;
}

/** An input or an output. */
export interface DeclaredPort {
  readonly role: "input" | "output";
  readonly property: string;
  readonly alias: string | undefined;
  /** `Change`, for the output of a `model()`. */
  readonly suffix?: string;
  readonly isSignal?: boolean;
  /** Whether it takes another type than its property has. */
  readonly isTransformed?: boolean;
  /** The string that names it in the class's decorator. */
  readonly listedAt?: Parts;
}

const roles = ["input", "output"] as const;

/** From a decorator, or from what Angular's compiler has put in a library's declarations. */
export function metadataOf(node: ClassDeclaration): Metadata | undefined {
  const decorated = decorationOf(node);
  return decorated ? written(decorated) : compiled(node);
}

function written({ node, kind, settings }: Decorated): Metadata {
  const name = settings.get(kind === "Pipe" ? "name" : "selector");
  const exportAs = settings.get("exportAs");
  const lists = roles.flatMap((role) => itemsOf(settings.get(`${role}s`)));
  const listed = listedPorts(settings);
  return {
    kind,
    name: literalOf(name)?.text,
    exportAs: literalOf(exportAs)?.text.split(/\s*,\s*/) ?? [],
    ports: [...listed, ...membersOf(node).flatMap(portsOf)],
    exports: settings.get("exports"),
    hostDirectives: itemsOf(settings.get("hostDirectives")).map((item) => ({
      directive: settingsOf(item).get("directive") ?? item,
      ports: listedPorts(settingsOf(item)),
    })),
    isComplete: listed.length === lists.length && [name, exportAs].every((one) => !one || literalOf(one)),
  };
}

/** As in `inputs: ["a", "b: c", { name: "d", alias: "e" }]`. */
function listedPorts(settings: Decorated["settings"]): DeclaredPort[] {
  return roles.flatMap((role) =>
    itemsOf(settings.get(`${role}s`)).flatMap((item) => {
      const options = settingsOf(item);
      const listedAt = literalOf(options.get("name") ?? item);
      const [property = "", alias = literalOf(options.get("alias"))?.text] =
        listedAt?.text.trim().split(/\s*:\s*/) ?? [];
      return listedAt ? { role, property, alias, listedAt, isTransformed: options.has("transform") } : [];
    }),
  );
}

/** Where each function that makes a port takes its options. */
const optionsIndex: Readonly<Record<string, number>> = {
  Input: 0,
  Output: 0,
  input: 1,
  "input.required": 0,
  model: 1,
  "model.required": 0,
  output: 0,
  outputFromObservable: 1,
};

function portsOf(member: Parts): DeclaredPort[] {
  const property = member.name?.text;
  return [...decoratorsOf(member), angularCall(member.initializer)].flatMap((call): DeclaredPort[] => {
    const index = call && optionsIndex[call.name];
    if (!call || index === undefined || property === undefined) return [];
    const options = settingsOf(call.arguments[index]);
    const alias = literalOf(options.get("alias") ?? call.arguments[index])?.text;
    if (/^output/i.test(call.name)) return [{ role: "output", property, alias }];
    const isTransformed = options.has("transform");
    const input = { role: "input", property, alias, isSignal: call.name !== "Input", isTransformed } as const;
    return call.name.startsWith("model") ? [input, { role: "output", property, alias, suffix: "Change" }] : [input];
  });
}

const compiledKinds = new Map<string | undefined, Decorated["kind"]>([
  ["ɵcmp", "Component"],
  ["ɵdir", "Directive"],
  ["ɵpipe", "Pipe"],
  ["ɵmod", "NgModule"],
]);

/** As in `static ɵdir: ɵɵDirectiveDeclaration<Class, Selector, ExportAs, Inputs, Outputs, …, HostDirectives>`. */
function compiled(node: ClassDeclaration): Metadata | undefined {
  const member = membersOf(node).find(({ name }) => compiledKinds.has(name?.text));
  const kind = compiledKinds.get(member?.name?.text);
  if (!kind) return undefined;
  const parts = [...((member?.type as { typeArguments?: Iterable<Parts> } | undefined)?.typeArguments ?? [])];
  const [, name, exportAs, inputs, outputs, , , , hosts] = parts;
  return {
    kind,
    name: stringIn(name),
    exportAs: itemsOf(exportAs).flatMap((item) => stringIn(item) ?? []),
    ports: [...compiledPorts("input", inputs), ...compiledPorts("output", outputs)],
    exports: kind === "NgModule" ? parts[3] : undefined,
    hostDirectives: (hosts?.kind === SyntaxKind.TupleType ? itemsOf(hosts) : []).map(fieldsOf).map((fields) => ({
      directive: fields.get("directive"),
      ports: roles.flatMap((role) => compiledPorts(role, fields.get(`${role}s`))),
    })),
    isComplete: true,
  };
}

function compiledPorts(role: DeclaredPort["role"], type: Parts | undefined): DeclaredPort[] {
  return [...fieldsOf(type)].map(([property, value]) => ({
    role,
    property,
    alias: stringIn(fieldsOf(value).get("alias") ?? value),
    isSignal: fieldsOf(value).has("isSignal"),
  }));
}

function fieldsOf(type: Parts | undefined): Map<string, Parts | undefined> {
  const members = (type as (Node & { members?: Iterable<Parts> }) | undefined)?.members ?? [];
  return new Map([...members].map((member) => [member.name?.text ?? "", member.type]));
}

function stringIn(type: Parts | undefined): string | undefined {
  return literalOf((type as (Node & { literal?: Parts }) | undefined)?.literal)?.text;
}
