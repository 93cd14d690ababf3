import { relative } from "@rie/files";
import { type Documented, type LibraryDeclaration, LineMap, memoizeWeak, type SymbolKind } from "@rie/model";
import { type Node, type NodeArray, type SourceFile, SyntaxKind } from "typescript/ast";
import { SignatureKind, type Type, TypeFormatFlags } from "typescript/async";
import { traits } from "../language.ts";
import { libraryName } from "../resolve/lookup.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import { signaturesOf, wholeType } from "../resolve/signatures.ts";
import { docOf } from "../syntax/doc-comment.ts";
import { oneLine, type Parts, variableKeyword } from "../syntax/nodes.ts";

const longestSignature = 1200;

/** In the order in which merged declarations are shown. Any other is a value, and stands before the namespaces. */
const kinds = new Map<SyntaxKind, SymbolKind>([
  [SyntaxKind.ClassDeclaration, "class"],
  [SyntaxKind.ClassExpression, "class"],
  [SyntaxKind.FunctionDeclaration, "function"],
  [SyntaxKind.MethodDeclaration, "method"],
  [SyntaxKind.MethodSignature, "method"],
  [SyntaxKind.InterfaceDeclaration, "interface"],
  [SyntaxKind.EnumDeclaration, "enum"],
  [SyntaxKind.EnumMember, "enum_member"],
  [SyntaxKind.GetAccessor, "accessor"],
  [SyntaxKind.SetAccessor, "accessor"],
  [SyntaxKind.VariableDeclaration, "variable"],
  [SyntaxKind.TypeAliasDeclaration, "type"],
  [SyntaxKind.JSTypeAliasDeclaration, "type"],
  [SyntaxKind.ModuleDeclaration, "namespace"],
  [SyntaxKind.SourceFile, "namespace"],
]);
const order = [...kinds.keys()];

const linesOf = memoizeWeak((tree: SourceFile) => new LineMap(tree.text, traits));

/** A name, whose value has `type`. */
interface Subject {
  readonly view: ProgramView;
  readonly path: readonly string[];
  readonly type: Type;
  readonly isBrief: boolean;
}

/** Of the nodes that declare a name. Without any, `near` gives it a place. */
export async function declarationOf(
  subject: Subject,
  nodes: readonly Parts[],
  near?: Parts,
): Promise<LibraryDeclaration> {
  const sorted = nodes.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  const [first] = sorted;
  const isOverloaded = sorted.some((node) => isFunction(node) && !node.body);
  const shown = sorted.filter(
    (node) =>
      (node === first || kinds.get(node.kind) !== "namespace") && !(isOverloaded && isFunction(node) && node.body),
  );
  const lists = first ? shown.map((node) => headingsOf(subject, node)) : [valueHeadings(subject, undefined)];
  const all = (await Promise.all(lists)).flat();
  const signatures = all.filter((one, at) => all.findIndex(({ signature }) => signature === one.signature) === at);
  const kind = (first && kinds.get(first.kind)) ?? (subject.path.length > 1 ? "property" : "variable");
  const isCalled = kind === "variable" && signatures[0]?.signature.startsWith("function ");
  return { kind: isCalled ? "function" : kind, signatures, ...placeOf(subject.view, first ?? near) };
}

function placeOf(
  { state }: ProgramView,
  node: Parts | undefined,
): Pick<LibraryDeclaration, "file" | "line" | "endLine"> {
  if (!node) return { file: "", line: 1, endLine: 1 };
  const tree = node.getSourceFile();
  const lines = linesOf(tree);
  const line = node === tree ? 1 : lines.lineAt((node.name ?? node).getStart());
  return {
    file: libraryName(relative(state.layout.root, tree.fileName)),
    line,
    endLine: Math.max(line, lines.lineAt(node.end)),
  };
}

