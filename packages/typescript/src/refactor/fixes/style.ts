import type { WorkingCopy } from "@rie/model";
import type { LanguageService } from "../../language-service.ts";
import { importLayout } from "../../syntax/fixes/import-layout.ts";
import type { Style } from "../print-imports.ts";

/** A file's own style. Where it gives no example, that of an import in its project. */
export async function styleOf(service: LanguageService, copy: WorkingCopy, file: string): Promise<Style> {
  const { quote, semicolons } = importLayout(await service.parse(file, copy.text(file)));
  const { files } = service.disk;
  const sample = service
    .allImports()
    .find(({ from, form }) => form === "import" && files.get(from)?.project === files.get(file)?.project);
  return {
    quote: quote ?? (sample?.statement.includes("'") ? "'" : '"'),
    end: (semicolons ?? true) ? ";" : "",
  };
}
