import { backendOf, isMiss, type Miss, resolveTarget } from "@rie/indexer";
import { type Documented, fallbackText, RieError } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { symbol, text } from "../../operation/inputs.ts";
import type { Session } from "../../session/session.ts";
import { briefDoc, docText, documentedItems } from "../../text/documentation.ts";
import { type Definition, lookUp } from "./definitions.ts";
import { indexFor } from "./index-for.ts";

export interface TypeOf {
  readonly symbol_indexed: true;
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly type: string;
  readonly doc?: string;
  /** Where it can be called in several ways. */
  readonly overloads?: readonly Documented[];
  /** `path#Owner.name`, or `path:line` for a local or something of a library. Null when nothing declares the name. */
  readonly definition: string | null;
  /** Each declaration, as a member of a union has several. */
  readonly definitions: (Omit<Definition, "symbol"> & { readonly text?: string })[];
}

export const typeOf = defineOperation({
  name: "type_of",
  command: "type <target> [name]",
  description: "The inferred type and the definition of a symbol, or of a name on a line.",
  effect: "read",
  input: z.strictObject({ target: symbol, name: text("An identifier on that line, or inside that symbol").optional() }),
  examples: [{ target: "createStore" }, { target: "src/app.ts:42", name: "result" }],
  run: (session, { target, name }) => lookUpType(session, target, name),
  multiline: ["doc"],
  render: ({ name, type, doc, overloads, definitions }: TypeOf, _input, style) => [
    overloads
      ? `${style.strong(name)} has ${overloads.length} overloads:`
      : { items: [`${style.strong(name)}: ${type}`] },
    { items: overloads ? documentedItems(overloads, style) : [] },
    doc !== undefined && docText(doc, briefDoc, style),
    ...definitions.map(
      ({ target, line, text }) =>
        `Defined at ${target}${target.includes("#") ? `, line ${line}` : ""}${text ? `: ${text}` : ""}`,
    ),
  ],
});

async function lookUpType(session: Session, target: string, given: string | undefined): Promise<TypeOf | Miss> {
  const index = await indexFor(session, target);
  const place = resolveTarget(index, target);
  if (isMiss(place)) return place;
  const { file, symbol, line } = place;
  const name = given ?? symbol?.name;
  if (name === undefined)
    throw new RieError("bad_input", `"${target}" names no symbol.`, 'Give "name" too: an identifier there.');
  const at = given === undefined ? symbol?.line : line;
  const lines = at === undefined ? (symbol?.spans[0] ?? ([1, index.lines(file).count] as const)) : ([at, at] as const);
  const found = await lookUp(index, { file, name, lines });
  if (!found?.line) {
    const onLine = lines[0] === lines[1] ? index.lines(file).excerpt(lines[0]) : "";
    const similar_names = [...new Set(onLine.match(/[\p{L}_$#][\p{L}\d_$]*/gu))];
    return { target, symbol_indexed: false, similar_names, reason: `There is no "${name}" at ${target}.` };
  }
  const cause = found.fallback ? fallbackText([found.fallback]) : "No compiler gave this type";
  if (!backendOf(file)?.hasCompiler && !found.isChecked)
    session.notes.add(`${cause}, so only a type that follows from declarations is known.`);
  const definitions = found.definitions.map(({ symbol: _, ...definition }) =>
    index.graph.has(definition.file)
      ? { ...definition, text: index.lines(definition.file).excerpt(definition.line) }
      : definition,
  );
  return {
    symbol_indexed: true,
    name,
    file,
    line: found.line,
    type: found.type,
    ...(found.doc && { doc: found.doc }),
    ...(found.overloads && { overloads: found.overloads }),
    definition: definitions[0]?.target ?? null,
    definitions,
  };
}
