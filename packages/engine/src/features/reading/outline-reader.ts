import { outlineScript, outlineText } from "@rie/indexer";
import { type FileOutline, isParsedFile } from "@rie/model";
import type { Session } from "../../session/session.ts";
import type { TextFile } from "./text-file.ts";

/** An outline, and how it came about. */
export interface Outlined extends FileOutline {
  /** `regex` can miss and misjudge symbols. */
  readonly reader: "ast" | "regex";
}

interface Parser {
  reads(file: string): boolean;
  outline(session: Session, source: TextFile): Promise<FileOutline>;
}

/** A language that has a parser has an entry here, and needs nothing else to be read and summarized. */
const parsers: readonly Parser[] = [
  {
    reads: (file) => /\.(?:[cm]?[jt]s|[jt]sx)$/.test(file),
    outline: async (session, { file, text }) => outlineScript(await session.parser(), `${session.root}/${file}`, text),
  },
  {
    reads: isParsedFile,
    outline: async (_, { file, text }) => (await import("@rie/languages/parser")).outlineSource(file, text),
  },
];

/** The reader that a file gets, unless it has a syntax error. */
export function readerFor(file: string, wanted: Outlined["reader"]): Outlined["reader"] {
  return wanted === "ast" && parsers.some(({ reads }) => reads(file)) ? "ast" : "regex";
}

/** After a syntax error a parser can put all that follows in the wrong owner, while indentation still tells. */
export async function outlineOf(
  session: Session,
  source: TextFile,
  wanted: Outlined["reader"] = "ast",
): Promise<Outlined> {
  const parser = wanted === "ast" ? parsers.find(({ reads }) => reads(source.file)) : undefined;
  const parsed = await parser?.outline(session, source);
  if (parsed && parsed.brokenAt === undefined) return { ...parsed, reader: "ast" };
  return { ...(await outlineText(source.file, source.text)), reader: "regex", brokenAt: parsed?.brokenAt };
}
