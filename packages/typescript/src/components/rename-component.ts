import path from "node:path";
import { anyOf, directoryOf, isRefusal, listed, type Refusal, type SymbolFact, type WorkingCopy } from "@rie/model";
import type { LanguageService } from "../language-service.ts";
import type { DeclarationId } from "../refactor/mentions/declarations.ts";
import type { Mention } from "../refactor/mentions/mentions.ts";
import { placeOf } from "../refactor/rename/warnings.ts";
import { readTypeScript } from "../syntax/read-typescript.ts";
import { inKebabCase } from "./template-mentions.ts";

/** A component is named after its file, so this is where a rename moves it. */
export function renamedFile(
  service: LanguageService,
  copy: WorkingCopy,
  { file, name: old }: SymbolFact,
  name: string,
): string | Refusal {
  const extension = path.extname(file);
  const stem = path.posix.basename(file, extension);
  const placed = service.disk.layout.placeOf(file);
  const framework = placed?.isGuess === false ? placed.by : undefined;
  const isAutoImported = service.importersOf(copy.originOf(file) ?? file).some(({ form }) => form === "use");
  if (framework || isAutoImported)
    return {
      refused: `${framework ?? "The build"} finds ${file} by its path. Use move_file, and change its tags in the same batch.`,
    };
  if ((stem !== old && stem !== inKebabCase(old)) || stem === "index" || !/^[A-Z][A-Za-z\d]*$/.test(name))
    return {
      refused: `A component is named after its file, in PascalCase. To give ${file} another path, use move_file.`,
    };
  const to = path.posix.join(directoryOf(file), (stem === old ? name : inKebabCase(name)) + extension);
  const opened = copy.open(to);
  if (isRefusal(opened)) return opened;
  return copy.text(opened) === undefined ? to : { refused: `${to} exists already. Choose another name.` };
}

/** The imports that give a component its own name, and the keys under which those are registered as tags. */
export async function namesakesOf(
  service: LanguageService,
  copy: WorkingCopy,
  { file, name }: SymbolFact,
  mentions: readonly Mention[],
): Promise<DeclarationId[]> {
  const ids: DeclarationId[] = [];
  for (const fact of service.importersOf(copy.originOf(file) ?? file)) {
    const from = copy.open(fact.from);
    if (isRefusal(from)) continue;
    const { bindings, symbols, lines } = readTypeScript(await service.parse(from, copy.text(from)), from);
    for (const { node, imported, from: source } of bindings.values())
      if (imported === "default" && source?.specifier?.text === fact.specifier && node.getText() === name)
        ids.push(`${node.getStart()}:${from}`);
    // As in `const Card = defineAsyncComponent(() => import("./Card.vue"))`.
    const holder = symbols.find(
      (one) =>
        one.name === name &&
        one.kind !== "component" &&
        one.spans.some(([first, last]) => first <= fact.line && fact.line <= last),
    );
    if (holder && fact.form === "dynamic") ids.push(`${lines.startOf(holder.line) + holder.column - 1}:${from}`);
  }
  const registered = mentions.filter(
    ({ file, key, means, template }) =>
      file.endsWith(".vue") && key && !template && means.some((id) => ids.includes(id)),
  );
  return [...ids, ...registered.flatMap(({ key }) => key ?? [])];
}

/** A converter looks for these types by their names. */
export function reservedFault({ file, key }: SymbolFact): Refusal | undefined {
  const isReserved = file.endsWith(".astro") ? key === "Props" : file.endsWith(".svelte") && key.startsWith("$$");
  return isReserved ? { refused: `The framework finds the type ${key} of ${file} by that name.` } : undefined;
}

/** Vue finds a component by a string too, as in `<KeepAlive include="Card">`. */
export function stringWarnings(copy: WorkingCopy, { name }: SymbolFact, files: readonly string[]): string[] {
  const inString = new RegExp(`(?<=["'\`](?:\\w+,)*)${anyOf([name])}(?=(?:,\\w+)*["'\`])`, "g");
  const places = files.flatMap((file) =>
    [...(copy.text(file)?.matchAll(inString) ?? [])].map(({ index }) => placeOf(copy, { file, start: index })),
  );
  return places.length > 0 ? [`A string may still name the component "${name}": ${listed(places)}.`] : [];
}
