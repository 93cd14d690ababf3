import os from "node:os";
import { exists } from "@rie/files";
import { treeSitterLanguageOf } from "../languages.ts";
import { parseFile, requestFor } from "./parse-file.ts";
import type { Parsed } from "./parse-text.ts";
import { ParseThread } from "./parse-thread.ts";
import type { ParsedFile } from "./parsed-file.ts";

interface ParsedSource {
  readonly file: string;
  readonly text: string;
  readonly parsed: ParsedFile;
}

/** Most of a smaller number are done before a thread has started. */
const fewestFilesForThread = 50;
const mostFilesAhead = 12;

/**
 * `parseFile` for many files, in order. All must be of these languages. While this thread reads a tree, another one
 * parses the next files, from the moment that it is ready.
 */
export async function* parseFiles(
  files: readonly string[],
  textOf: (file: string) => string,
  thread = threadFor(files),
): AsyncGenerator<ParsedSource> {
  const ahead = new Map<string, Promise<Parsed | undefined>>();
  try {
    for (const [position, file] of files.entries()) {
      if (thread?.isReady) {
        for (const next of files.slice(position + 1, position + 1 + mostFilesAhead))
          if (!ahead.has(next)) ahead.set(next, thread.parse(await requestFor(next, textOf(next))));
      }
      const text = textOf(file);
      const parsed = await parseFile(file, text, await ahead.get(file));
      ahead.delete(file);
      yield { file, text, parsed };
    }
  } finally {
    thread?.stop();
  }
}

/** The sources have no script for a thread, and nor has a bundle that somebody else has made of this package. */
function threadFor(files: readonly string[]): ParseThread | undefined {
  const script = new URL("./parse-worker.js", import.meta.url);
  if (files.length < fewestFilesForThread || os.availableParallelism() < 2 || !exists(script)) return undefined;
  const thread = new ParseThread(script);
  void thread.parse({ grammar: treeSitterLanguageOf(files[files.length >> 1] as string).grammar, text: "" });
  return thread;
}
