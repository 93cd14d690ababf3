import { Observations } from "@rie/files";
import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import type { Type, Checker as TypeChecker } from "typescript/async";
import { withTemplatesShown } from "../../angular/with-templates-shown.ts";
import type { Checker } from "../../check/checker.ts";
import type { CompilerState } from "../../compiler/state.ts";
import { type Mapping, mappingOf, writtenStart } from "../../components/mapping.ts";
import type { ProgramView } from "../../resolve/program-view.ts";
import { findIn } from "../../syntax/nodes.ts";
import { textIn } from "../sources-matching.ts";
import { type DeclarationId, Declarations } from "./declarations.ts";
import { type FlowSite, flowSitesIn } from "./flow-sites.ts";
import { type Callee, FlowTargets, type Instantiation } from "./flow-targets.ts";
import { canHaveMembers, matchedTypes, type TypePair } from "./matched-types.ts";
import { providedPairs } from "./providers.ts";

/** Two members that one value has, as it flows from one type into another that fits by structure. */
export interface Flow {
  readonly file: string;
  readonly start: number;
  readonly members: readonly [FlowMember, FlowMember];
  /** Whether the code would still compile if their names differed. */
  readonly isLoose: boolean;
}

export interface FlowMember {
  readonly name: string;
  /** None for a key of a mapped type, such as `Record<"a", B>`. */
  readonly declarations: readonly DeclarationId[];
}

