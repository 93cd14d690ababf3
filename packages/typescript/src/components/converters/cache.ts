import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { hashOf, stampOf } from "@rie/files";
import { systemErrorCode } from "@rie/model";

type Entry = readonly [key: string, value: object];

/** A check turns between the text before an edit and the text after it. */
const entriesPerFile = 2;

/** Another build of RIE may convert otherwise. */
const build = import.meta.url + stampOf(fileURLToPath(import.meta.url)).value;

/**
 * Every new process loads all components of a program, and converting them would take longer than all else.
 * A cache that cannot be read or written costs only time.
 */
export async function cached(
  directory: string | undefined,
  file: string,
  input: string,
  compute: () => Promise<object>,
): Promise<object> {
  if (directory === undefined) return compute();
  const place = path.join(directory, `${hashOf(file)}.json`);
  const key = hashOf(build + input);
  const entries = orNothing((): Entry[] => JSON.parse(fs.readFileSync(place, "utf8"))) ?? [];
  const known = entries.find(([other]) => other === key);
  if (known) return known[1];
  const value = await compute();
  orNothing(() => fs.mkdirSync(directory));
  orNothing(() => {
    // Several processes share the directory.
    const partial = `${place}.${process.pid}`;
    fs.writeFileSync(partial, JSON.stringify([[key, value], ...entries].slice(0, entriesPerFile)));
    fs.renameSync(partial, place);
  });
  return value;
}

function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof SyntaxError || systemErrorCode(error) !== undefined) return undefined;
    throw error;
  }
}
