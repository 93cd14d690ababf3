import type { Write } from "../commit/journal.ts";
import { readOnlyFault } from "../files/read-only.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { targetAt } from "./link-edits.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** What would put a working copy on disk. */
export function writesOf(copy: WorkingCopy): Write[] | Refusal {
  const writes = new Map<string, Write>();
  for (const file of copy.drafts().keys()) {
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
  return readOnlyFault(copy.host.root, [...writes.keys()]) ?? [...writes.values()];
}
