import { join, Observations } from "@rie/files";
import { isInside, RieError } from "@rie/model";
import type { Session } from "../../session/session.ts";
import { type Entry, holdsSecrets } from "./readable-path.ts";

/** The files at or below a path. Ignored ones count only where it holds no other, since then those were asked for. */
export async function filesAt(session: Session, { file, isFolder }: Entry): Promise<string[]> {
  if (!isFolder) return [file];
  const listed = await listedIn(session, file);
  if (listed.length > 0 || file === "") return listed;
  const { maxFiles } = session.config().limits;
  const [folders, files]: [string[], string[]] = [[file], []];
  for (const folder of folders) {
    for (const entry of entriesOnDisk(session, folder)) (entry.isFolder ? folders : files).push(entry.file);
    if (files.length + folders.length > maxFiles)
      throw new RieError("limit_exceeded", `${file} holds more than ${maxFiles} files.`, "Name a folder inside it.");
  }
  return files.sort();
}

/** What lies directly in a folder, by the same rule. Folders come first, and end in a slash. */
export async function entriesOf(session: Session, folder: string): Promise<string[]> {
  const start = folder === "" ? 0 : folder.length + 1;
  const listed = (await listedIn(session, folder)).map((file) => file.slice(0, file.indexOf("/", start) + 1) || file);
  const entries =
    listed.length > 0
      ? listed
      : entriesOnDisk(session, folder).map(({ file, isFolder }) => file + (isFolder ? "/" : ""));
  return [...new Set(entries)].sort((a, b) => Number(b.endsWith("/")) - Number(a.endsWith("/")));
}

async function listedIn(session: Session, folder: string): Promise<string[]> {
  const { layout } = await session.indexer.setup();
  return layout.allFiles().filter((file) => isInside(file, folder) && !holdsSecrets(file));
}

/** A link may lead anywhere, and is left out. */
function entriesOnDisk({ root }: Session, folder: string): Entry[] {
  return (new Observations().entries(`${root}/${folder}`) ?? [])
    .flatMap(({ name, kind }) => (kind === "link" ? [] : { file: join(folder, name), isFolder: kind === "directory" }))
    .filter(({ file }) => !holdsSecrets(file));
}
