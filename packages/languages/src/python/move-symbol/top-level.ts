import { addTo, opensLine } from "@rie/model";
import type { UnsavedFamily } from "../../check/unsaved-family.ts";
import type { Unit } from "../../resolve/unit.ts";
import type { Use } from "../../syntax/expression.ts";
import { parseFlat, unflatten } from "../../syntax/flat-tree.ts";
import { grammarOf } from "../../syntax/grammar.ts";
import type { Import, Range } from "../../syntax/parsed-file.ts";
import { type Node, namedChildren } from "../../syntax/tree.ts";
import { python } from "../language.ts";

/** A module's top level, by names. */
export interface TopLevel {
  readonly file: string;
  readonly text: string;
  readonly unit: Unit;
  readonly statements: readonly Statement[];
  readonly declaring: ReadonlyMap<string, readonly Statement[]>;
  /** By the name that they bind. Several `import a.b` may share one. */
  readonly imports: ReadonlyMap<string, readonly Bound[]>;
  /** Of the module's own names, and of those that nothing binds. */
  readonly uses: readonly NameUse[];
}

/** Its range has the comments above it, and that on its last line. */
export interface Statement extends Range {
  readonly code: string;
  /** `typing` is a block of imports for type checkers. An `action` is there for what it does. */
  readonly kind: "import" | "typing" | "declaration" | "action" | "inert";
  readonly names: readonly string[];
  /** Whether a decorator may hand it to something else. */
  readonly isRegistered: boolean;
  /** Whether its value can depend on when it runs. */
  readonly isEager: boolean;
}

export interface Bound {
  readonly name: string;
  readonly at: number;
  readonly entry: Import;
  readonly statement: Statement;
}

export interface NameUse {
  readonly name: string;
  readonly at: number;
  readonly holder: Statement | undefined;
  readonly role: Use["role"];
  readonly isAtLoad: boolean;
}

export async function topLevelOf(family: UnsavedFamily, file: string): Promise<TopLevel> {
  const [text, unit, all] = [family.textOf(file), family.resolver.unitOf(file), family.usesOf(file)];
  const grammar = await grammarOf(python.grammar);
  const { root, comments } = unflatten(parseFlat(grammar, text), grammar);
  const isAtLoad = (scope: number | undefined): boolean =>
    scope === undefined || (unit.scopes[scope]?.kind !== "function" && isAtLoad(unit.scopes[scope]?.parent));
  const globals = unit.declarations.filter(({ scope, marks }) => scope === 0 && !marks?.includes("elsewhere"));
  const eager = all.filter((use) => isAtLoad(use.scope) && (use.args || use.kind === "member"));
  const above = new Map(
    comments.filter(({ start }) => opensLine(text, start) && text[start - 1] !== " ").map((one) => [one.end, one]),
  );
  const statements = namedChildren(root).map((node): Statement => {
    const isWithin = ({ at }: { at: number }): boolean => node.start <= at && at < node.end;
    const code = text.slice(node.start, node.end);
    const names = [...new Set(globals.filter(isWithin).map(({ name }) => name))];
    const decorators = node.children.flatMap((one) =>
      one.type === "decorator" ? (/^@[\w.]*?(\w+)(?![\w.])/.exec(text.slice(one.start, one.end))?.[1] ?? "") : [],
    );
    const kind = kindOf(node, code, names);
    return {
      start: withComments(text, node.start, above),
      end: node.end + (/^[ \t]*#[^\r\n]*/.exec(text.slice(node.end))?.[0].length ?? 0),
      code,
      kind,
      names: kind === "declaration" ? names : [],
      isRegistered: decorators.some((name) => !python.traits.inertNames?.test(name)),
      isEager: !node.type.endsWith("_definition") && eager.some(isWithin),
    };
  });
  const holderAt = (at: number): Statement | undefined => statements.find(({ end }) => at < end);
  const [declaring, imports] = [new Map<string, Statement[]>(), new Map<string, Bound[]>()];
  for (const statement of statements) for (const name of statement.names) addTo(declaring, name, statement);
  for (const { name, at, entry: position } of globals) {
    const [entry, statement] = [unit.imports[position ?? -1], holderAt(at)];
    if (entry && statement && statement.kind !== "declaration") addTo(imports, name, { name, at, entry, statement });
  }
  const uses = all
    .filter((use) => use.kind === "name" && use.space !== "keyword" && scopeOf(use, unit) === 0)
    .filter(({ at }) => !unit.imports.some((entry) => entry.at === at))
    .map(({ name, at, role, scope }) => ({ name, at, role, holder: holderAt(at), isAtLoad: isAtLoad(scope) }));
  // `global a` makes its use in the module's scope, though it runs later.
  const later = uses.map((use) =>
    use.role === "write" && use.holder?.names.includes(use.name) === false ? { ...use, isAtLoad: false } : use,
  );
  return { file, text, unit, statements, declaring, imports, uses: later };
}

/** The scope that binds a name, which is the module's if none does. A class's names are seen only in its own body. */
export function scopeOf({ name, scope: start, at }: Use, unit: Unit): number {
  for (let scope = start; scope > 0; scope = unit.scopes[scope]?.parent ?? 0) {
    const isClass = unit.scopes[scope]?.kind === "type";
    if (unit.named(scope, name).some(({ from = 0 }) => !isClass || (scope === start && from <= at))) return scope;
  }
  return 0;
}

function kindOf(node: Node, code: string, names: readonly string[]): Statement["kind"] {
  const isImport = ({ type }: Node): boolean => /import_(?:from_)?statement$/.test(type);
  if (isImport(node)) return "import";
  const [, body, other] = namedChildren(node);
  if (/^if (?:\w+\.)?TYPE_CHECKING:/.test(code) && !other && namedChildren(body).every(isImport)) return "typing";
  if (/^(?:if __name__\b|__all__\b|pass\b|[a-z]?["'])/.test(code)) return "inert";
  return names.length > 0 ? "declaration" : "action";
}

/** The comments that open a file are the file's. */
function withComments(text: string, start: number, above: ReadonlyMap<number, Range>): number {
  let top = start;
  for (;;) {
    const comment = above.get(top - 1) ?? (text[top - 2] === "\r" ? above.get(top - 2) : undefined);
    if (!comment) return top;
    if (/^#!|coding[:=]|copyright|SPDX-/i.test(text.slice(comment.start, comment.end))) return start;
    top = comment.start;
  }
}
