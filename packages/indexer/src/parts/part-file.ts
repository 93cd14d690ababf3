// A part is an index database with a checksum after its last page, where SQLite does not look.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { hashOf, writeOutput } from "@rie/files";
import { systemErrorCode, version } from "@rie/model";
import { IndexStore, indexFormat } from "@rie/store";
import type { Inputs } from "@rie/typescript/compiler";
import type { Key } from "./key.ts";

export interface Manifest {
  readonly project: string;
  readonly inputs: Inputs;
  readonly key: Key;
}

export interface Part extends Manifest {
  readonly store: IndexStore;
}

/** Temporary databases, which go away together. */
export class Scratch {
  readonly #directory = fs.mkdtempSync(path.join(os.tmpdir(), "rie-parts-"));
  readonly #stores: IndexStore[] = [];

  open(content: Uint8Array = new Uint8Array()): { store: IndexStore; file: string } {
    const file = path.join(this.#directory, `${this.#stores.length}.db`);
    fs.writeFileSync(file, content);
    const store = new IndexStore(file);
    this.#stores.push(store);
    return { store, file };
  }

  remove(): void {
    for (const store of this.#stores) store.close();
    fs.rmSync(this.#directory, { recursive: true, force: true });
  }
}

const maker = `${version}+${indexFormat}`;
const trailerPattern = /\nrie-part (\S+) (\S+)\n$/;
const longestTrailer = 200;

/** The same facts give the same bytes. Returns their number. */
export async function writePart(
  out: string,
  manifest: Manifest,
  from: IndexStore,
  files: readonly string[],
  scratch: Scratch,
): Promise<number> {
  const { store, file } = scratch.open();
  await store.transaction(() => {
    store.putSetting("part", JSON.stringify(manifest));
    for (const source of files) store.copyFile(from, source);
  });
  const database = fs.readFileSync(file);
  return writeOutput(out, [database, `\nrie-part ${maker} ${hashOf(database)}\n`]);
}

/** The part, or why the file is none. SQLite only ever opens a copy of bytes that passed the checksum. */
export function readPart(file: string, scratch: Scratch): Part | string {
  let bytes: Buffer;
  try {
    if (!fs.statSync(file).isFile()) return "it is not a file";
    bytes = fs.readFileSync(file);
  } catch (error) {
    const code = systemErrorCode(error);
    if (code === undefined) throw error;
    return code === "ENOENT" ? "there is no such file" : `it cannot be read (${code})`;
  }
  const [trailer, madeBy, checksum] = trailerPattern.exec(bytes.subarray(-longestTrailer).toString("latin1")) ?? [];
  if (!trailer) return "it is not a part, or it was cut short";
  if (madeBy !== maker) return `it was made by RIE ${madeBy}, and this is ${maker}`;
  const database = bytes.subarray(0, -trailer.length);
  if (hashOf(database) !== checksum) return "it is damaged: its checksum does not match";
  const { store } = scratch.open(database);
  return { ...(JSON.parse(store.setting("part") as string) as Manifest), store };
}
