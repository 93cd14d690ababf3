import { type Family, familyOf } from "@rie/model";
import { manifestFault } from "../../languages/manifest-faults.ts";
import { manifestFamilyOf } from "../../languages/manifests.ts";
import type { Context } from "../context.ts";
import type { Scan } from "./scan.ts";

/** The sources that no compiler reads. */
export interface ParsedSources {
  /** Sorted. */
  readonly files: readonly string[];
  /** The text of each manifest by its path, for the families that have a file. */
  readonly manifests: ReadonlyMap<Family, ReadonlyMap<string, string>>;
}

export function parsedSources({ root, disk, problems }: Context, { parsed, parsedManifests }: Scan): ParsedSources {
  const manifests = new Map(parsed.map((file) => [familyOf(file), new Map<string, string>()]));
  for (const file of [...parsedManifests].sort())
    manifests.get(manifestFamilyOf(file) as Family)?.set(file, disk.text(`${root}/${file}`) ?? "");
  for (const [file, text] of [...manifests.values()].flatMap((texts) => [...texts])) {
    const fault = manifestFault(file, text);
    if (fault) problems.add(fault);
  }
  return { files: [...parsed].sort(), manifests };
}
