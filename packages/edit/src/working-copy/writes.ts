import { isRefusal, type Refusal } from "@rie/model";
import type { Write } from "../commit/journal.ts";
import { readOnlyFault } from "../commit/read-only.ts";
import { targetAt } from "./links.ts";
import type { EditableCopy } from "./working-copy.ts";

/** What would put a working copy on disk. */
export function writesOf(copy: EditableCopy): Write[] | Refusal {
  const writes = new Map<string, Write>();
  for (const file of copy.unsaved().keys()) {
    const after = copy.bytes(file);
    if (isRefusal(after)) return after;
    const from = after && copy.originOf(file);
    const link = copy.links.get(file);
    writes.set(file, {
      file,
      ...(link ? { before: link.target, wasLink: true } : { before: copy.originals.get(file)?.bytes }),
      after,
      ...(from === undefined || from === file ? {} : { from }),
    });
  }
  for (const link of copy.links.values()) {
    const { to: file } = link;
    if (file !== undefined)
      writes.set(file, {
        file,
        before: undefined,
        ...writes.get(file),
        after: targetAt(copy, link, file),
        isLink: true,
      });
  }
  return readOnlyFault(copy.root, [...writes.keys()]) ?? [...writes.values()];
}
