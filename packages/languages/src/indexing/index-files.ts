import { setImmediate } from "node:timers/promises";
import type { FileRecord, FileRole, IndexWriter } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { familyOf } from "../languages.ts";
import { linkFile } from "../resolve/link-file.ts";
import { packFiles, unpackShape, unpackUses } from "../resolve/packed-file.ts";
import type { Resolver } from "../resolve/resolver.ts";
import { filesByFamily } from "./families.ts";
import { keepUnit, resolverOf, versionOf } from "./units.ts";

type Uses = ReturnType<typeof unpackUses>;
type Step = (done: number, total: number) => Promise<void>;

/** Up to this many bytes of packed uses stay unpacked between parsing and linking. */
const mostKeptBytes = 64_000_000;
const longestTurnMs = 50;

/** Only a new text is parsed. When its shape is new too, its whole family is resolved anew from the stored syntax. */
export async function indexFiles(
  index: TreeSitterIndex,
  writer: IndexWriter,
  behind: readonly string[],
  rewritten: ReadonlySet<string>,
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  const { store, records } = index;
  const table = store.syntax();
  const stored = table.versions();
  const step = stepper(onProgress, writer.signal);
  // A record that was entered anew has lost its facts, though its text may be one that was parsed before.
  const isNew = (file: string): boolean =>
    rewritten.has(file) || stored.get(file) !== versionOf(records.get(file) as FileRecord);
  for (const [family, files] of filesByFamily(records)) {
    const outdated = behind.filter((file) => familyOf(file) === family);
    if (outdated.length === 0) continue;
    const fresh = files.filter(isNew);
    const { reshaped, kept } = await storeSyntax(index, writer, fresh, stored, outdated.length === files.length, step);
    const resolver = await resolverOf(index, family, files);
    const todo = reshaped ? files : [...new Set([...outdated, ...fresh])];
    for (const [position, file] of todo.entries()) {
      const uses = kept.get(file) ?? table.read(file, "uses", unpackUses);
      const { imports, references } = linkFile(resolver, file, uses, store.files.text(file) ?? "");
      writer.put(file, { imports, references });
      writer.update(file, { stage: "references" });
      await step(Math.ceil((todo.length + position + 1) / 2), todo.length);
    }
    store.putSetting(`roles ${family}`, JSON.stringify(rolesIn(resolver)));
  }
}

function rolesIn({ sources, rules, memo }: Resolver): [file: string, role: FileRole][] {
  memo.nextFile();
  return [...sources.units].flatMap(([file, unit]) => {
    const role = rules.roleOf(unit);
    return role ? [[file, role] as [string, FileRole]] : [];
  });
}

/** Parses some files, which is the first half of the progress. Shapes are not compared when all is redone anyway. */
async function storeSyntax(
  { store, records }: TreeSitterIndex,
  writer: IndexWriter,
  files: readonly string[],
  stored: ReadonlyMap<string, string>,
  redoesAll: boolean,
  step: Step,
): Promise<{ reshaped: boolean; kept: ReadonlyMap<string, Uses> }> {
  const table = store.syntax();
  const kept = new Map<string, Uses>();
  let reshaped = redoesAll;
  let keptBytes = 0;
  let done = 0;
  for await (const { packed, unit, uses, symbols } of packFiles(files, (file) => store.files.text(file) ?? "")) {
    const { file } = unit;
    const version = versionOf(records.get(file) as FileRecord);
    reshaped ||= !stored.has(file) || table.read(file, "outline", unpackShape) !== unpackShape(packed.outline);
    table.put({ file, version, ...packed });
    writer.put(file, { symbols });
    writer.update(file, { syntaxError: packed.syntaxError });
    keepUnit(store, version, unit);
    keptBytes += packed.uses.length;
    if (keptBytes < mostKeptBytes) kept.set(file, uses);
    await step(Math.floor(++done / 2), files.length);
  }
  return { reshaped, kept };
}

/** Reports progress, and now and then lets other events in, such as a cancellation. */
function stepper(onProgress: (done: number, total: number) => void, signal: AbortSignal): Step {
  let rested = performance.now();
  return async (done, total) => {
    onProgress(done, total);
    if (performance.now() - rested < longestTurnMs) return;
    await setImmediate();
    signal.throwIfAborted();
    rested = performance.now();
  };
}
