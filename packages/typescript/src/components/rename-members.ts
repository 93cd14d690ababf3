// What must change with a prop or an event, though no type says so.
import {
  type FileEdit,
  groupBy,
  isRefusal,
  LineMap,
  listed,
  type SymbolFact,
  type TextEdit,
  type WorkingCopy,
  type WorkspaceEdit,
} from "@rie/model";
import { traits } from "../language.ts";
import type { LanguageService } from "../language-service.ts";
import { componentIndex } from "../resolve/found.ts";
import { resolveFile } from "../resolve/resolve-file.ts";
import { resolversOf } from "../resolve/resolvers.ts";
import { componentName } from "./declare-component.ts";
import { eventStrings } from "./event-strings.ts";
import { folded, type Mapping, mappingOf } from "./mapping.ts";
import { spelledLike } from "./template-mentions.ts";

/**
 * For a copy in which a component's prop or event has been renamed wherever the compiler sees it. A listener for an
 * unknown event is no error, so the rest is found by the tags. `files` are the components that spell the old name.
 */
export async function attributeRespellings(
  service: LanguageService,
  copy: WorkingCopy,
  symbol: SymbolFact,
  name: string,
  files: readonly string[],
): Promise<Required<Pick<WorkspaceEdit, "changes" | "warnings">>> {
  const role = symbol.modifiers.find((one) => one === "prop" || one === "event");
  if (!role) return { changes: [], warnings: [] };
  const changes: FileEdit[] = [];
  const doubts: string[] = [];
  // A component passes on to its root what it does not declare.
  const mayPassOn = (home: string): boolean =>
    service.importersOf(symbol.file).some(({ from }) => from === home) &&
    !service.symbolsNamed(symbol.name).some(({ file, modifiers }) => file === home && modifiers.includes(role));
  for (const { file, mapping, homesAt } of await readTags(service, copy, files)) {
    const { text, map, lines } = mapping;
    const edits: TextEdit[] = [];
    for (const [start, end, tagStart, tag, kind] of map.attributes ?? []) {
      if (kind !== role || folded(text.slice(start, end)) !== folded(symbol.name)) continue;
      const homes = homesAt(tagStart, start);
      // One that is registered for the whole application goes by its file's name.
      if (homes?.includes(symbol.file) ?? folded(tag) === folded(componentName(symbol.file)))
        edits.push({ start, end, text: attributeText(text, start, end, symbol.name, name) });
      else if (homes?.some(mayPassOn) ?? /^(?:component|svelte:component|router-?view)$/i.test(tag))
        doubts.push(`${file}:${lines.lineAt(start)}`);
    }
    const event = role === "prop" ? `update:${symbol.name}` : symbol.name;
    for (const { start, end } of file === symbol.file ? eventStrings(text, event) : []) {
      const from = start + event.length - symbol.name.length;
      edits.push({ start: from, end, text: spelledLike(text.slice(from, end), symbol.name, name) });
    }
    if (edits.length > 0 && !isRefusal(copy.open(file))) changes.push({ kind: "edit", file, edits });
  }
  const warning = `"${symbol.name}" was left as it is on tags that may pass it on to ${symbol.file}: ${listed(doubts)}.`;
  return { changes, warnings: doubts.length > 0 ? [warning] : [] };
}

interface Tags {
  readonly file: string;
  readonly mapping: Mapping;
  /** The files that declare the names at some offsets. Nothing when none is known. */
  homesAt(...starts: number[]): string[] | undefined;
}

async function readTags(service: LanguageService, copy: WorkingCopy, files: readonly string[]): Promise<Tags[]> {
  return service.checker.inFiles(await service.stateWith(copy.unsaved()), files, async (view, tree, file) => {
    const mapping = mappingOf(tree) as Mapping;
    const { uses = [] } = await resolveFile(resolversOf(view), file, tree, "references", undefined);
    const byStart = groupBy(uses, ({ line, column }) => mapping.lines.startOf(line) + column - 1);
    const homesAt = (...starts: number[]): string[] | undefined => {
      const answers = starts
        .flatMap((start) => byStart.get(start) ?? [])
        .flatMap(({ answer }) => (typeof answer === "object" ? answer : []));
      const homes = answers.flatMap(({ addresses }) =>
        addresses.flatMap((one) => (one.file !== file || one.index === componentIndex ? one.file : [])),
      );
      return homes.length > 0 ? homes : undefined;
    };
    return [{ file, mapping, homesAt }];
  });
}

/** A shorthand names a variable too, which keeps its name. */
function attributeText(text: string, start: number, end: number, old: string, name: string): string {
  const spelt = spelledLike(text.slice(start, end), old, name);
  const isShorthand =
    /(?:\s|v-bind):$/.test(text.slice(Math.max(start - 7, 0), start)) && !/^[\w.]*\s*=/.test(text.slice(end, end + 40));
  return isShorthand ? `${spelt}="${old}"` : spelt;
}

/** An event that a string declares, as in `defineEmits(["close"])`. */
export function stringRenamed(
  copy: WorkingCopy,
  { file, line, column, name: old }: SymbolFact,
  name: string,
): FileEdit {
  const start = new LineMap(copy.text(file) ?? "", traits).startOf(line) + column;
  return { kind: "edit", file, edits: [{ start, end: start + old.length, text: name }] };
}
