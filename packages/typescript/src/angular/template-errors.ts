import { hasTestName, relative } from "@rie/files";
import { type Diagnostic, directoryOf, isCompilerSource, isInside, LineMap, memoize } from "@rie/model";
import type { Diagnostic as NativeDiagnostic } from "typescript/async";
import type { Checker } from "../check/checker.ts";
import { distinct } from "../check/program-errors.ts";
import { projectFiles } from "../check/project-files.ts";
import type { CompilerState } from "../compiler/state.ts";
import { traits } from "../language.ts";
import { textIn } from "../refactor/sources-matching.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import type { Block, Fault, Site } from "./block/block.ts";
import { exportedNameOf } from "./block/type-names.ts";
import { blocksOf, withBlocks } from "./block/write-blocks.ts";
import type { Place } from "./template-text.ts";

/** What is wrong with the templates of some sources, in one state. */
export interface TemplateErrors {
  readonly errors: readonly Diagnostic[];
  /** Those of them that fail the repository's own build. */
  readonly certain: readonly Diagnostic[];
  /** Each site that means nothing, with the error that it is if it did mean something before. */
  readonly unclaimed: ReadonlyMap<Diagnostic, string>;
  /** Each file with the key of a site that means something of the repository. */
  readonly claimed: readonly (readonly [file: string, key: string])[];
  /** The files that hold the templates and host bindings. */
  readonly files: readonly string[];
  /** The sources with a template that could not be read, each with the reason. */
  readonly unread: ReadonlyMap<string, string>;
}

const missingMemberCodes = [2339, 2551, 2576];
/** A value lacks a member that is expected of it, or has one too many. A rename can do that to it. */
const mismatchCodes = [2353, 2561, 2739, 2740, 2741];

/** How far a check goes. Only the `members` need types, and the `syntax` needs no import. */
export type Depth = "syntax" | "scope" | "members";

/** `state` is made by `stateForCheck`. */
export async function templateErrors(
  checker: Checker,
  state: CompilerState,
  files: readonly string[],
  depth: Depth,
): Promise<TemplateErrors> {
  const isSyntaxOnly = depth === "syntax";
  const found = await checker.inPrograms(state, files, async (view, own) => {
    const blocks = await blocksOf(view, own);
    const asking = depth === "members" ? blocks.filter(({ words }) => words.length > 0) : [];
    if (asking.length > 0) await withBlocks(view, asking, (shown) => addMissingMembers(shown, asking));
    return blocks.map((block) => ({ block, isBuilt: isCompiledAhead(state, block) }));
  });
  const linesOf = memoize((file: string) => new LineMap(textIn(state, file), isCompilerSource(file) ? traits : {}));
  const errorAt = ({ file, start }: Place, code: string, message: string): Diagnostic => {
    const line = linesOf(file).lineAt(start);
    return { file, line, start, end: start, source: "rie", code, message, syntactic: code === "syntax" };
  };
  const ofFault = (fault: Fault): Diagnostic => errorAt(fault, fault.code, fault.message);
  const ofSite = (site: Site): Diagnostic =>
    errorAt(site, "dangling-use", `"${site.name}" is no longer ${site.what} that this template can use.`);
  const blocks = found.map(({ block }) => block);
  const classes = blocks.flatMap((block) => block.classes);
  const ofSyntax = classes.flatMap(({ syntaxErrors }) =>
    syntaxErrors.map((one) => errorAt(one, "syntax", one.message)),
  );
  const sites = isSyntaxOnly ? [] : blocks.flatMap((block) => block.sites);
  const faults = isSyntaxOnly ? [] : blocks.flatMap((block) => block.faults);
  const broken = new Set(ofSyntax.map(({ file }) => file));
  const certain = found
    .flatMap(({ block, isBuilt }) => (isBuilt ? block.faults : []))
    .filter(({ isCertain, file }) => isCertain && !broken.has(file));
  const sources = classes.flatMap(({ template, hostBindings }) => [template, ...hostBindings]);
  return {
    errors: distinct([...ofSyntax, ...faults.map(ofFault)]),
    certain: distinct([...ofSyntax, ...certain.map(ofFault)]),
    unclaimed: new Map(sites.flatMap((site) => (site.claimedBy ? [] : [[ofSite(site), site.key] as const]))),
    claimed: sites.flatMap(({ file, key, claimedBy }) => (claimedBy === "repository" ? [[file, key] as const] : [])),
    files: [...new Set(sources.flatMap((one) => one?.source.file ?? []))],
    unread: new Map(classes.flatMap(({ unread }) => (unread ? [[unread.file, unread.reason] as const] : []))),
  };
}

/** The components of a test are compiled when it runs, under other rules. */
function isCompiledAhead(state: CompilerState, { file, classes }: Block): boolean {
  return (
    buildsOf(state, file).length > 0 &&
    !hasTestName(file) &&
    classes.every(({ node }) => exportedNameOf(node) !== undefined)
  );
}

/** The projects by which Angular compiles a file. For a config that is no project, the file's own stands in. */
function buildsOf(state: CompilerState, file: string): string[] {
  return (state.layout.angular?.built ?? []).flatMap((id) => {
    const files = projectFiles(state).get(id);
    if (files) return files.has(file) ? id : [];
    return isInside(file, directoryOf(id)) ? (state.files.get(file)?.project ?? []) : [];
  });
}

async function addMissingMembers({ project, state }: ProgramView, blocks: readonly Block[]): Promise<void> {
  const { root, angular } = state.layout;
  const byFile = new Map(blocks.map((block) => [block.file, block]));
  for (const error of await project.program.getSemanticDiagnostics(blocks.map(({ file }) => `${root}/${file}`))) {
    const block = byFile.get(relative(root, error.fileName ?? ""));
    const word = block?.words.find(({ at }) => at === error.pos);
    const binding = block?.bindings.find(({ at, length }) => at <= error.pos && error.pos < at + length);
    const cause = causesOf(error).find(
      ({ code }) => (word ? missingMemberCodes : []).includes(code) || mismatchCodes.includes(code),
    );
    const place = word ?? binding;
    if (!block || !cause || !place) continue;
    // The generated code is not Angular's own, and may narrow a value to less.
    const isMissing = missingMemberCodes.includes(cause.code) && !/type '(?:never|\{\})'/.test(cause.text);
    const isStrict = buildsOf(state, block.file).some((id) => angular?.strict.has(id));
    const isCertain = isStrict && isMissing && binding?.isBuilt !== false;
    const message = cause.text.replaceAll(`${root}/`, "");
    block.faults.push({ file: place.file, start: place.start, code: "missing-member", message, isCertain });
  }
}

function causesOf(error: NativeDiagnostic): NativeDiagnostic[] {
  return [error, ...(error.messageChain ?? []).flatMap(causesOf)];
}
