import { RieError, systemErrorCode } from "@rie/model";

/** Names the cause of a failure to use the index at `file`. Other errors pass through. */
export function asIndexError(error: unknown, file: string): unknown {
  const code = systemErrorCode(error) ?? "";
  const failure = (kind: "index_damaged" | "index_unavailable", cause: string, hint: string): RieError =>
    new RieError(kind, `The index ${file} ${cause}.`, hint, { cause: error });
  if (/^SQLITE_(?:CORRUPT|NOTADB|ERROR|CONSTRAINT|READONLY_DBMOVED)/.test(code)) {
    return failure("index_damaged", `is damaged (${(error as Error).message})`, "Delete it; it is only a cache.");
  }
  if (code === "SQLITE_FULL" || code === "ENOSPC" || code === "EDQUOT") {
    return failure(
      "index_unavailable",
      "cannot be written, because the disk is full",
      "Free some space and ask again.",
    );
  }
  if (/^SQLITE_(?:IOERR|CANTOPEN|READONLY|PERM|BUSY)/.test(code)) {
    const hint = "Check the free space, quota and permissions there, or choose another state directory.";
    return failure("index_unavailable", `cannot be used (${(error as Error).message})`, hint);
  }
  return error;
}

/** Parses a stored column. SQLite checks the structure of its pages, but not the bytes inside a value. */
export function parseStored<T>(json: string): T {
  try {
    return JSON.parse(json) as T;
  } catch (cause) {
    throw damage("a stored value is not JSON", cause);
  }
}

/** Damage that SQLite cannot see, in the form of the damage that it can. */
export function damage(message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, { cause }), { code: "SQLITE_CORRUPT" });
}
