import { isRefusal, type SymbolFact, type WorkingCopy, wordPattern } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import { componentOf } from "../../components/scripts-tree.ts";
import { inKebabCase } from "../../components/template-mentions.ts";
import type { LanguageService } from "../../language-service.ts";
import type { DeclarationId } from "../mentions/declarations.ts";
import { counterpartOf } from "../move/counterparts.ts";
import { placeOf } from "./warnings.ts";

/** Nothing can change where code that an edit does not reach fixes it. */
export function foreignFault(
  copy: WorkingCopy,
  state: CompilerState,
  { key }: SymbolFact,
  declarations: ReadonlySet<DeclarationId>,
  what: "name" | "parameters",
): string | undefined {
  for (const id of declarations) {
    if (id.startsWith("outside"))
      return `${key} has its ${what} from a declaration in ${describe(copy, state, id)}, which is no source of this repository. Add a new member instead.`;
    const file = id.slice(id.indexOf(":") + 1);
    const counterpart = counterpartOf(file);
    if (counterpart !== undefined && state.files.has(counterpart))
      return `${key} is declared in ${file}, and the compiler does not tie that to ${counterpart}. Change both with replace_text.`;
  }
  return undefined;
}

/** A template that was not read may use the name, and no check would tell. */
export async function unreadFault(
  service: LanguageService,
  copy: WorkingCopy,
  { name }: Pick<SymbolFact, "name">,
  components: readonly string[],
): Promise<string | undefined> {
  for (const file of components.filter(service.isUnread)) {
    const opened = copy.open(file);
    const mapping = isRefusal(opened)
      ? undefined
      : componentOf(await service.parse(opened, copy.text(opened)))?.mapping;
    const spelt = mapping?.text.matchAll(new RegExp(wordPattern([name, inKebabCase(name)]), "g")) ?? [];
    const start = [...spelt].find(({ index }) => !mapping?.scriptAt(index))?.index;
    if (start !== undefined && mapping?.map.unread)
      return `${placeOf(copy, { file, start })} may use "${name}", and was not read because ${mapping.map.unread.reason}. Make the changes with replace_text.`;
  }
  return undefined;
}

export function describe(copy: WorkingCopy, { layout }: CompilerState, id: DeclarationId): string {
  const file = id.slice(id.indexOf(":") + 1);
  return id.startsWith("outside")
    ? file.replace(/^.*\/node_modules\/|^.*\/(?=lib\.[^/]*$)/, "").replace(`${layout.root}/`, "")
    : placeOf(copy, { file, start: Number.parseInt(id, 10) });
}
