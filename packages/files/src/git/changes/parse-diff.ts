/** One path of a diff. A side is missing where the path is. */
export interface DiffEntry {
  readonly from: Side | undefined;
  readonly to: Side | undefined;
  /** Only for a text file that was changed in place. */
  readonly patch: string | undefined;
}

interface Side {
  readonly file: string;
  readonly mode: string;
  readonly id: string;
}

/** Reads the output of `git diff --raw -z`, which a patch may follow. */
export function parseDiff(output: string): DiffEntry[] {
  const records = [...output.matchAll(/:(\d+) (\d+) (\w+) (\w+) (?:R\d*\0([^\0]*)|(\w))\0([^\0]*)\0/gy)];
  const end = records.reduce((length, [record]) => length + record.length, 0);
  // The patch has one section for each record, in their order, and two for a file that changed its type.
  const sections = output
    .slice(end)
    .replace(/^\0/, "\n")
    .split(/\ndiff --git [^\n]*(?=\n)/);
  let next = 1;
  const side = (file: string, mode = "", id = ""): Side | undefined => (Number(mode) ? { file, mode, id } : undefined);
  return records.map(([, oldMode, newMode, oldId, newId, oldFile, letter, file = ""]) => {
    const section = sections[next];
    next += letter === "T" ? 2 : 1;
    return {
      from: side(oldFile ?? file, oldMode, oldId),
      to: side(file, newMode, newId),
      patch: letter === "M" && !section?.includes("\nBinary files ") ? section : undefined,
    };
  });
}
