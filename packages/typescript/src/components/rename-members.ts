// What must change with a prop or an event, though no type says so.
import { type FileEdit, isRefusal, LineMap, type SymbolFact, type TextEdit, type WorkingCopy } from "@rie/model";
import { traits } from "../language.ts";
import type { LanguageService } from "../language-service.ts";
import { readTypeScript } from "../syntax/read-typescript.ts";
import { componentName } from "./declare-component.ts";
import { eventStrings } from "./event-strings.ts";
import { folded } from "./mapping.ts";
import { mappingBehind } from "./scripts-tree.ts";
import { spelledLike } from "./template-mentions.ts";

/**
 * For a copy in which a component's prop or event has been renamed wherever the compiler sees it. A listener for an
 * unknown event is no error, so the rest is found by the tags. `files` are the components that spell the old name.
 */
export async function untypedRespellings(
  service: LanguageService,
  copy: WorkingCopy,
  symbol: SymbolFact,
  name: string,
  files: readonly string[],
): Promise<FileEdit[]> {
  const role = symbol.modifiers.find((one) => one === "prop" || one === "event");
  if (!role) return files.includes(symbol.file) && !symbol.parent ? refRespellings(service, copy, symbol, name) : [];
  const changes: FileEdit[] = [];
  for (const named of files) {
    const file = copy.open(named);
    if (isRefusal(file)) continue;
    const tree = await service.parse(file, copy.text(file));
    const { text, map } = mappingBehind(tree);
    const lines = service.importersOf(symbol.file).flatMap(({ from, line }) => (from === file ? line : []));
    const imported = [...readTypeScript(tree, file).bindings.values()].filter(({ imported }) => imported === "default");
    const own = imported
      .filter(({ from }) => lines.includes(from?.line ?? 0))
      .map(({ node }) => folded(node.getText()));
    const fileName = folded(componentName(symbol.file));
    const isTaken = imported.some(({ node }) => folded(node.getText()) === fileName);
    const tags = own.length > 0 || isTaken ? own : [fileName];
    const edits = (map.attributes ?? []).flatMap(([start, end, , tag, kind]): TextEdit | [] => {
      const written = text.slice(start, end);
      const isMeant = kind === role && tags.includes(folded(tag)) && folded(written) === folded(symbol.name);
      const spelt = spelledLike(written, symbol.name, name);
      // A shorthand names a variable too, which keeps its name.
      const isShorthand =
        /(?:\s|v-bind):$/.test(text.slice(Math.max(start - 7, 0), start)) &&
        !/^[\w.]*\s*=/.test(text.slice(end, end + 40));
      return isMeant ? { start, end, text: isShorthand ? `${spelt}="${symbol.name}"` : spelt } : [];
    });
    const event = role === "prop" ? `update:${symbol.name}` : symbol.name;
    for (const { start, end } of file === symbol.file ? eventStrings(text, event) : []) {
      const from = start + event.length - symbol.name.length;
      edits.push({ start: from, end, text: spelledLike(text.slice(from, end), symbol.name, name) });
    }
    if (edits.length > 0) changes.push({ kind: "edit", file, edits });
  }
  return changes;
}

/** Vue fills a variable with the element whose `ref` has its name. */
async function refRespellings(
  service: LanguageService,
  copy: WorkingCopy,
  { file, name: old, kind }: SymbolFact,
  name: string,
): Promise<FileEdit[]> {
  const { text, map } = mappingBehind(await service.parse(file, copy.text(file)));
  const refs = kind === "variable" ? (map.refs ?? []).filter(({ start, end }) => text.slice(start, end) === old) : [];
  return refs.length > 0 ? [{ kind: "edit", file, edits: refs.map((range) => ({ ...range, text: name })) }] : [];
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