/** The name of a function that declares its `this`. Few do, so the other calls of methods cost no question. */
const declaresThis = /\b([\w$]+)[?!]?\s*(?:[:=]\s*\(?(?:async\s+)?(?:function\s*)?)?(?:<[^()]*>)?\(\s*this\s*:/g;

/** A file asks hundreds of questions. With those of all files open at once, most time goes to collecting garbage. */
const filesAtOnce = 8;

/** The flows in some files between types that have a member by one of some names. Of each type, the first name counts. */
export function flowsIn(
  checker: Checker,
  state: CompilerState,
  files: Iterable<string>,
  names: readonly string[],
): Promise<Flow[]> {
  const sources = [...state.files.keys()].map((file) => [file, textIn(state, file)] as const);
  const injectors = new Map(sources.filter(([, text]) => text.includes("@Inject(")));
  const texts = sources.map(([, text]) => text).filter((text) => /\bthis\s*:/.test(text));
  const withThis = new Set(texts.flatMap((text) => [...text.matchAll(declaresThis)].map(([, name]) => name)));
  const find = async (view: ProgramView, own: readonly string[]): Promise<Flow[]> => {
    const { checker: types } = view.project;
    const declarations = new Declarations(view);
    const targets = new FlowTargets(types);
    const pairsOf = async (file: string): Promise<TypePair[]> =>
      (
        await Promise.all(
          (
            await view.treesOf(file)
          ).flatMap((tree) => [
            pairsIn(types, targets, file, tree, withThis),
            providedPairs(view, injectors, file, tree),
          ]),
        )
      ).flat();
    const pairs: TypePair[][] = [];
    for (let at = 0; at < own.length; at += filesAtOnce)
      pairs.push(...(await Promise.all(own.slice(at, at + filesAtOnce).map(pairsOf))));
    const memberOf = async (type: Type, name: string): Promise<FlowMember> => ({
      name,
      declarations: await declarations.memberOf([type], name),
    });
    return Promise.all(
      (await matchedTypes(view, pairs.flat(), names)).map(
        async ({ file, node, source, target, names: [from, to], isLoose }): Promise<Flow> => ({
          file,
          start: writtenStart(node) ?? 0,
          members: await Promise.all([memberOf(source, from), memberOf(target, to)]),
          isLoose,
        }),
      ),
    );
  };
  return checker.inPrograms(state, files, (view, own) => withTemplatesShown(view, own, (shown) => find(shown, own)));
}

/** Whether a library that some files load, or a JSON file, has a match in its code. */
export async function librariesMatch(
  checker: Checker,
  state: CompilerState,
  files: Iterable<string>,
  pattern: RegExp,
): Promise<boolean> {
  const paths = await checker.inPrograms(state, files, async (view) =>
    (await view.project.program.getSourceFileNames()).filter((path) => view.sourceAt(path) === undefined),
  );
  const disk = new Observations();
  // Most English words occur in some doc comment.
  const hasMatch = (text: string): boolean =>
    pattern.test(text) && pattern.test(text.replace(/^[ \t]*\/\*\*[\s\S]*?\*\//gm, ""));
  return [...new Set(paths)].some((path) => hasMatch(disk.text(path) ?? ""));
}

async function pairsIn(
  checker: TypeChecker,
  targets: FlowTargets,
  file: string,
  tree: SourceFile,
  withThis: ReadonlySet<string | undefined>,
): Promise<TypePair[]> {
  const all = flowSitesIn(tree);
  // A converter's own code passes every value through the framework's types, and makes no member meet another.
  const mapping = mappingOf(tree);
  const isWritten = (node: Node): boolean =>
    !mapping ||
    [node.getStart(), node.end - 1].some((at) => mapping.offsetOf(at) !== undefined) ||
    isInTemplateValue(node, mapping);
  const sites = all.sites.filter(({ value }) => isWritten(value));
  const merges = all.merges.filter((operands) => operands.some(isWritten));
  const instantiations = [...all.instantiations].filter(isWritten);
  const types = await checker.getTypeAtLocation(sites.map(({ value }) => value));
  const relevant = sites.flatMap((site, index) => {
    const source = types[index];
    return source && canHaveMembers(source) ? [{ ...site, source }] : [];
  });
  const calls = [
    ...new Set(relevant.flatMap(({ into, holder }): Instantiation[] => (into === "argument" ? [holder] : []))),
  ];
  const calleeTypes = await checker.getTypeAtLocation(calls.flatMap(({ expression }) => expression ?? []));
  const known = await Promise.all(calleeTypes.map((type) => targets.callee(type)));
  const callees = new Map<Node, Callee | undefined>(calls.map((call, index) => [call, known[index]]));
  const pair = (node: Node, source: Type | undefined, target: Type | undefined, isLoose = false): TypePair[] =>
    source && target ? [{ file, node, source, target, isLoose }] : [];
  const ofSite = async (site: FlowSite & { source: Type }): Promise<TypePair[]> => {
    const source = site.into === "result" ? await targets.awaited(site.source) : site.source;
    const expected = await targets.of(site, callees.get(site.holder));
    // Any type can be cast to another by way of `unknown`.
    const isLoose = site.into === "cast" && site.value.parent !== site.holder;
    return expected.flatMap((target) => pair(site.value, source, target, isLoose));
  };
  // A later spread overrides an earlier one only under the same name.
  const ofMerge = async (operands: Node[]): Promise<TypePair[]> => {
    const merged = await checker.getTypeAtLocation(operands);
    return operands.flatMap((node, index) =>
      merged.slice(0, index).flatMap((earlier) => pair(node, merged[index], earlier, true)),
    );
  };
  const ofBounds = async (node: Node): Promise<TypePair[]> =>
    (await targets.boundsOf(node)).flatMap(([argument, bound]) => pair(node, argument, bound));
  const methods = all.methods.filter((method) => withThis.has(method.name.text) && isWritten(method));
  const ofReceiver = async (type: Type, index: number): Promise<TypePair[]> => {
    const { receivers } = await targets.callee(type);
    const receiver = receivers.length > 0 ? methods[index]?.expression : undefined;
    const source = receiver && (await checker.getTypeAtLocation(receiver));
    return receiver ? receivers.flatMap((target) => pair(receiver, source, target)) : [];
  };
  const found = await Promise.all([
    ...(methods.length > 0 ? await checker.getTypeAtLocation(methods) : []).map(ofReceiver),
    ...relevant.map(ofSite),
    ...merges.map(ofMerge),
    ...[...new Set([...calls, ...instantiations])].filter((node) => callees.get(node)?.hasBounds ?? true).map(ofBounds),
  ]);
  return found.flat();
}

/** Vue's converter puts the value of an attribute in parentheses of its own. */
function isInTemplateValue(node: Node, mapping: Mapping): boolean {
  const { kind } = node.parent;
  const isValue = kind === SyntaxKind.PropertyAssignment || kind === SyntaxKind.SpreadAssignment;
  return (
    isValue &&
    findIn(node, (part) => part.kind === SyntaxKind.Identifier && mapping.nameOf(part) !== undefined) !== undefined
  );
}