async function headingsOf(subject: Subject, node: Parts): Promise<Documented[]> {
  const { project } = subject.view;
  const [kind, name] = [kinds.get(node.kind), nameOf(subject, node)];
  if (node.kind === SyntaxKind.SourceFile) return [{ signature: `namespace ${name}` }];
  if (node.kind === SyntaxKind.JSTypeAliasDeclaration) {
    const declared = await project.checker.getTypeAtLocation(node.name ?? node);
    const text = await project.checker.typeToString(declared, undefined, wholeType | TypeFormatFlags.InTypeAlias);
    return [{ signature: oneLine(`type ${name} = ${text}`, longestSignature) }];
  }
  // In JavaScript, the types of parameters stand in a comment.
  if (kind === undefined || kind === "variable" || (isFunction(node) && isScript(node)))
    return valueHeadings(subject, node);
  const heading = { signature: written(node, name), doc: docOf(node) };
  if (kind !== "class" || subject.isBrief) return [heading];
  const constructors = await signaturesOf(project, subject.type, SignatureKind.Construct);
  return [heading, ...constructors.map((one) => labelled("new ", one))];
}

/** A variable, a property or an assignment, with each way to call it that its own text does not show. */
async function valueHeadings(subject: Subject, node: Parts | undefined): Promise<Documented[]> {
  const { view, type, isBrief } = subject;
  const [doc, name] = [docOf(node), nameOf(subject, node)];
  const calls = (): Promise<Documented[]> => signaturesOf(view.project, type, SignatureKind.Call);
  if (node?.type && !isScript(node)) {
    const shown = isBrief || node.type.kind === SyntaxKind.FunctionType ? [] : await calls();
    return [{ signature: written(node, name), doc }, ...shown.map((one) => labelled(name, one))];
  }
  const label = subject.path.length > 1 ? name : `function ${name}`;
  const inferred = (await calls()).map((one) => labelled(label, { ...one, doc: one.doc ?? doc }));
  if (inferred.length > 0) return inferred;
  const text = await view.project.checker.typeToString(type, undefined, wholeType);
  return [{ signature: oneLine(`${name}: ${text}`, longestSignature), doc }];
}

/** As the library's users spell it, since bundlers rename declarations. */
function nameOf({ path }: Subject, node: Parts | undefined): string {
  const name = path.at(-1) ?? "";
  return name === "default" ? (node?.name?.text ?? name) : name;
}

function labelled(label: string, { signature, doc }: Documented): Documented {
  return { signature: oneLine(label + signature.replace(/^(?:abstract )?new /, ""), longestSignature), doc };
}

/** Without its body, its comments, and the keywords that every declaration of a library has. */
function written(node: Parts, name: string): string {
  const body = (node as { members?: NodeArray<Node> }).members ?? node.body ?? node.initializer;
  const end = body && node.kind !== SyntaxKind.EnumMember ? body.pos : node.end;
  const { text } = node.getSourceFile();
  const own = node.name?.kind === SyntaxKind.Identifier ? node.name : undefined;
  const code = (
    own
      ? text.slice(node.getStart(), own.getStart()) + name + text.slice(own.end, end)
      : text.slice(node.getStart(), end)
  )
    .replace(/(["'`])(?:\\.|(?!\1)[^\\\n])*\1|\/\*[\s\S]*?\*\/|\/\/.*/g, (found, quote) => (quote ? found : ""))
    .replace(/^(?:(?:export|default|declare)\s+)+/, "")
    .replace(/([(<[])\s+/g, "$1")
    .replace(/,?\s*\n\s*([)>\]])/g, "$1")
    .replace(/\s+/g, " ")
    .replace(/\s*[{=;,]\s*$/, "");
  return oneLine(
    node.kind === SyntaxKind.VariableDeclaration ? `${variableKeyword(node.parent)} ${code}` : code,
    longestSignature,
  );
}

function isFunction({ kind }: Node): boolean {
  return kinds.get(kind) === "function" || kinds.get(kind) === "method";
}

function isScript(node: Node): boolean {
  return /\.[cm]?jsx?$/.test(node.getSourceFile().fileName);
}
