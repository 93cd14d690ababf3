// What the readers of Java and Kotlin write alike, since one set of rules resolves both.
import type { Heading, ReferenceKind, Visibility } from "@rie/model";
import { builtin, type Expression, instance, operation, type Use, unknown } from "../../syntax/expression.ts";
import type { FileBuilder } from "../../syntax/file-builder.ts";
import type { Declaration, Range } from "../../syntax/parsed-file.ts";

/** A type, a variable and a function can have one name. */
type Space = "type" | "value" | "call";

/** A name, or with `of` a member. */
export function use(
  file: FileBuilder,
  of: Expression | undefined,
  name: Range,
  space: Space,
  role?: ReferenceKind,
): Use {
  const kind = role ?? (space === "type" ? "type" : "read");
  const site = of ? file.member(of, name, kind) : file.name(name, kind);
  site.space = space;
  return site;
}

/** An operation whose operands the rules evaluate only when they need them. */
function deferred(operator: string, ...args: Expression[]): Expression {
  return { kind: "call", callee: builtin(operator), args };
}

/** Makes a use a call. Each argument is read with the type that the callee expects of it, which a lambda needs. */
export function called<T>(
  callee: Use,
  args: readonly T[],
  read: (argument: T, expected: Expression) => Expression,
  typeArguments: readonly Expression[] = [],
): Expression {
  callee.role = "call";
  callee.args = args.map((one, position) => read(one, deferred(`expected ${position}`, callee, ...typeArguments)));
  return deferred("result", callee, ...typeArguments);
}

/** `this(…)` or `super(…)`, which runs a constructor without spelling its name. */
export function delegation(file: FileBuilder, at: Range, keyword = file.textOf(at)): Use {
  return Object.assign(use(file, undefined, at, "call"), { name: keyword, detail: "super" as const });
}

/** `counts` are the numbers of parameters that it can take. A reference to a function gives none, and takes any. */
export function lambda(counts: readonly number[], result: Expression = unknown): Expression {
  return deferred(["lambda", ...counts].join(" "), result);
}

/** `A::b` or `::b`, as a lambda that gives what the function does. */
export function reference(callee: Use): Expression {
  return lambda([], deferred("result", callee));
}

export function literal(type: string, ...args: Expression[]): Expression {
  return instance(builtin(type, ...args));
}

/** A type, without a use of its name. */
export function typeNamed(file: FileBuilder, type: Declaration | undefined): Expression {
  return type ? { ...file.pointer(type), space: "type" } : unknown;
}

export function generic(of: Expression, args: readonly Expression[]): Expression {
  return args.length > 0 ? { kind: "apply", of, args } : of;
}

/** A class without a name, as its instance. No source can spell the name that it gets. */
export function anonymous(file: FileBuilder, at: Range, bases: readonly Expression[], read: () => void): Expression {
  return file.inScope("block", undefined, () => {
    const type = file.declare(at, "class", { name: "<anonymous>", space: "type", bases, marks: ["inner"] });
    file.inScope("type", type, read);
    return instance(typeNamed(file, type));
  });
}

/** Declares all before it reads a bound, which may name any of them. */
export function typeParameters(
  file: FileBuilder,
  owner: Declaration,
  names: readonly Range[],
  boundsOf: (position: number) => Expression[],
): void {
  if (names.length === 0) return;
  const declared = names.map((name) => file.declare(name, "type", { isTypeParameter: true, space: "type" }));
  owner.typeParameters = declared.map((one) => typeNamed(file, one));
  for (const [position, one] of declared.entries()) one.bases = boundsOf(position);
}

/** One import. The types on its way, as `Outer` in `a.Outer.Inner`, are uses too. */
export function importPath(
  file: FileBuilder,
  statement: Range,
  path: readonly Range[],
  as: Range | "*" | undefined,
): void {
  const names = path.map((part) => file.textOf(part));
  const last = path.at(-1);
  if (!last) return;
  const entry = {
    start: statement.start,
    end: statement.end,
    specifier: names.join("."),
    load: "runtime",
    form: "import",
  } as const;
  if (as === "*") file.import({ ...entry, name: "*" });
  else file.import({ ...entry, name: names.at(-1), at: last.start }, as ?? last);
  const first = names.findIndex((name) => /^\p{Lu}/u.test(name));
  if (first < 0) return;
  let of = operation(`package ${names.slice(0, first).join(".")}`);
  for (const part of path.slice(first, as === "*" ? undefined : -1)) of = use(file, of, part, "type", "import");
}

/** The Javadoc or KDoc that ends just before an offset. */
export function docBefore(text: string, offset: number): Range | undefined {
  let end = offset;
  while (end > 0 && text.charCodeAt(end - 1) <= 32) end--;
  if (!text.startsWith("*/", end - 2)) return undefined;
  const start = text.lastIndexOf("/**", end - 5);
  return start >= 0 && text.indexOf("*/", start + 2) === end - 2 ? { start, end } : undefined;
}

/** What every symbol has. `head` is its signature, which leaves out the annotations before it. */
export function symbol(file: FileBuilder, whole: Range, head: Range): Pick<Declaration, "span" | "signature" | "doc"> {
  const { start, end } = whole;
  return { span: { start, end }, signature: file.line(head.start, head.end), doc: docBefore(file.text, start) };
}

const visibilities: readonly string[] = ["public", "protected", "internal", "private"];

/** `written` are a declaration's keywords, and its annotations as `@Name`. */
export function headingOf(written: readonly string[], byDefault: Visibility): Partial<Heading> {
  return {
    visibility: (written.find((word) => visibilities.includes(word)) as Visibility | undefined) ?? byDefault,
    modifiers: written.filter((word) => !word.startsWith("@") && word !== "static" && !visibilities.includes(word)),
    decorators: written.flatMap((word) => (word.startsWith("@") ? word.slice(1) : [])),
  };
}
