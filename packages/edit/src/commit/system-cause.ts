import { systemErrorCode } from "@rie/model";

const causes: Readonly<Record<string, string>> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than the system allows",
  ENAMETOOLONG: "the name is too long",
  EBUSY: "another program is using it",
};

/** Words for a failure of the file system. Any other error is a bug, and is thrown again. */
export function causeOf(error: unknown): string {
  const code = systemErrorCode(error);
  if (code === undefined) throw error;
  return causes[code] ? `${causes[code]} (${code})` : (error as Error).message;
}
