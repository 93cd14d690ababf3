import { type WorkingCopy, wordPattern } from "@rie/model";
import { declaredBy } from "../../angular/related-files.ts";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import type { DeclarationId } from "../mentions/declarations.ts";
import { type Flow, type FlowMember, flowsIn, librariesMatch } from "../mentions/flows.ts";
import { filesHolding } from "../mentions/holders.ts";
import type { Mention, Mentions } from "../mentions/mentions.ts";
import { relatedDeclarations } from "./respelling.ts";

export interface Related {
  readonly declarations: Set<DeclarationId>;
  /** Every flow into or out of a type with one of them. */
  readonly flows: readonly Flow[];
}

/** What a search has found in which files, so that another for the same names need not ask again. */
export interface FlowSearch {
  readonly flows: Flow[];
  readonly searched: Set<string>;
}

/**
 * The declarations that must change their name together with `first`. Besides the declared relations, those are the
 * structural matches: members of the same name that a value flows between. One that cannot change, as a library's,
 * counts only where the compiler would not miss it, since the batch may still change that flow.
 */
export async function findRelated(
  service: LanguageService,
  copy: WorkingCopy,
  state: CompilerState,
  first: readonly DeclarationId[],
  { mentions, relations }: Mentions,
  names: readonly [own: string, ...others: string[]],
  { flows, searched }: FlowSearch = { flows: [], searched: new Set() },
): Promise<Related> {
  const [name] = names;
  for (;;) {
    const matches = flows
      .filter(({ isLoose, members }) => members.every((member) => member.name === name && (isLoose || isOwn(member))))
      .map(declarationsIn);
    const declarations = relatedDeclarations(first, { mentions, relations: [...relations, ...matches] }, name);
    const seeing = filesSeeing(service, copy, state, declarations, mentions).filter((file) => !searched.has(file));
    const isAlone =
      searched.size === 0 &&
      seeing.length > 0 &&
      !(await hasNamesakes(service, state, seeing, declarations, mentions, names));
    const files = isAlone ? [] : await holdersAmong(service, copy, state, seeing, declarations, name);
    if (files.length === 0)
      return { declarations, flows: flows.filter((flow) => declarationsIn(flow).some((id) => declarations.has(id))) };
    for (const file of files) searched.add(file);
    flows.push(...(await flowsIn(service.checker, state, files, names)));
  }
}

/** A flow in which the other type has the new name, so that it would come to fill or read the renamed member. */
export function joinedBy({ flows }: Related, name: string): Flow | undefined {
  return flows.find(({ isLoose, members }) => isLoose && members.some((member) => member.name === name));
}

/** After a rename, a flow that it has broken. A mapped type's key has no declaration, so it may not have followed. */
export async function partedBy(
  service: LanguageService,
  copy: WorkingCopy,
  { flows }: Related,
  names: readonly string[],
): Promise<Flow | undefined> {
  const isMapped = ({ isLoose, members }: Flow): boolean =>
    isLoose && members.some(({ declarations }) => declarations.length === 0);
  const files = flows.filter(isMapped).map(({ file }) => file);
  if (files.length === 0) return undefined;
  const now = await flowsIn(service.checker, await service.stateWith(copy.unsaved()), files, names);
  return now.find((flow) => isMapped(flow) && flow.members[0].name !== flow.members[1].name);
}

function isOwn({ declarations }: FlowMember): boolean {
  return declarations.length > 0 && !declarations.some((id) => id.startsWith("outside"));
}

function declarationsIn({ members }: Flow): DeclarationId[] {
  return members.flatMap(({ declarations }) => declarations);
}

/** The search for flows is costly, and a name that nothing else has can have no match. */
async function hasNamesakes(
  service: LanguageService,
  state: CompilerState,
  files: readonly string[],
  declarations: ReadonlySet<DeclarationId>,
  mentions: readonly Mention[],
  names: readonly string[],
): Promise<boolean> {
  const locals = new Set(mentions.flatMap(({ declares, means }) => (declares?.visibility === "local" ? means : [])));
  const isOther = ({ key, means }: Mention): boolean =>
    !(key ?? means).some((id) => declarations.has(id) || locals.has(id));
  return mentions.some(isOther) || librariesMatch(service.checker, state, files, new RegExp(wordPattern(names)));
}

/** A value can flow in a file that never names the member. An export is a member only of a module that is passed whole. */
function filesSeeing(
  service: LanguageService,
  copy: WorkingCopy,
  state: CompilerState,
  declarations: ReadonlySet<DeclarationId>,
  mentions: readonly Mention[],
): string[] {
  const visibilities = mentions.flatMap(({ means, key, declares }) =>
    (key ?? means).some((id) => declarations.has(id)) ? (declares?.visibility ?? []) : [],
  );
  const isOnly = (...wanted: string[]): boolean =>
    visibilities.length > 0 && visibilities.every((one) => wanted.includes(one));
  if (isOnly("local", "private")) return [];
  const isExport = isOnly("module");
  const homes = homesOf(declarations);
  // The index does not know what the batch's own files import by now.
  const changed = [...new Set([...homes, ...copy.unsaved().keys()])];
  const shapes = changed.map((file) => [copy.originOf(file) ?? file, "all"] as const);
  const { files, declarers } = service.dependentsOf(new Map(shapes), [], []);
  const isGlobal = declarers.size > 0 || homes.some((file) => state.files.get(file)?.reach !== "module");
  const seeing = isGlobal ? [...state.files.keys()] : [...withDeclared(service, state, [...changed, ...files.keys()])];
  const passesModule = (file: string): boolean =>
    service.importsOf(file).some(({ escapes, target }) => escapes && target.kind === "source");
  return seeing.filter((file) => state.files.has(file) && (!isExport || passesModule(file)));
}

/** So few are searched sooner than the member is followed to them. */
const fewFiles = 10;

/** Of the files that import a member's home at any distance, most get none of its types. */
async function holdersAmong(
  service: LanguageService,
  copy: WorkingCopy,
  state: CompilerState,
  files: string[],
  declarations: ReadonlySet<DeclarationId>,
  name: string,
): Promise<string[]> {
  if (files.length <= fewFiles) return files;
  const unsaved = [...copy.unsaved().keys()];
  const origins = unsaved.map((file) => copy.originOf(file) ?? file);
  const holders = await filesHolding(service, state, name, homesOf(declarations), origins);
  const near = holders && withDeclared(service, state, [...holders, ...unsaved]);
  return files.filter((file) => near?.has(file) ?? true);
}

/** An Angular module shows what it imports to the templates of the components that it declares. */
function withDeclared(
  { importsOf }: LanguageService,
  { layout }: CompilerState,
  files: readonly string[],
): Set<string> {
  return new Set([...files, ...(layout.angular ? files.flatMap((file) => declaredBy(importsOf, file)) : [])]);
}

function homesOf(declarations: ReadonlySet<DeclarationId>): string[] {
  const own = [...declarations].filter((id) => !id.startsWith("outside"));
  return [...new Set(own.map((id) => id.slice(id.indexOf(":") + 1)))];
}
