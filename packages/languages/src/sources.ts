import type { Context, Scan } from "@rie/files";
import { type Family, familyOf, type ParsedSources } from "@rie/model";
import { manifestFault } from "./manifest-faults.ts";
import { manifestFamilyOf } from "./manifests.ts";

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
