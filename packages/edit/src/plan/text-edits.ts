import { traitsOf } from "@rie/indexer";
import { LineMap } from "@rie/model";
import { clashOf } from "../files/name-clash.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { lineEndAt, withLineEnds } from "./indentation.ts";
import { linkAt, moveLink } from "./link-edits.ts";
import type { WorkingCopy } from "./working-copy.ts";

export function replaceText(copy: WorkingCopy, path: string, old: string, replacement: string): Refusal | undefined {
  const file = existing(copy, path);
  if (isRefusal(file)) return file;
  const text = copy.text(file) ?? "";
  const pattern = old.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\r?\n/g, "(?:\\r\\n|\\r(?!\\n)|(?<!\\r)\\n)");
  // A look-ahead also finds matches that overlap.
  const matches = [...text.matchAll(new RegExp(`(?=(${pattern}))`, "g"))];
  const [match] = matches;
  if (!match) {
    const squeeze = (some: string): string => some.replace(/\s+/g, "");
    const near = squeeze(text).includes(squeeze(old)) ? " It is there with other spacing." : "";
    return { refused: `${file} does not hold the text to replace.${near} Copy it from the file as it is now.` };
  }
  if (matches.length > 1) {
    const lines = new LineMap(text, traitsOf(file));
    const where = matches.slice(0, 8).map(({ index }) => lines.lineAt(index));
    return {
      refused: `The text to replace is in ${file} ${matches.length} times, at lines ${where.join(", ")}. Include more of what is around it.`,
    };
  }
  copy.splice(file, [
    {
      start: match.index,
      end: match.index + (match[1]?.length ?? 0),
      text: withLineEnds(replacement, lineEndAt(text, match.index)),
    },
  ]);
  return undefined;
}

/** A file that exists keeps its line ends and encoding. */
export function writeFile(copy: WorkingCopy, path: string, code: string): Refusal | undefined {
  const file = copy.open(path);
  if (isRefusal(file)) return file;
  const clash = copy.text(file) === undefined ? nameClash(copy, file) : undefined;
  if (clash) return clash;
  const text = copy.text(file) ?? "";
  const isBinary = copy.text(file) !== undefined && copy.originals.get(copy.originOf(file) ?? "")?.binary;
  if (isBinary) return { refused: `${file} is a binary file. To replace it with text, delete it first.` };
  copy.splice(file, [
    { start: 0, end: text.length, text: /[\r\n]/.test(text) ? withLineEnds(code, lineEndAt(text, 0)) : code },
  ]);
  return undefined;
}

export function deleteFile(copy: WorkingCopy, path: string): Refusal | undefined {
  const found = linkAt(copy, path) ?? existing(copy, path);
  if (isRefusal(found)) return found;
  if (typeof found === "string") copy.delete(found);
  else moveLink(copy, found, undefined);
  return undefined;
}

/** For a file that is about to be made. `leaving` is one that goes in the same step. */
export function nameClash(copy: WorkingCopy, file: string, leaving?: string): Refusal | undefined {
  const other = clashOf(copy.host.root, file, copy.drafts());
  if (other === undefined || other === leaving) return undefined;
  return {
    refused: `${file} and ${other} are one file on Windows or macOS. Name that one exactly, or choose another name.`,
  };
}

export function existing(copy: WorkingCopy, path: string): string | Refusal {
  const file = copy.open(path);
  if (isRefusal(file) || copy.text(file) !== undefined) return file;
  return { refused: `There is no file ${path}. For writing, paths are exact and start at the root.` };
}
