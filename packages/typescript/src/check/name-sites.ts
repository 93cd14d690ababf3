import type { SymbolFact, UseSite, UseStatus } from "@rie/model";
import {
  isCallExpression,
  isClassLikeDeclaration,
  isPropertyAccessExpression,
  type Node,
  SyntaxKind,
} from "typescript/ast";
import { SymbolFlags, type Type, TypeFlags } from "typescript/async";
import type { CompilerState } from "../compiler/state.ts";
import { autoImportedName } from "../components/auto-imports.ts";
import { autoImporters } from "../language.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import type { FileSyntax, Use } from "../syntax/file-syntax.ts";
import type { Checker } from "./checker.ts";

interface Question {
  readonly names: ReadonlySet<string>;
  /** Any other member that the compiler misses may be given at run time. */
  readonly lostMembers: ReadonlySet<string>;
}

/** Test runners and CommonJS declare these, often without types. */
const injected =
  /^(?:describe|it|test|expect|vi|jest|(?:before|after)(?:Each|All)?|require|module|__(?:dir|file)name)$/;

/** The status of some names and members in sources whose types no project checks. */
export function nameSitesIn(
  checker: Checker,
  state: CompilerState,
  files: readonly string[],
  question: Question,
): Promise<UseSite[]> {
  return checker.inFiles(state, question.names.size > 0 ? files : [], async (view, tree, file) => {
    const isWanted = ({ name, kind }: Use): boolean => question.names.has(name) && kind !== "import";
    const syntaxes = await view.read(tree, file);
    return sitesIn(file, syntaxes, async (use) =>
      isWanted(use) ? statusOf(view, use, question, syntaxes[0]?.symbols ?? []) : undefined,
    );
  });
}

/** Whether the auto-imported names of some files still have exports behind them. No error shows it until the next build. */
export function autoImportSites(checker: Checker, state: CompilerState, files: readonly string[]): Promise<UseSite[]> {
  return checker.inFiles(state, files, async (view, tree, file) =>
    sitesIn(file, await view.read(tree, file), async ({ referent, isFree }) => {
      const node = (isFree || referent.kind === "global") && "node" in referent ? referent.node : undefined;
      const types = view.project.checker;
      const name = node && (await autoImportedName(view, await types.getSymbolAtLocation(node)));
      return name && { kind: "name", status: (await types.getSymbolAtLocation(name)) ? "own" : "missing" };
    }),
  );
}

type Status = Pick<UseSite, "kind" | "status"> | undefined;

async function sitesIn(
  file: string,
  syntaxes: readonly FileSyntax[],
  ask: (use: Use) => Promise<Status>,
): Promise<UseSite[]> {
  const sites = syntaxes.flatMap(({ uses, lines }) =>
    uses.map(async (use): Promise<UseSite[]> => {
      const found = await ask(use);
      return found ? [{ ...found, file, name: use.name, at: lines.startOf(use.line) + use.column - 1 }] : [];
    }),
  );
  return (await Promise.all(sites)).flat();
}

async function statusOf(
  view: ProgramView,
  use: Use,
  question: Question,
  symbols: readonly SymbolFact[],
): Promise<Status> {
  const { name, referent } = use;
  const node = "node" in referent ? referent.node : undefined;
  if (node && use.isFree) {
    const { checker } = view.project;
    if (await checker.getSymbolAtLocation(node)) return { kind: "name", status: "own" };
    // Without Vue's types, the props and the options are unknown too.
    return { kind: "name", status: symbols.some((one) => one.name === name) ? "own" : "missing" };
  }
  if (node && isPropertyAccessExpression(node.parent) && node.parent.name === node) {
    // The import answers for the members of a namespace.
    const isImported = referent.kind === "location" && referent.receiver?.imported === "*";
    return isImported ? undefined : { kind: "member", status: await memberStatus(view, use, node, question) };
  }
  if (referent.kind === "global") return { kind: "name", status: await globalStatus(view, name, referent.node) };
  if (referent.kind === "destructured")
    return { kind: "member", status: await destructuredStatus(view, referent.pattern, referent.name) };
  if (referent.kind === "key") return undefined;
  const isPackage = referent.kind === "import" && !referent.binding.from?.specifier?.text.startsWith(".");
  return { kind: "name", status: isPackage ? "library" : "own" };
}

async function globalStatus(view: ProgramView, name: string, node: Node): Promise<UseStatus> {
  const symbol = await view.project.checker.resolveName(name, SymbolFlags.Value | SymbolFlags.Type, node);
  if (symbol?.declarations.some(({ path }) => view.sourceAt(path) !== undefined)) return "own";
  if (symbol || name in globalThis || injected.test(name)) return "assumed";
  const { text } = node.getSourceFile();
  const isDeclaredAside = [...text.matchAll(/\/\*\s*globals?\s[^*]*/g)].some(([list]) =>
    list.split(/[\s,:]/).includes(name),
  );
  const isOptional = isDeclaredAside || text.includes(`typeof ${name}`);
  return isOptional || autoImporters.some((one) => view.state.layout.dependencies.has(one)) ? "unsure" : "missing";
}

async function memberStatus(view: ProgramView, use: Use, node: Node, { lostMembers }: Question): Promise<UseStatus> {
  const { checker } = view.project;
  const access = node.parent as Node & { readonly expression: Node };
  if (use.kind === "write") return "library";
  if (await checker.getSymbolAtLocation(node)) return "own";
  const receiver = await checker.getTypeAtLocation(access.expression);
  if (receiver.flags & TypeFlags.Any) return "untyped";
  // Functions and modules are often given members where the compiler does not look.
  if (!(((await receiver.getSymbol())?.flags ?? 0) & (SymbolFlags.Class | SymbolFlags.ObjectLiteral))) return "unsure";
  // Reading an absent property is no fault.
  const isNeeded =
    isCallExpression(access.parent) && access.parent.expression.end === access.end && !access.parent.questionDotToken;
  return isNeeded && lostMembers.has(use.name) && !(await hasUnseenBase(view, receiver)) ? "missing" : "unsure";
}

async function destructuredStatus(
  { project: { checker } }: ProgramView,
  pattern: Node,
  name: string,
): Promise<UseStatus> {
  const type = await checker.getTypeAtLocation(pattern);
  if (type.flags & TypeFlags.Any) return "untyped";
  if (await checker.getPropertyOfType(type, name)) return "own";
  return ((await type.getSymbol())?.flags ?? 0) & SymbolFlags.ValueModule ? "missing" : "unsure";
}

async function hasUnseenBase(view: ProgramView, type: Type, depth = 0): Promise<boolean> {
  const declaration = await (await type.getSymbol())?.valueDeclaration?.resolve(view.project);
  const clauses = declaration && isClassLikeDeclaration(declaration) ? declaration.heritageClauses : undefined;
  const [base] = clauses?.find(({ token }) => token === SyntaxKind.ExtendsKeyword)?.types ?? [];
  if (!base || !("expression" in base)) return false;
  const above = await view.project.checker.getTypeAtLocation(base.expression);
  // A class that extends itself has no end.
  return (above.flags & TypeFlags.Any) !== 0 || depth > 20 || hasUnseenBase(view, above, depth + 1);
}
