import type { Context, Scan } from "@rie/files";
import type { ParsedSources } from "@rie/model";
import { treeSitterLanguageOf } from "./languages.ts";

export function parsedSources({ root, disk, problems }: Context, { parsed, parsedManifests }: Scan): ParsedSources {
  const manifests = new Map<string, Map<string, string>>();
  for (const { family, tooling } of new Set(parsed.map(treeSitterLanguageOf))) {
    const files = parsedManifests.filter((file) => tooling?.manifests.test(file)).sort();
    const texts = new Map(files.map((file) => [file, disk.text(`${root}/${file}`) ?? ""]));
    manifests.set(family, texts);
    for (const [file, text] of texts) {
      const format = tooling?.formats?.find(({ files }) => files.test(file));
      const line = format?.faultyLine(text);
      if (format && line !== undefined)
        problems.add(
          `${file}:${line} is not valid ${format.name}, so imports may not be resolved as it says. Fix the file.`,
        );
    }
  }
  return { files: [...parsed].sort(), manifests };
}
