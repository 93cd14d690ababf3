import { traitsOf } from "@rie/indexer";
import { LineMap, type SymbolFact } from "@rie/model";
import type { DeclarationId, Mention, World } from "@rie/typescript";
import { mentionsIn } from "@rie/typescript/compiler";
import { sourcesMatching, wordPattern } from "../files/sources-matching.ts";
import { twinOf } from "../move/twins.ts";
import { placeOf } from "../plan/places.ts";
import type { Splice } from "../plan/splice.ts";
import type { WorkingCopy } from "../plan/working-copy.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { collisionOf, firstCapture, type Respellings } from "./captures.ts";
import { renameCautions } from "./cautions.ts";
import { nameFault } from "./name-fault.ts";
import { respelling } from "./respelling.ts";
import { joinedBy, partedBy, withTwins } from "./twins.ts";

/** A class can implement a member by inheriting it, in a file that never names it. */
const severalParents = String.raw`\bextends\b[^{;]*\bimplements\b`;

/** Renames a symbol and every use of it, and then has the compiler confirm that each name still means the same. */
export async function rename(copy: WorkingCopy, symbol: SymbolFact, name: string): Promise<Refusal | undefined> {
  const { host } = copy;
  const old = symbol.name;
  const malformed = nameFault(old, name, true);
  if (malformed) return { refused: malformed };
  if (name === old) return undefined;
  const world = await host.worldWith(copy.drafts());
  const words = wordPattern([old, name]);
  const files = sourcesMatching(world, new RegExp(symbol.parent === undefined ? words : `${words}|${severalParents}`));
  const found = await mentionsIn(host.checker, world, files, [old, name]);
  const ofOld = found.mentions.filter((mention) => mention.name === old);

  const first = declaredAt(copy, symbol, ofOld);
  if (first.length === 0)
    return {
      refused: `${symbol.key} has no name of its own that the compiler knows, or ${symbol.file} is not indexed. Use replace_text.`,
    };
  const relatives = await withTwins(copy, world, first, found, [old, name]);
  const { family } = relatives;
  const renamed = ofOld.filter(({ means }) => means.some((id) => family.has(id)));
  const fault =
    nameFault(
      old,
      name,
      renamed.every(({ declares }) => declares?.isMember ?? true),
    ) ?? foreignFault(copy, world, symbol, family);
  if (fault) return { refused: fault };
  const taken = collisionOf(renamed, found.mentions, name);
  if (taken)
    return {
      refused: `"${name}" is already declared in the same scope, at ${placeOf(copy, taken)}. Choose another name, or rename that one first.`,
    };
  const joined = joinedBy(relatives, name);
  if (joined)
    return {
      refused: `At ${placeOf(copy, joined)}, a value flows between ${symbol.key} and a type that already has "${name}", so the two would become one member. Choose another name.`,
    };

  const changes = respellingsOf(copy, ofOld, family, name);
  if (isRefusal(changes)) return changes;
  copy.cautions.push(...renameCautions(copy, world, symbol, name, ofOld, family));
  for (const [file, splices] of changes) copy.splice(file, splices);

  const after = await mentionsIn(
    host.checker,
    await host.worldWith(copy.drafts()),
    new Set(found.mentions.map(({ file }) => file)),
    [old, name],
  );
  const capture = firstCapture(found.mentions, after.mentions, changes);
  if (capture) {
    const effect =
      capture.gained === undefined
        ? "would no longer mean what it does now"
        : `would come to mean, or be tied to, the declaration at ${describe(copy, capture.gained)}`;
    return {
      refused: `With ${symbol.key} renamed to "${name}", the name at ${placeOf(copy, capture)} ${effect}. Choose another name, or change that place first.`,
    };
  }
  const parted = await partedBy(copy, relatives, [old, name]);
  if (parted)
    return {
      refused: `At ${placeOf(copy, parted)}, ${symbol.key} is matched with a key of a mapped type, which would keep its name. Make both changes with replace_text.`,
    };
  dropNeedlessAliases(copy, found.mentions, after.mentions);
  return undefined;
}

/** `import { a as b }` has become `import { b as b }`. A file that wrote such a thing before keeps its ways. */
function dropNeedlessAliases(copy: WorkingCopy, before: readonly Mention[], after: readonly Mention[]): void {
  const used = new Set(before.flatMap(({ file, repeatedAt }) => (repeatedAt === undefined ? [] : [file])));
  for (const { file, start, repeatedAt } of after.toSorted((a, b) => b.start - a.start))
    if (repeatedAt !== undefined && !used.has(file)) copy.splice(file, [{ start, end: repeatedAt, text: "" }]);
}

function declaredAt(
  copy: WorkingCopy,
  { file, line, column }: SymbolFact,
  mentions: readonly Mention[],
): readonly DeclarationId[] {
  const lines = new LineMap(copy.text(file) ?? "", traitsOf(file));
  // The column can be that of a quote.
  const offset = lines.startOf(line) + column - 1;
  const mention = mentions.find(
    (other) => other.file === file && other.start >= offset && lines.lineAt(other.start) === line,
  );
  const ids = (mention?.key && !mention.declares ? mention.key : mention?.means) ?? [];
  const isHere = (id: DeclarationId): boolean =>
    id.endsWith(`:${file}`) && lines.lineAt(Number.parseInt(id, 10)) === line;
  return ids.some(isHere) ? ids : [];
}

/** A name cannot change where code that the rename does not reach fixes it. */
function foreignFault(
  copy: WorkingCopy,
  world: World,
  { key }: SymbolFact,
  family: ReadonlySet<DeclarationId>,
): string | undefined {
  for (const id of family) {
    if (id.startsWith("outside"))
      return `${key} has its name from a declaration in ${describe(copy, id)}, which is no source of this repository. Add a member with the new name instead.`;
    const file = id.slice(id.indexOf(":") + 1);
    const twin = twinOf(file);
    if (twin !== undefined && world.files.has(twin))
      return `${key} is declared in ${file}, and the compiler does not tie that to ${twin}. Change both with replace_text.`;
  }
  return undefined;
}

function respellingsOf(
  copy: WorkingCopy,
  mentions: readonly Mention[],
  family: ReadonlySet<DeclarationId>,
  name: string,
): Respellings | Refusal {
  const changes = new Map<string, Splice[]>();
  for (const mention of mentions) {
    const splice = respelling(mention, family, name);
    if (!splice) continue;
    const file = changes.has(mention.file) ? mention.file : copy.open(mention.file);
    if (isRefusal(file)) return file;
    if (copy.text(file)?.slice(splice.start, splice.end) !== mention.name) {
      return {
        refused: `At ${placeOf(copy, mention)}, "${mention.name}" is written with an escape, or the file has just changed. Write it plainly and try again.`,
      };
    }
    if (!changes.get(file)?.push(splice)) changes.set(file, [splice]);
  }
  return changes;
}

function describe(copy: WorkingCopy, id: DeclarationId): string {
  const file = id.slice(id.indexOf(":") + 1);
  return id.startsWith("outside")
    ? file.replace(/^.*\/node_modules\/|^.*\/(?=lib\.[^/]*$)/, "").replace(`${copy.host.root}/`, "")
    : placeOf(copy, { file, start: Number.parseInt(id, 10) });
}
