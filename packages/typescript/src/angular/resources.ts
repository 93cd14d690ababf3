import path from "node:path";
import { directoryOf, type ImportFact, LineMap } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import { traits } from "../language.ts";
import type { ProjectLayout } from "../projects/layout.ts";
import { type Decorated, decoratedIn, itemsOf, literalOf } from "./decorators.ts";

/** The path of a component's template or style. */
export interface Resource {
  readonly isTemplate: boolean;
  readonly text: string;
  /** Inside the quotes. */
  readonly start: number;
  readonly end: number;
}

export function resourcesIn(tree: SourceFile): Resource[] {
  return decoratedIn(tree).flatMap(resourcesOf);
}

export function resourcesOf({ settings }: Decorated): Resource[] {
  return ["templateUrl", "styleUrl", "styleUrls"].flatMap((key) =>
    itemsOf(settings.get(key))
      .flatMap((item) => literalOf(item) ?? [])
      .map((one) => ({
        isTemplate: key === "templateUrl",
        text: one.text,
        start: one.getStart() + 1,
        end: one.end - 1,
      })),
  );
}

/** Such a path starts at its component's folder, with or without `./`. */
export function resourceFile(from: string, text: string): string {
  return path.posix.join(directoryOf(from), text);
}

/** A template is a source that runs when its component is shown. A style is an asset. */
export function resourceFacts({ angular }: ProjectLayout, from: string, tree: SourceFile): ImportFact[] {
  const resources = angular ? resourcesIn(tree) : [];
  const lines = new LineMap(resources.length > 0 ? tree.text : "", traits);
  return resources.map(({ isTemplate, text, start }) => {
    const file = resourceFile(from, text);
    const line = lines.lineAt(start);
    return {
      from,
      specifier: text,
      form: "import",
      target: isTemplate && angular?.templates.has(file) ? { kind: "source", file } : { kind: "asset", paths: [file] },
      load: "lazy",
      line,
      statement: lines.excerpt(line),
      names: [],
      runtime_names: [],
      exposure: "bodies",
    };
  });
}
