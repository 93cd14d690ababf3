import { createHash } from "node:crypto";
import { decodeText, encodingOf, isBinary, isMinified, isValidText, readFile, stampOf } from "@rie/files";
import { traitsOf } from "@rie/indexer";
import { count, LineMap, RieError, systemErrorCode } from "@rie/model";
import type { Session } from "../../session/session.ts";

export interface TextFile {
  readonly file: string;
  readonly text: string;
  /** Of its bytes. */
  readonly sha256: string;
  readonly lines: LineMap;
  /** A line end at the end of the file starts no line. */
  readonly lineCount: number;
  /** For a file that is not valid in its encoding: a note that says so. */
  readonly unreadable?: string;
}

/** A file that gets a description of one line instead. */
export interface OpaqueFile {
  readonly file: string;
  readonly kind: "binary" | "minified" | "huge";
  readonly description: string;
  /** 0 where they are not counted. */
  readonly lineCount: number;
}

/** Reads a file as it is now. `file` has passed `readablePath`. */
export function loadFile(session: Session, file: string): TextFile | OpaqueFile {
  const place = `${session.root}/${file}`;
  const limit = session.config().limits.maxFileBytes;
  const opaque = (kind: OpaqueFile["kind"], description: string, lineCount = 0): OpaqueFile => ({
    file,
    kind,
    description,
    lineCount,
  });
  try {
    const { size } = stampOf(place);
    const bytesText = count(size, "byte");
    if (size > limit)
      return opaque("huge", `A huge file of ${bytesText}, over limits.maxFileBytes in rie.config.json.`);
    const bytes = readFile(place);
    const text = decodeText(bytes);
    if (isBinary(text)) return opaque("binary", `A binary file of ${bytesText}.`);
    const lines = new LineMap(text, traitsOf(file));
    const lineCount = lines.count - (lines.textOf(lines.count) === "" ? 1 : 0);
    if (isMinified(file, text))
      return opaque("minified", `A minified file of ${bytesText} in ${count(lineCount, "line")}.`, lineCount);
    const source = { file, text, sha256: createHash("sha256").update(bytes).digest("hex"), lines, lineCount };
    if (isValidText(bytes)) return source;
    const encoding = encodingOf(bytes).encoding.toUpperCase();
    const unreadable = `${file} is not valid ${encoding}, so some characters are unreadable and show as \uFFFD. Edits keep them, and can add only ASCII text.`;
    return { ...source, unreadable };
  } catch (cause) {
    const code = systemErrorCode(cause);
    if (code === undefined) throw cause;
    throw new RieError("bad_input", `${file} cannot be read (${code}).`, "Check its permissions.", { cause });
  }
}
